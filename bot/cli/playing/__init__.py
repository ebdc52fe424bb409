"""The commands that advise on, play or review one game."""
