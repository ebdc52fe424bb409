"""The transport: updates into the inbox, replies out of the outbox."""
