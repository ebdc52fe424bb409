"""Help with a game on several boards that is played elsewhere, such as Quordle."""
