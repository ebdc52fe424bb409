"""`/import`: a group's past results, from Telegram Desktop's export of the chat."""
