"""Asking once whether the bot may fetch the past answers."""

import sys
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from bot.cli.output import note

if TYPE_CHECKING:
    from bot.config import Settings

_OFFER = """
Knowing Wordle's past answers saves about half a guess a game. The bot can fetch them once a day:
from a public list that someone else keeps, at {list_host},
and any days that it lacks from {nyt_host}."""


def ask_about_history(settings: "Settings") -> dict[str, str]:
    """The setting to save. Empty if it is already set, or if the person doesn't answer."""
    if settings.fetch_history is not None or settings.history_url:
        return {}
    list_host, nyt_host = (
        urlsplit(url).hostname for url in (settings.history_list_url, settings.history_nyt_url)
    )
    note(_OFFER.format(list_host=list_host, nyt_host=nyt_host))
    while line := ask("Fetch the past answers daily? [y/n] "):
        if (answer := line.strip().lower()) in {"y", "yes", "n", "no"}:
            return {"WORDLER_FETCH_HISTORY": "on" if answer.startswith("y") else "off"}
        note("Please answer y or n.")
    return {}


def ask(prompt: str) -> str:
    """The line as typed, which is empty only at the end of the input."""
    print(prompt, end="" if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
    return sys.stdin.readline()
