"""`wordler setup`: from a token to a config file."""

import getpass
import re
import sys
from typing import TYPE_CHECKING, Any

from bot.cli.hosting.consent import ask, ask_about_history
from bot.cli.output import InputError, note
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.config import Settings

_PRIVACY_ON = """\
Privacy mode is on: in a group, the bot sees pasted results only if it is an admin there.
To change that, send /setprivacy to @BotFather, choose Disable, then add the bot again."""
_PRIVACY_OFF = "Privacy mode is off: the bot sees results pasted in any of its groups."
_INLINE_OFF = """\
Inline mode is off. With it, typing @{username} and a row in any chat gives private help.
To turn it on, send /setinline to @BotFather, with a placeholder such as: learn .g.y."""


def setup() -> None:
    """Ask for the bot's token, check it with Telegram, and save it for `wordler serve`."""
    import asyncio

    from bot.config import config_file, load_settings, save_settings

    note("To get a token, send /newbot to @BotFather in Telegram: https://t.me/BotFather")
    token = _ask_for_token()
    settings = load_settings(TELEGRAM_BOT_TOKEN=token)
    me = asyncio.run(_identify(settings))
    print(f"The token works: this is @{me['username']}.")
    print(_PRIVACY_OFF if me.get("can_read_all_group_messages") else _PRIVACY_ON)
    print("Inline mode is on." if me.get("supports_inline_queries") else _INLINE_OFF.format(**me))

    save_settings({"TELEGRAM_BOT_TOKEN": token} | ask_about_history(settings))
    print(f"Saved in {config_file()}. Start the bot with: wordler serve")
    if load_settings().token != settings.token:
        note("But TELEGRAM_BOT_TOKEN is also in the environment or .env, and that one wins.")


def _ask_for_token() -> str:
    try:
        typed = getpass.getpass("Token (hidden): ") if sys.stdin.isatty() else ask("Token: ")
    except EOFError:
        typed = ""
    # People paste it with quotes, with the sentence around it, or out of an address.
    if found := re.search(r"[0-9]+:[A-Za-z0-9_-]+", typed):
        return found[0]
    raise InputError("expected a token as BotFather gives it, such as 123456:ABC-def")


async def _identify(settings: "Settings") -> dict[str, Any]:
    from bot.network import RequestError, Session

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
