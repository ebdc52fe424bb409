"""`wordler setup` and `wordler doctor`: setting the bot up, and checking that it is."""

import getpass
import os
import re
import sys
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from bot.cli.console import InputError, counted, note
from bot.cli.doctor import Level
from bot.cli.stored import run_async
from bot.host import SetupError

if TYPE_CHECKING:
    from bot.host.config import Settings

_PRIVACY_ON = """\
Privacy mode is on: in a group, the bot sees pasted results only if it is an admin there.
To change that, send /setprivacy to @BotFather, choose Disable, then add the bot again."""
_PRIVACY_OFF = "Privacy mode is off: the bot sees results pasted in any of its groups."
_INLINE_OFF = """\
Inline mode is off. With it, typing @{username} and a row in any chat gives private help.
To turn it on, send /setinline to @BotFather, with a placeholder such as: learn .g.y."""
_OFFER = """
Knowing Wordle's past answers saves about half a guess a game. The bot can fetch them once a day:
from a public list that someone else keeps, at {list_host},
and any days that it lacks from {nyt_host}.
It then fetches today's word too, which turns true clues on.
Without it, /hint can only go by the odds."""

Chat = Annotated[
    int | None,
    typer.Option(metavar="ID", help="Also send this chat one of each kind of message."),
]


def setup() -> None:
    """Ask for the bot's token, check it with Telegram, and save it for `wordler serve`."""
    from bot.host.config import config_file, load_settings, save_settings

    note("To get a token, send /newbot to @BotFather in Telegram: https://t.me/BotFather")
    token = _ask_for_token()
    settings = load_settings(TELEGRAM_BOT_TOKEN=token)
    me = run_async(_identify(settings))
    print(f"The token works: this is @{me['username']}.")
    print(_PRIVACY_OFF if me.get("can_read_all_group_messages") else _PRIVACY_ON)
    print("Inline mode is on." if me.get("supports_inline_queries") else _INLINE_OFF.format(**me))

    save_settings({"TELEGRAM_BOT_TOKEN": token} | _ask_about_history(settings))
    print(f"Saved in {config_file()}. Start the bot with: wordler serve")
    if load_settings().token != settings.token:
        note("But TELEGRAM_BOT_TOKEN is also in the environment or .env, and that one wins.")


def doctor(chat: Chat = None) -> None:
    """Check the bot's set-up, changing nothing, and say how to mend each problem."""
    problems = run_async(_report(chat))
    print(f"\n{counted(problems, 'problem')} to mend." if problems else "\nNothing needs mending.")
    if problems:
        raise typer.Exit(1)


async def _report(chat_id: int | None) -> int:
    """Prints each finding as it comes, and returns the number of problems."""
    from bot.cli.doctor.account import check_telegram
    from bot.cli.doctor.page import check_page
    from bot.cli.doctor.storage import check_storage
    from bot.host.config import load_settings

    settings, problems = load_settings(), 0
    for findings in (
        check_telegram(settings, chat_id),
        check_page(settings),
        check_storage(settings),
    ):
        async for level, subject, text, remedy in findings:
            problems += level is Level.PROBLEM
            print(f"{level:8}{subject}: {text}", flush=True)
            if remedy:
                print(f"{'':8}{remedy}")
    return problems


def _ask_for_token() -> str:
    try:
        typed = getpass.getpass("Token (hidden): ") if sys.stdin.isatty() else _ask("Token: ")
    except EOFError:
        typed = ""
    # People paste it with quotes, with the sentence around it, or out of an address.
    if found := re.search(r"[0-9]+:[A-Za-z0-9_-]+", typed):
        return found[0]
    raise InputError("expected a token as BotFather gives it, such as 123456:ABC-def")


async def _identify(settings: "Settings") -> dict[str, Any]:
    from bot.network.client import RequestError, Session

    url = f"{settings.api_url}/bot{settings.require_token()}/getMe"
    try:
        async with Session(url) as session, session.request("POST", url, 15) as response:
            if response.status in {401, 404}:
                raise SetupError("Telegram rejected that token: copy it again from @BotFather")
            me: dict[str, Any] = (await response.json(content_type=None))["result"]
        me["username"] = str(me["username"])
    except RequestError as error:
        cause = str(error)
    except (ValueError, LookupError, TypeError):
        cause = f"The answer, with status {response.status}, is not from a Bot API server"
    else:
        return me
    raise SetupError(
        f"Can't check the token with {settings.api_url}, so nothing was saved. {cause}"
    )


def settle_history() -> None:
    """Ask whoever is at the terminal, unless they have said already."""
    from bot.host.config import config_file, load_settings, save_settings

    is_attended = sys.stdin.isatty() and sys.stderr.isatty()
    if is_attended and (answer := _ask_about_history(load_settings())):
        try:
            save_settings(answer)
        except SetupError as error:
            os.environ.update(answer)
            note(f"{error}. Your answer holds for this run only.\n")
        else:
            note(f"Saved. To change it, edit WORDLER_FETCH_HISTORY in {config_file()}\n")


def _ask_about_history(settings: "Settings") -> dict[str, str]:
    """The setting to save. Empty if it is already set, or if the person doesn't answer."""
    if settings.fetch_history is not None or settings.history_url:
        return {}
    list_host, nyt_host = (
        urlsplit(url).hostname for url in (settings.history_list_url, settings.history_nyt_url)
    )
    note(_OFFER.format(list_host=list_host, nyt_host=nyt_host))
    while line := _ask("Fetch the past answers daily? [y/n] "):
        if (answer := line.strip().lower()) in {"y", "yes", "n", "no"}:
            return {"WORDLER_FETCH_HISTORY": "on" if answer.startswith("y") else "off"}
        note("Please answer y or n.")
    return {}


def _ask(prompt: str) -> str:
    """The line as typed, which is empty only at the end of the input."""
    print(prompt, end="" if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
    return sys.stdin.readline()
