"""A person's board: the rows that they enter from a game played elsewhere."""
