"""The conversation: events in and replies out, whatever carries them."""
