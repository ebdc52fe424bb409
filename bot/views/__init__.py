"""Results in; message text, keyboards and pictures out."""
