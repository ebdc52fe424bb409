"""The game and how to win it."""
