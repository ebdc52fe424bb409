"""From the outbox to Telegram, and the answers that are too urgent to store."""
