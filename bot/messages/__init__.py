"""What passes between the bot and a chat, as plain data that the queues can store."""
