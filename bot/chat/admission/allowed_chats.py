"""Limits the bot to the chats that its host listed, and to their members."""

from dataclasses import dataclass

from bot.chat.events import Chat
from bot.chat.messenger import Messenger
from bot.store.db.work import Work
from bot.store.groups import new_ids


@dataclass(frozen=True, slots=True)
class AllowedChats:
    chat_ids: frozenset[int]
    """Empty admits everyone. Groups have negative ids."""
    messenger: Messenger

    async def admits(self, work: Work, chat: Chat) -> bool | None:
        """None if it depends on a membership that Telegram won't confirm or deny."""
        if not self.chat_ids or chat.id in self.chat_ids:
            return True
        moved = await new_ids(work, self.chat_ids)
        group_ids = sorted(moved.get(listed, listed) for listed in self.chat_ids if listed < 0)
        if chat.is_group:
            return chat.id in group_ids
        answers = []
        for group_id in group_ids:
            answers.append(await self.messenger.is_member(group_id, chat.id))
            if answers[-1]:
                return True
        return None if None in answers else False
