"""Which feature a message or a press is for, and the context that it is handed."""
