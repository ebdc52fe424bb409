"""Finding the best guess: the bounded and exact searches, and books of their results."""
