"""A person's board: the rows of a game played elsewhere, for one word or up to eight."""
