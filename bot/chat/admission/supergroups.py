"""Recognising an upgrade to a supergroup, when Telegram reports it first as a join."""

import asyncio
from collections.abc import Collection

from bot.chat.events import Joined
from bot.chat.messenger import Messenger
from bot.store.db.work import Work
from bot.store.groups import basic_groups, is_known

MOST_GROUPS_ASKED = 20
WAIT_FOR_NEWS_SECONDS = 3


async def former_id(
    work: Work, event: Joined, messenger: Messenger, listed: Collection[int]
) -> int | None:
    """The id that the joined group had until just now, if its data has still to be moved."""
    if not event.may_be_upgrade or await is_known(work, event.chat.id):
        return None
    groups = [each for each in listed if each < 0] or await basic_groups(
        work, MOST_GROUPS_ASKED + 1
    )
    if len(groups) > MOST_GROUPS_ASKED:
        # The news reaches the old chat too, whose events don't wait for this one.
        await asyncio.sleep(WAIT_FOR_NEWS_SECONDS)
        return None
    new_ids = await asyncio.gather(*(messenger.upgraded_to(old, event.sender.id) for old in groups))
    return dict(zip(new_ids, groups, strict=True)).get(event.chat.id)
