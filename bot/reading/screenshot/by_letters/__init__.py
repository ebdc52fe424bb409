"""Finds boards by their evenly spaced letters, whatever their number, width and tiles."""
