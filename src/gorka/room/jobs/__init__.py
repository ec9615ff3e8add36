"""What the thinker does for requests. Plain data comes back, so only the thinker loads NumPy."""
