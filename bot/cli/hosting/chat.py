"""`wordler chat` and `wordler start`."""

import shutil
import sys

from bot.cli.hosting.serve import serve
from bot.cli.output import note

_NO_TOKEN = """\
No TELEGRAM_BOT_TOKEN is set, so the bot will run here in the terminal.
To put it on Telegram, send /newbot to @BotFather (https://t.me/BotFather) for a token,
then run: {command} setup
"""


def chat() -> None:
    """Talk to the bot in the terminal: the same bot and database, with no token needed."""
    from bot.config import load_settings
    from bot.terminal.loop import run_chat

    run_chat(load_settings())


def start() -> None:
    """Serve Telegram if a token is set; otherwise say how to get one, and open the chat."""
    from bot.config import load_settings

    if load_settings().token:
        serve()
    else:
        # After `make run`, the command is not on the PATH.
        note(_NO_TOKEN.format(command="wordler" if shutil.which("wordler") else sys.argv[0]))
        chat()
