"""The connection to Telegram, and what features may ask through it."""

import asyncio
import contextlib
import logging
import time
import warnings
from collections.abc import AsyncIterator
from pathlib import Path

from cachetools import LRUCache
from telegram import Bot, ChatMember
from telegram.error import BadRequest, ChatMigrated, InvalidToken, TelegramError

from bot.chat.messenger import DownloadError, Identity
from bot.messages.events import Rights
from bot.telegram.api import to_events, wire
from bot.telegram.api.errors import closes_chat, keep_trying, token_rejected
from bot.telegram.api.http import CALL_SECONDS, Http

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 20
REMEMBER_MEMBERS_SECONDS = 300
MOST_MEMBERS_REMEMBERED = 10_000


@contextlib.asynccontextmanager
async def connect(token: str, api_url: str) -> AsyncIterator["Client"]:
    # The busiest calls use plain dicts on purpose, and either type of `retry_after` will do.
    warnings.filterwarnings("ignore", r"Please use 'Bot\.|.*`retry_after` will be of type")
    async with Http(api_url) as http:
        yield Client(Bot(token, f"{api_url}/bot", f"{api_url}/file/bot", http, http), http)


class Client:
    """A `Messenger`, once `identify` has succeeded."""

    me: Identity

    def __init__(self, bot: Bot, http: Http) -> None:
        self.bot = bot
        self._http = http
        self._members = LRUCache[tuple[int, int], tuple[bool | None, float]](
            MOST_MEMBERS_REMEMBERED
        )

    async def identify(self) -> None:
        """Raises `SetupError` if the token is rejected, `TelegramError` if there is no answer."""
        try:
            user = await self.bot.get_me()
        except InvalidToken:
            raise token_rejected() from None
        self.me = Identity(user.id, user.username or "", bool(user.can_read_all_group_messages))

    async def rights(self, chat_id: int) -> Rights:
        member = await self._member(chat_id, self.me.id)
        return to_events.rights(member) if member else Rights()

    async def is_admin(self, chat_id: int, person_id: int) -> bool | None:
        member = await self._member(chat_id, person_id, if_no_admin=wire.Member(status="member"))
        return to_events.rights(member).is_admin if member else None

    async def upgraded_to(self, chat_id: int, person_id: int) -> int | None:
        try:
            await self.bot.get_chat_member(chat_id, person_id)
        except TelegramError as error:
            return error.new_chat_id if isinstance(error, ChatMigrated) else None
        return None

    async def is_member(self, chat_id: int, person_id: int) -> bool | None:
        key = chat_id, person_id
        is_in, until = self._members.get(key, (None, 0.0))
        # While Telegram won't say, its last yes stands.
        if time.monotonic() >= until and (member := await self._member(*key)):
            is_in = member.is_present
            # Someone turned away may join at any moment, and then try again.
            until = time.monotonic() + (REMEMBER_MEMBERS_SECONDS if is_in else 0)
        self._members[key] = is_in or None, until
        return is_in

    async def download(self, file_id: str, max_bytes: int) -> bytes:
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                return await keep_trying(lambda: self._fetch(file_id, max_bytes), attempts=3)
        except (TelegramError, OSError) as error:
            if "file is too big" in str(error).lower():
                raise DownloadError(max_bytes) from None
            log.warning("Could not download a file: %r", error)
            raise DownloadError() from None

    async def _member(
        self, chat_id: int, user_id: int, if_no_admin: wire.Member | None = None
    ) -> wire.Member | None:
        """None if Telegram won't say. If it lists only admins, anyone else gets `if_no_admin`."""

        async def ask() -> ChatMember | None:
            try:
                return await self.bot.get_chat_member(chat_id, user_id)
            except BadRequest:  # As for a real member, where members are hidden or long unseen.
                admins = await self.bot.get_chat_administrators(chat_id)
                return next((admin for admin in admins if admin.user.id == user_id), None)

        try:
            async with asyncio.timeout(CALL_SECONDS):
                member = await keep_trying(ask, attempts=2)
        except (TelegramError, TimeoutError) as error:
            if isinstance(error, TelegramError) and closes_chat(error):
                return wire.Member(status=ChatMember.LEFT)
            log.warning("Could not ask who is in a group: %r", error)
            return None
        return wire.Member.model_validate(member.to_dict()) if member else if_no_admin

    async def _fetch(self, file_id: str, max_bytes: int) -> bytes:
        file = await self.bot.get_file(file_id)
        if (file.file_size or 0) > max_bytes:
            raise DownloadError(max_bytes)
        address = file.file_path or ""
        if address.startswith(self.bot.base_file_url):
            content = await self._http.download(address, max_bytes)
        else:  # A self-hosted server in its local mode names a file on this machine.
            content = await asyncio.to_thread(_read_start, Path(address), max_bytes + 1)
        if len(content) > max_bytes:
            raise DownloadError(max_bytes)
        return content


def _read_start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)
