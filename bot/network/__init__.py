"""HTTP in both directions, over aiohttp."""
