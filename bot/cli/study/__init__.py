"""The commands that measure the solver and build its books."""
