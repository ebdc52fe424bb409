"""The few things that a feature may ask of Telegram. All are read-only."""

from dataclasses import dataclass
from typing import Protocol

from bot.messages.events import Rights


@dataclass(frozen=True, slots=True)
class Identity:
    id: int
    username: str
    reads_all_messages: bool
    """Privacy mode is off."""


class DownloadError(Exception):
    """A file could not be fetched, or is over `limit` bytes."""

    def __init__(self, limit: int | None = None) -> None:
        super().__init__(limit)
        self.limit = limit


class Messenger(Protocol):
    @property
    def me(self) -> Identity: ...

    async def rights(self, chat_id: int) -> Rights:
        """The bot's own rights in a group; none if Telegram won't say."""

    async def is_admin(self, chat_id: int, person_id: int) -> bool | None:
        """None if Telegram won't say."""

    async def is_member(self, chat_id: int, person_id: int) -> bool | None:
        """None if Telegram won't say."""

    async def upgraded_to(self, chat_id: int, person_id: int) -> int | None:
        """The supergroup that a group has become. Telegram tells when asked about any person."""

    async def download(self, file_id: str, max_bytes: int) -> bytes:
        """Raises `DownloadError`, having read no more than `max_bytes`."""
