"""Text, share grids and screenshots in; rows out."""
