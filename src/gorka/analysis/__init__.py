"""Exact odds, and strategies found by solving the game. This is the only layer that uses NumPy."""
