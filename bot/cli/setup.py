"""`wordler setup`: from a token to a config file."""

import getpass
import re
import sys
from typing import TYPE_CHECKING, Any

from bot.cli.output import InputError, note
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.config import Settings

HISTORY_FEED = (
    "https://raw.githubusercontent.com/willray73-sys/wordle-words/HEAD/public/used_dated.json"
)
_PRIVACY_ON = """\
Privacy mode is on: in a group, the bot sees pasted results only if it is an admin there.
To change that, send /setprivacy to @BotFather, choose Disable, then add the bot again."""
_PRIVACY_OFF = "Privacy mode is off: the bot sees results pasted in any of its groups."
_HISTORY_OFFER = f"""
Advice on today's puzzle is stronger when the bot knows the past answers.
It can fetch them once a day from this public list, which someone else keeps:
  {HISTORY_FEED}"""


def setup() -> None:
    """Ask for the bot's token, check it with Telegram, and save it for `wordler serve`."""
    from bot.config import config_file, load_settings, save_settings

    note("To get a token, send /newbot to @BotFather in Telegram: https://t.me/BotFather")
    token = _ask_for_token()
    settings = load_settings(TELEGRAM_BOT_TOKEN=token)
    me = _identify(settings)
    print(f"The token works: this is @{me['username']}.")
    print(_PRIVACY_OFF if me.get("can_read_all_group_messages") else _PRIVACY_ON)

    chosen = {"TELEGRAM_BOT_TOKEN": token}
    if settings.history_url is None:
        note(_HISTORY_OFFER)
        if _confirm("Fetch the history daily?"):
            chosen["WORDLER_HISTORY_URL"] = HISTORY_FEED
    save_settings(chosen)
    print(f"Saved in {config_file()}. Start the bot with: wordler serve")
    if load_settings().token != settings.token:
        note("But TELEGRAM_BOT_TOKEN is also in the environment or .env, and that one wins.")


def _ask_for_token() -> str:
    try:
        typed = getpass.getpass("Token (hidden): ") if sys.stdin.isatty() else _ask("Token: ")
    except EOFError:
        typed = ""
    # People paste it with quotes, with the sentence around it, or out of an address.
    if found := re.search(r"[0-9]+:[A-Za-z0-9_-]+", typed):
        return found[0]
    raise InputError("expected a token as BotFather gives it, such as 123456:ABC-def")


def _confirm(question: str) -> bool:
    while (answer := _ask(f"{question} [y/N] ").lower()) not in {"", "y", "yes", "n", "no"}:
        note("Please answer y or n.")
    return answer.startswith("y")


def _ask(prompt: str) -> str:
    print(prompt, end="" if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip()


def _identify(settings: "Settings") -> dict[str, Any]:
    import httpx

    try:
        response = httpx.post(f"{settings.api_url}/bot{settings.require_token()}/getMe", timeout=15)
        if response.status_code in {401, 404}:
            raise SetupError("Telegram rejected that token: copy it again from @BotFather")
        me: dict[str, Any] = response.raise_for_status().json()["result"]
        me["username"] = str(me["username"])
    except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
        # The error's own words would hold the address, and so the token.
        raise SetupError(
            f"Can't check the token with {settings.api_url} ({type(error).__name__}), "
            "so nothing was saved"
        ) from None
    return me
