"""Running the bot: `wordler serve`, `web`, `chat`, and `start`, which picks the first or last."""

import shutil
import sys
from typing import Annotated

import typer

from bot.cli.console import note
from bot.cli.hosting.setup import settle_history
from bot.cli.stored import run_async

_NO_TOKEN = """\
No TELEGRAM_BOT_TOKEN is set, so the bot will run here in the terminal.
To put it on Telegram, send /newbot to @BotFather (https://t.me/BotFather) for a token,
then run: {command} setup
"""

TakeOver = Annotated[
    bool, typer.Option("--take-over", help="Poll even though someone else's webhook is set.")
]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, metavar="N", help="By default 8642, if it is free.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]


def serve(take_over: TakeOver = False) -> None:
    """Run the Telegram bot until it is stopped."""
    from bot.host.config import load_settings
    from bot.host.logs import configure_logging

    settings = load_settings()
    settings.require_token()
    configure_logging(settings)

    from bot.telegram import startup

    run_async(startup.serve(settings, take_over))


def web(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Open the board in your browser: the same bot and database, with no token needed."""
    import logging

    from bot.host.config import load_settings
    from bot.host.logs import configure_logging
    from bot.web.local import serve_locally

    def announce(address: str) -> None:
        print(address, flush=True)
        note("That address is for you alone. Ctrl-C stops the page.")

    if not no_browser:
        settle_history()
    settings = load_settings()
    configure_logging(settings, logging.ERROR)
    run_async(serve_locally(settings, port, announce, browser=not no_browser))


def chat() -> None:
    """Talk to the bot in the terminal: the same bot and database, with no token needed."""
    from bot.host.config import load_settings
    from bot.terminal.loop import run_chat

    run_chat(load_settings())


def start() -> None:
    """Serve Telegram if a token is set; otherwise say how to get one, and open the chat."""
    from bot.host.config import load_settings

    settle_history()
    if load_settings().token:
        serve()
    else:
        # After `make run`, the command is not on the PATH.
        note(_NO_TOKEN.format(command="wordler" if shutil.which("wordler") else sys.argv[0]))
        chat()
