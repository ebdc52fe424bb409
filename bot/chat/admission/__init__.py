"""Which events the bot acts on: allowed chats, real edits, and joins that are only upgrades."""
