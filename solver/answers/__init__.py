"""Answer sets: the shipped ones, a person's own dictionary, and the model of the daily puzzle."""
