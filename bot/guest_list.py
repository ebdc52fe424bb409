"""Keeps a bot to the chats that its host listed, and to their members."""

from dataclasses import dataclass

from bot.events import Chat
from bot.messenger import Messenger


@dataclass(frozen=True, slots=True)
class GuestList:
    chat_ids: frozenset[int]
    """Empty admits everyone. Groups have negative ids."""
    messenger: Messenger

    async def admits(self, chat: Chat) -> bool:
        if not self.chat_ids or chat.id in self.chat_ids:
            return True
        if chat.is_group:
            return False
        for group_id in sorted(self.chat_ids):
            if group_id < 0 and await self.messenger.is_member(group_id, chat.id):
                return True
        return False
