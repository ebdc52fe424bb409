"""Answers inline queries. One comes with each keystroke and expires in seconds: none is stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from cachetools import LRUCache
from telegram import Bot
from telegram.error import TelegramError

from bot.chat import errors
from bot.gateway.flood import FloodGuard, Verdict
from bot.locales import closest, in_language
from bot.messages.events import Query
from bot.messages.replies import Choice, Choices
from bot.store.db.errors import DatabaseUnavailableError
from bot.telegram.api.errors import keep_trying
from bot.telegram.monitoring import Metrics
from bot.telegram.tasks import finish

log = logging.getLogger(__name__)

Offer = Callable[[Query, Callable[[], bool]], Awaitable[Choices | None]]

QUERY_COST = 0.25
"""What a query counts for in the flood limit, where a message is 1. A row takes a dozen."""
EXPIRY_SECONDS = 10
MOST_TYPISTS = 256
MOST_REMEMBERED = 5000


class Asked(NamedTuple):
    update_id: int
    query_id: str
    query: Query


class Queries:
    """Answers only each person's latest query, and one at a time."""

    def __init__(self, bot: Bot, offer: Offer, guard: FloodGuard | None, metrics: Metrics) -> None:
        self._bot, self._offer, self._guard, self._metrics = bot, offer, guard, metrics
        self._last_updates = LRUCache[int, tuple[int, float]](MOST_REMEMBERED)
        self._waiting: dict[int, tuple[Asked, Choices | None]] = {}
        self._typists: dict[int, asyncio.Task[None]] = {}

    def take(self, asked: Asked) -> None:
        person_id, at = asked.query.sender.id, asked.query.at.timestamp()
        # A webhook may repeat an update, or bring it after a later one.
        last_id, last_at = self._last_updates.get(person_id, (0, 0.0))
        if asked.update_id <= last_id and at - last_at < EXPIRY_SECONDS:
            self._metrics.updates.labels("duplicate").inc()
            return
        self._last_updates[person_id] = asked.update_id, at
        verdict = self._guard.admit(person_id, at, QUERY_COST) if self._guard else Verdict.ACCEPT
        if person_id not in self._typists and len(self._typists) >= MOST_TYPISTS:
            verdict = Verdict.IGNORE
        self._metrics.updates.labels("accepted" if verdict is Verdict.ACCEPT else "flood").inc()
        if verdict is Verdict.IGNORE:
            return
        with in_language(closest(asked.query.sender.language)):
            notice = Choices((), errors.too_many_queries()) if verdict is Verdict.NOTIFY else None
        self._waiting[person_id] = asked, notice
        if person_id not in self._typists:
            self._typists[person_id] = asyncio.create_task(self._serve(person_id))

    async def finish(self, seconds: float) -> None:
        await finish(self._typists.values(), seconds)

    async def _serve(self, person_id: int) -> None:
        try:
            while person_id in self._waiting:
                await self._answer(*self._waiting.pop(person_id))
        finally:
            del self._typists[person_id]

    async def _answer(self, asked: Asked, notice: Choices | None) -> None:
        def is_latest() -> bool:
            return asked.query.sender.id not in self._waiting

        try:
            async with asyncio.timeout(EXPIRY_SECONDS):
                if choices := notice or await self._offer(asked.query, is_latest):
                    answer = _parameters(asked.query_id, choices)
                    await keep_trying(
                        lambda: self._bot.do_api_request("answerInlineQuery", answer), attempts=2
                    )
        except (TelegramError, TimeoutError, DatabaseUnavailableError) as error:
            log.info("A query went unanswered: %r", error)
        except Exception:
            self._metrics.errors.labels("handling").inc()
            log.exception("Set aside a query that could not be handled")


def _parameters(query_id: str, choices: Choices) -> dict[str, Any]:
    return {
        "inline_query_id": query_id,
        "results": [_article(str(n), choice) for n, choice in enumerate(choices.choices)],
        "button": {"text": choices.button, "start_parameter": "inline"},
        # Otherwise Telegram shows this answer to anyone who types the same, for five minutes.
        "is_personal": True,
        "cache_time": 0,
    }


def _article(article_id: str, choice: Choice) -> dict[str, Any]:
    posted = {
        "message_text": choice.posted,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
    }
    shown = {"title": choice.title, "description": choice.description}
    return {"type": "article", "id": article_id, "input_message_content": posted, **shown}
