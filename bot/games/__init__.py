"""Which game is being played, and how its results add up. No database, and no wording."""
