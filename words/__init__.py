"""Word lists and first-guess books."""
