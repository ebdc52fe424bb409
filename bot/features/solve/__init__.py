"""`/solve WORD`: the solver's own game."""
