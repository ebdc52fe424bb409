"""The ways of entering a board other than typing it right."""
