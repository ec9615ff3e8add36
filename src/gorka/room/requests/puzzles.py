"""What the puzzles ask."""
