"""The commands with `--boards N`: several boards that share their guesses."""
