"""The webhook: taking updates by it, registering it, and removing only our own."""

import asyncio
import hmac
import json
import logging
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.host import SetupError
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery import webhooks
from bot.telegram.api.wire import UPDATE_KINDS
from bot.telegram.incoming.intake import Intake

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 1 << 20
BODY_SECONDS = 10


def web_app(intake: Intake, secret: str) -> web.Application:
    """Takes updates at any path, since a reverse proxy may rewrite it."""

    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (offered.isascii() and hmac.compare_digest(offered, secret)):
            return web.Response(status=403)
        if intake.is_full:
            return web.Response(status=503)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                update = json.loads(await request.read())
        except (ValueError, RecursionError, OSError, web.RequestPayloadError):
            return web.Response(status=400)
        try:
            await intake.store([intake.read(update)])
        except DatabaseUnavailableError:
            intake.metrics.errors.labels("database").inc()
            return web.Response(status=503)
        return web.Response()

    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.router.add_post("/{path:.*}", receive)
    return app


async def register(bot: Bot, database: Database, url: str, secret: str) -> None:
    """Raises `SetupError` if Telegram refuses the address."""
    await webhooks.own(database, url)  # First, or a crash could leave it a stranger's.
    try:
        await bot.set_webhook(url, secret_token=secret, allowed_updates=UPDATE_KINDS)
    except BadRequest as refusal:
        raise SetupError(f"Telegram refused WORDLER_WEBHOOK_URL: {refusal}") from None
    await webhooks.keep_only(database, url)


async def check(bot: Bot, database: Database, take_over: bool = False) -> bool:
    """Whether a webhook is set. Raises `SetupError` if it is someone else's."""
    url = (await bot.get_webhook_info()).url
    if url and take_over:
        await webhooks.own(database, url)
    elif url and not await webhooks.is_own(database, url):
        raise SetupError(
            f"Telegram sends this bot's updates to a webhook at {host_of(url)}, which this "
            "database has no record of setting. Polling would cut off the bot that runs there. "
            f"To poll anyway, run: {_own_command()} serve --take-over"
        )
    return bool(url)


async def remove_own(bot: Bot, database: Database) -> None:
    """Raises `SetupError` if the webhook is someone else's."""
    if await check(bot, database):
        await bot.delete_webhook()
        log.info("Removed the webhook, in order to poll")
    await webhooks.keep_only(database, "")


def host_of(url: str) -> str:
    """All that may be shown of a webhook: the rest may be a secret. Telegram needs no scheme."""
    try:
        return urlsplit(url if "://" in url else f"//{url}").hostname or "an unknown host"
    except ValueError:
        return "an unknown host"


def _own_command() -> str:
    """After `make run`, the command is not on the PATH."""
    is_off_path = Path(sys.argv[0]).stem == "wordler" and not shutil.which("wordler")
    return sys.argv[0] if is_off_path else "wordler"
