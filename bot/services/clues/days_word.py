"""The word of a puzzle that people may still be playing. Only `on_board` may import this."""

from datetime import date

from bot.services.history.in_play import days_in_play
from bot.services.request import Request
from bot.store.history import answer_on


async def word_of(request: Request, day: date) -> str | None:
    """None unless the day has begun somewhere, and its word was imported or fetched."""
    if day > days_in_play(request.now)[-1]:
        return None
    return await answer_on(request.work, day, imported_only=True)
