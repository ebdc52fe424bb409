"""From settings to a running service, and from a signal to a clean stop."""

import asyncio
import contextlib
import os
import signal
import threading
from collections.abc import Callable, Iterator

from telegram.error import TelegramError

from bot.app import App, open_app
from bot.host import SetupError
from bot.host.config import Settings
from bot.store.delivery.claims import open_claims
from bot.telegram import tuning, watchdog
from bot.telegram.api.client import Client, connect
from bot.telegram.api.errors import keep_trying
from bot.telegram.api.http import ProxyRefusedError
from bot.telegram.incoming import webhook
from bot.telegram.service import Service
from bot.telegram.tasks import running, until

EXIT_SECONDS = 7.0
"""After a signal the process ends by then. If it can't, the watchdog kills it."""


async def serve(settings: Settings, take_over: bool) -> None:
    """Returns after SIGTERM or Ctrl-C. Raises `SetupError` for what only the host can mend."""
    tuning.keep_the_heap_small()
    heartbeat = watchdog.start()
    with _stop_signal() as stop:
        async with connect(settings.require_token(), settings.api_url) as client:
            # A wrong token is reported before the slow warm-up; an absent Telegram is waited for.
            with contextlib.suppress(TelegramError):
                await until(stop, _identify(client))
            async with open_app(settings, serving=True) as app, open_claims(app.database) as claims:
                await until(stop, _wait_for_telegram(client, app, take_over))
                if not stop.is_set():
                    tuning.favour_the_event_loop()
                    async with running(_beat(heartbeat)):
                        await Service(app, client, claims, stop).run()


async def _beat(heartbeat: Callable[[], object]) -> None:
    with contextlib.suppress(OSError):  # Someone killed the watchdog.
        while True:
            heartbeat()
            await asyncio.sleep(1)


async def _identify(client: Client) -> None:
    try:
        await client.identify()
    except ProxyRefusedError as refusal:
        raise SetupError(str(refusal)) from None


async def _wait_for_telegram(client: Client, app: App, take_over: bool) -> None:
    try:
        await keep_trying(client.identify)
        if not app.settings.webhook_url:  # Before anything of another bot's is changed.
            await keep_trying(lambda: webhook.check(client.bot, app.database, take_over))
    except TelegramError as refusal:
        raise SetupError(f"The server at WORDLER_API_URL refused the bot: {refusal}") from None


@contextlib.contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    """An event loop's own signal handlers would not work on Windows."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def request_stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl-C doesn't wait.
        loop.call_soon_threadsafe(stop.set)
        # As safe as a crash: what is unfinished is in the database.
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()

    earlier = {each: signal.signal(each, request_stop) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for each, handler in earlier.items():
            signal.signal(each, handler)
