"""What the study screen asks."""
