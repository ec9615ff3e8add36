"""Puzzles: those that ship, and how an answer is judged."""
