"""`/stats`: a person's record, beside the solver's."""
