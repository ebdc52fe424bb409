"""`/remind`: a message on days when a person hasn't played."""
