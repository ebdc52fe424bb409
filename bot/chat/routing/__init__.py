"""Which feature a message or a press is for."""
