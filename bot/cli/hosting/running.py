"""Running the bot: `wordler serve`, `chat`, and `start`, which picks one of those."""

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


def serve(take_over: TakeOver = False) -> None:
    """Run the Telegram bot until it is stopped."""
    from bot.host.config import load_settings
    from bot.host.logs import configure_logging

    settings = load_settings()
    settings.require_token()
    configure_logging(settings)

    from bot.telegram import startup

    run_async(startup.serve(settings, take_over))


def chat() -> None:
    """Talk to the bot in the terminal: the same bot and database, with no token needed."""
    from bot.host.config import load_settings
    from bot.terminal.loop import run_chat

    run_chat(load_settings())


def start() -> None:
    """Serve Telegram if a token is set; otherwise say how to get one, and open the chat."""
    from bot.host.config import load_settings

    if sys.stdin.isatty() and sys.stderr.isatty():
        settle_history()
    if load_settings().token:
        serve()
    else:
        # After `make run`, the command is not on the PATH.
        note(_NO_TOKEN.format(command="wordler" if shutil.which("wordler") else sys.argv[0]))
        chat()
