"""`/privacy`, `/export`, `/forget` and `/id`: what the bot knows of a person."""
