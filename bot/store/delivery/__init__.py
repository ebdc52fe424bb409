"""The inbox and the outbox, and which instance works on them."""
