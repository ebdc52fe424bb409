"""The running bot: the transport's parts, put together, started and drained.

Telegram -> polling or web -> intake -> inbox -> dispatcher -> outbox -> sender -> Telegram
"""

import asyncio
import contextlib
import logging
from datetime import timedelta
from functools import partial

from bot.app import App, flood_guard
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery.backlog import backlog
from bot.store.delivery.claims import Claims
from bot.telegram import tuning, web
from bot.telegram.api import registration
from bot.telegram.api.client import Client
from bot.telegram.chores import chores
from bot.telegram.incoming.dispatcher import Dispatcher
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.polling import poll
from bot.telegram.incoming.queries import Queries
from bot.telegram.metrics import Metrics
from bot.telegram.outgoing.pacing import Pacer
from bot.telegram.outgoing.presses import Presses
from bot.telegram.outgoing.sender import Sender
from bot.telegram.tasks import Routine, repeat, running, until

log = logging.getLogger(__name__)

MOST_WAITING = 5000
"""Past this many events in the inbox, updates are left with Telegram."""
DRAIN_SECONDS = 5
"""Time to empty the queues. With the lanes' `GRACE_SECONDS`, it must fit in `EXIT_SECONDS`."""
HEARTBEAT_SECONDS = 1
DESCRIBE_EVERY = timedelta(minutes=5)
"""Telegram doesn't say when the host writes a description, which ours must make way for."""


class Service:
    def __init__(self, app: App, client: Client, claims: Claims, stop: asyncio.Event) -> None:
        self._app, self._client, self._claims, self._stop = app, client, claims, stop
        self._conversation = conversation = app.conversation(client)
        self._metrics = metrics = Metrics()
        self._presses = presses = Presses(client.bot)
        self._dispatcher = Dispatcher(
            conversation, client.bot, app.database, claims, presses, metrics
        )
        pacer = Pacer() if app.settings.flood_limits else None
        self._sender = Sender(client.bot, app.database, pacer, metrics, self._dispatcher.wake)
        claims.on_replies_queued = self._sender.wake
        # A guard of its own, so that typing doesn't use up a person's messages.
        self._queries = Queries(client.bot, conversation.offer, flood_guard(app.settings), metrics)
        self._intake = Intake(
            bot_id=client.me.id,
            database=app.database,
            concerns=conversation.concerns,
            talk_for=conversation.talk_for,
            guard=app.flood,
            presses=presses,
            metrics=metrics,
            on_event_queued=self._dispatcher.wake,
            on_notice_queued=self._sender.wake,
            on_query=self._queries.take,
        )

    async def run(self) -> None:
        """Serves until told to stop, then takes no more updates and finishes those it has."""
        async with self._monitoring(), contextlib.AsyncExitStack() as webhook:
            await webhook.enter_async_context(self._webhook())
            async with running(
                self._dispatcher.run(),
                self._lead(),
                repeat("Measuring the backlog", self._measure_backlog, timedelta(seconds=1)),
                repeat("Releasing memory", tuning.release_free_memory, timedelta(seconds=5)),
            ):
                log.info("Serving as @%s", self._client.me.username)
                await self._stop.wait()
                log.info("Stopping")
                await webhook.aclose()
                await self._drain()
        await asyncio.gather(self._presses.finish(seconds=1), self._queries.finish(seconds=1))

    def _monitoring(self) -> contextlib.AbstractAsyncContextManager[None]:
        settings = self._app.settings
        if settings.metrics_port is None:
            return contextlib.nullcontext()
        routes = web.monitoring_app(self._app.database, self._metrics)
        return web.serving(routes, settings.metrics_host, settings.metrics_port)

    def _webhook(self) -> contextlib.AbstractAsyncContextManager[None]:
        settings = self._app.settings
        if not (settings.webhook_url and settings.webhook_secret):
            return contextlib.nullcontext()
        routes = web.webhook_app(self._intake, settings.webhook_secret.get_secret_value())
        return web.serving(routes, settings.webhook_host, settings.webhook_port)

    async def _lead(self) -> None:
        """Runs the jobs that only one instance may run, while this instance is the leader."""
        while True:
            if await self._is_leading():
                async with running(*self._duties()):
                    while await self._is_leading():  # noqa: ASYNC110 (asking is the heartbeat)
                        await asyncio.sleep(HEARTBEAT_SECONDS)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _is_leading(self) -> bool:
        try:
            return await self._claims.lead()
        except DatabaseUnavailableError:
            return False

    def _duties(self) -> list[Routine]:
        bot, settings, database = self._client.bot, self._app.settings, self._app.database
        own_chores = chores(self._conversation, database, self._metrics, self._dispatcher.wake)
        if settings.webhook_url and settings.webhook_secret:
            secret = settings.webhook_secret.get_secret_value()
            receive = registration.set_webhook(bot, database, settings.webhook_url, secret)
        else:
            receive = poll(bot, self._intake)
        describe = partial(registration.set_descriptions, bot, self._conversation)
        return [
            self._sender.run(),
            until(self._stop, receive),
            registration.set_menus(bot, self._conversation),
            repeat("Setting the descriptions", describe, DESCRIBE_EVERY),
            *(repeat(job.name, job.run, job.every) for job in [*own_chores, *self._app.jobs]),
        ]

    async def _measure_backlog(self) -> None:
        with contextlib.suppress(DatabaseUnavailableError):  # The queues' workers report that.
            waiting = await backlog(self._app.database)
            self._metrics.backlog.labels("inbox").set(waiting.inbox)
            self._metrics.backlog.labels("outbox").set(waiting.outbox)
            self._intake.is_full = waiting.inbox >= MOST_WAITING

    async def _drain(self) -> None:
        try:
            async with asyncio.timeout(DRAIN_SECONDS):
                while any(await backlog(self._app.database)):  # noqa: ASYNC110 (others add to it)
                    await asyncio.sleep(0.05)
        except (TimeoutError, DatabaseUnavailableError):
            log.info("Some work is left in the database, for whoever runs next")
