"""`wordler web`: the page on this machine, with no Telegram."""

import asyncio
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable

from aiohttp import web

from bot.app import open_app
from bot.host.config import Settings
from bot.network.server import listening
from bot.terminal.loop import keep_up
from bot.terminal.session import YOU
from bot.web.access import LocalAccess
from bot.web.server import page_app

HOST = "127.0.0.1"
USUAL_PORT = 8642
"""A browser keeps an unsent row for each port, so the same one is used when it is free."""
UPKEEP_SECONDS = 3600


async def serve_locally(
    settings: Settings, port: int | None, on_ready: Callable[[str], None], *, browser: bool
) -> None:
    """Runs until it is cancelled. `on_ready` is given the page's secret address."""
    access = LocalAccess(YOU.id, YOU.name)
    async with open_app(settings, serving=False) as app:
        page = page_app(app.local_gateway(), access, None)
        ticket = add_ticket(page, access.key)
        async with listening(page, HOST, _free(USUAL_PORT) if port is None else port) as port:
            on_ready(f"http://{HOST}:{port}/#key={access.key}")
            if browser:
                _meanwhile(webbrowser.open, f"http://{HOST}:{port}{ticket}")
            _meanwhile(app.solver.warm_up)
            while True:
                await keep_up(app)
                await asyncio.sleep(UPKEEP_SECONDS)


def add_ticket(page: web.Application, key: str) -> str:
    """A path that leads to the secret address once: other users can read a browser's arguments."""
    path, keys = f"/open/{secrets.token_urlsafe(18)}", [key]

    async def redeem(_request: web.Request) -> web.Response:
        raise web.HTTPSeeOther(f"/#key={keys.pop()}" if keys else "/")

    page.router.add_get(path, redeem, allow_head=False)
    return path


def _free(port: int) -> int:
    """That port, or 0 for any other."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return 0
    return port


def _meanwhile(slow: Callable[..., object], *arguments: object) -> None:
    """In a thread that Ctrl-C doesn't wait for."""
    threading.Thread(target=slow, args=arguments, daemon=True).start()
