"""Limits the bot to the chats that its host listed, and to their members."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.store.db.work import Work
from bot.store.groups import new_ids

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""Whether a group has a person in it. None if Telegram won't say."""


class Denied(Enum):
    """Why the gateway refused to run an action."""

    NOT_ALLOWED = auto()
    UNCHECKED = auto()
    """It depends on a membership that Telegram won't confirm or deny."""
    TOO_FAST = auto()


@dataclass(frozen=True, slots=True)
class Admission:
    chat_ids: frozenset[int]
    """Groups have negative ids, and a private chat has its person's."""
    is_member: IsMember

    async def denies(self, work: Work, chat_id: int) -> Denied | None:
        if chat_id in self.chat_ids:
            return None
        moved = await new_ids(work, self.chat_ids)
        group_ids = sorted(moved.get(listed, listed) for listed in self.chat_ids if listed < 0)
        if chat_id < 0:
            return None if chat_id in group_ids else Denied.NOT_ALLOWED
        denied = Denied.NOT_ALLOWED
        for group_id in group_ids:
            if is_member := await self.is_member(group_id, chat_id):
                return None
            if is_member is None:
                denied = Denied.UNCHECKED
        return denied
