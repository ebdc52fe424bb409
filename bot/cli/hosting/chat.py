"""`wordler chat` and `wordler start`."""

import os
import shutil
import sys

from bot.cli.hosting.consent import ask_about_history
from bot.cli.hosting.serve import serve
from bot.cli.output import note
from bot.errors import SetupError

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

    if sys.stdin.isatty() and sys.stderr.isatty():
        _settle_history()
    if load_settings().token:
        serve()
    else:
        # After `make run`, the command is not on the PATH.
        note(_NO_TOKEN.format(command="wordler" if shutil.which("wordler") else sys.argv[0]))
        chat()


def _settle_history() -> None:
    from bot.config import config_file, load_settings, save_settings

    if answer := ask_about_history(load_settings()):
        try:
            save_settings(answer)
        except SetupError as error:
            os.environ.update(answer)
            note(f"{error}. Your answer holds for this run only.\n")
        else:
            note(f"Saved. To change it, edit WORDLER_FETCH_HISTORY in {config_file()}\n")
