"""Games in which we hold the answer."""
