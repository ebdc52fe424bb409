"""Finds one board of five filled tiles a row, even under a toast or a scribble."""
