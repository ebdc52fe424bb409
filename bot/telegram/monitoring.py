"""Health and metrics, for the host's monitoring. No label names a person or a chat."""

import asyncio

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery.health import PATIENCE_SECONDS, WriteCheck, backlog


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.reply_seconds = Histogram(
            "wordler_reply_seconds",
            "From storing an update to Telegram's accepting a reply to it",
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60),
            registry=registry,
        )
        self.backlog = Gauge("wordler_backlog", "Entries waiting", ["queue"], registry=registry)
        self.updates = Counter(
            "wordler_updates", "Updates, by what became of them", ["outcome"], registry=registry
        )
        self.errors = Counter("wordler_errors", "Failures", ["kind"], registry=registry)
        # A series that appears only with its first failure would show no increase.
        for outcome in ("accepted", "ignored", "duplicate", "flood", "unreadable"):
            self.updates.labels(outcome)
        for kind in ("handling", "telegram", "database", "dropped_reply"):
            self.errors.labels(kind)


def web_app(database: Database, metrics: Metrics) -> web.Application:
    writes = WriteCheck(database)

    async def health(_: web.Request) -> web.Response:
        writable = await writes.passes()
        try:
            async with asyncio.timeout(None if writable else PATIENCE_SECONDS):
                waiting = (await backlog(database))._asdict()
        except (DatabaseUnavailableError, TimeoutError):
            writable, waiting = False, {}
        if database.is_damaged:
            return web.json_response({"status": "database damaged", **waiting}, status=503)
        if writable:
            return web.json_response({"status": "ok", **waiting})
        return web.json_response({"status": "database unavailable", **waiting}, status=503)

    app = web.Application()
    app.router.add_get("/health", health)
    app.router.add_get("/metrics", make_aiohttp_handler(metrics.registry))
    return app
