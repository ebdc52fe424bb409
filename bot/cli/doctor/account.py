"""The way to Telegram, and how the bot is set up there."""

from collections.abc import AsyncIterator, Iterator

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.cli.doctor import Finding, Level
from bot.cli.doctor.samples import send_samples
from bot.host import SetupError
from bot.host.config import Settings
from bot.network.client import proxy_for
from bot.store.db.database import Database
from bot.store.delivery import webhooks
from bot.store.upkeep.revisions import known_revisions, read_revision
from bot.telegram.api.client import connect
from bot.telegram.incoming.webhook import host_of


async def check_telegram(settings: Settings, chat_id: int | None) -> AsyncIterator[Finding]:
    try:
        proxy = proxy_for(settings.api_url)
    except SetupError as error:
        yield Finding(Level.PROBLEM, "Proxy", str(error), "Correct it, or unset it.")
        return
    if settings.token is None:
        remedy = "Send /newbot to @BotFather, then run `wordler setup`."
        yield Finding(Level.PROBLEM, "Token", "TELEGRAM_BOT_TOKEN is not set", remedy)
        return
    async with connect(settings.require_token(), settings.api_url) as client:
        try:
            me = await client.bot.get_me()
            yield Finding(Level.OK, "Proxy", f"using {proxy}" if proxy else "none in use")
            yield Finding(Level.OK, "Token", f"this is @{me.username}")
            for finding in _modes(me):
                yield finding
            yield await _webhook(await client.bot.get_webhook_info(), settings)
        except InvalidToken:
            remedy = "Send /token to @BotFather, then give the token to `wordler setup`."
            yield Finding(Level.PROBLEM, "Token", "Telegram rejected it", remedy)
            return
        except TelegramError as error:
            remedy = (
                "Check the proxy, or unset it to connect directly."
                if proxy
                else "Check the network and WORDLER_API_URL. "
                "Where Telegram is blocked, set HTTPS_PROXY in the environment."
            )
            yield Finding(Level.PROBLEM, "Proxy" if proxy else "Telegram", str(error), remedy)
            return
        if chat_id is not None:
            async for finding in send_samples(client, chat_id, settings.flood_limits):
                yield finding


def _modes(me: User) -> Iterator[Finding]:
    if not me.can_join_groups:
        remedy = "Send /setjoingroups to @BotFather and choose Enable."
        yield Finding(Level.NOTICE, "Groups", "nobody can add the bot to one", remedy)
    if me.can_read_all_group_messages:
        yield Finding(Level.OK, "Privacy mode", "off, so the bot sees results pasted in groups")
    else:
        yield Finding(
            Level.NOTICE,
            "Privacy mode",
            "on, so the bot sees pasted results only in groups where it is an admin",
            "Send /setprivacy to @BotFather, choose Disable, then add the bot to its groups again.",
        )
    if me.supports_inline_queries:
        yield Finding(Level.OK, "Inline mode", "on")
    else:
        yield Finding(
            Level.NOTICE,
            "Inline mode",
            f"off, so typing @{me.username} in another chat offers nothing",
            "Send /setinline to @BotFather to turn it on.",
        )


async def _webhook(info: WebhookInfo, settings: Settings) -> Finding:
    host, wanted = host_of(info.url), settings.webhook_url
    waiting = f"updates waiting at Telegram: {info.pending_update_count:,}"
    if not info.url and not wanted:
        return Finding(Level.OK, "Webhook", f"none, as polling needs; {waiting}")
    if not info.url:
        return Finding(Level.NOTICE, "Webhook", "not registered yet", "`wordler serve` does that.")
    if not wanted and await _is_own(info.url, settings):
        text = f"still registered at {host}, though WORDLER_WEBHOOK_URL is not set"
        return Finding(Level.NOTICE, "Webhook", text, "`wordler serve` removes it, and polls.")
    if not wanted:
        return Finding(
            Level.PROBLEM,
            "Webhook",
            f"Telegram sends updates to an address at {host} that is not WORDLER_WEBHOOK_URL, "
            "and that this database has no record of setting",
            "If a bot runs there, use another token. If not, run `wordler serve --take-over`.",
        )
    if info.url != wanted:
        return Finding(
            Level.PROBLEM,
            "Webhook",
            f"Telegram sends updates to an address at {host} that is not WORDLER_WEBHOOK_URL",
            "Stop any other program that uses this token, then restart `wordler serve`.",
        )
    # Telegram goes on reporting its last error long after deliveries have resumed.
    if info.last_error_message and info.pending_update_count:
        return Finding(
            Level.PROBLEM,
            "Webhook",
            f"Telegram can't deliver to {host}: {info.last_error_message}; {waiting}",
            "Check that the bot is running, the certificate is valid, and the reverse proxy "
            "passes requests to WORDLER_WEBHOOK_PORT.",
        )
    return Finding(Level.OK, "Webhook", f"registered at {host}; {waiting}")


async def _is_own(url: str, settings: Settings) -> bool:
    try:
        with Database(settings.database_url) as database:
            if database.path and not database.path.exists():  # Connecting would create the file.
                return False
            with database.connect() as connection:
                is_current = read_revision(connection, database.name) == known_revisions()[0]
            return is_current and await webhooks.is_own(database, url)
    except SetupError:  # The check of the database reports that.
        return False
