"""The Telegram bot and the `wordler` command. Nothing here is a public Python interface."""
