"""Mining the puzzles that ship. docs/puzzles.md has the method."""
