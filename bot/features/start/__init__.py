"""`/start`, `/help`, deep links, and commands that lead nowhere."""
