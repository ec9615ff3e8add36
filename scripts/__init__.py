"""What makes the data and the pictures that the project ships."""
