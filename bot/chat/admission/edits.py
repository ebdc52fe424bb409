"""Which edits to act on. Telegram also reports a reaction to an old message as an edit."""

from datetime import timedelta

from bot.chat.events import Message
from bot.store import handled
from bot.store.boards import recent_boards
from bot.store.db.work import Work
from bot.store.results.scores import scores_from

RECENT = timedelta(minutes=30)
"""For this long Telegram remembers a message's text, and reports only real edits."""
_BOARDS_SEARCHED = 5


async def is_real_edit(work: Work, message: Message) -> bool:
    age = (message.edited_at or message.at) - message.at
    if age >= handled.KEPT_FOR:
        return False
    if earlier := await handled.find(work, message):
        return earlier.checksum not in (None, handled.checksum(message))
    return age < RECENT or await _left_rows_or_score(work, message)


async def _left_rows_or_score(work: Work, message: Message) -> bool:
    """A message handled by a release that kept no checksums can still be corrected."""
    if await scores_from(work, message.chat.id, message.sender.id, message.id):
        return True
    boards = await recent_boards(work, message.sender.id, _BOARDS_SEARCHED)
    source = f"{message.chat.id}/{message.id}"
    return any(entry.was_in(source) for board in boards for entry in board.entries)
