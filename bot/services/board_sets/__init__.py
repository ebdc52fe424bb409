"""A person's set of boards: the rows of a Dordle, Quordle or Octordle played elsewhere."""
