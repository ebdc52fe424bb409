"""The results that people share: counting them, and a group's tables and recap."""
