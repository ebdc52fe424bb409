"""The Bot API: the connection, its failures, and its updates as our events."""
