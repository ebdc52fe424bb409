"""Games in which the bot holds the answer."""
