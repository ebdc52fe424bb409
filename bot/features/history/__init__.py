"""`/history`: a person's past boards."""
