"""The steps from typed characters to guesses and hints."""
