"""What "Your game" asks."""
