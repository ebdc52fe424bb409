"""From Telegram into the inbox, and from the inbox to the conversation."""
