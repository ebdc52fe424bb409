"""Posting a group's daily recap."""

from bot.chat.events import RecapDue
from bot.chat.replies import Reply, Screen, Send
from bot.features.scores.views import recap as view
from bot.services.scores import recaps
from bot.store.db.work import Work
from bot.store.groups import Group


async def post(work: Work, event: RecapDue) -> list[Reply]:
    group = await work.get(Group, event.chat.id)
    if group and (recap := await recaps.take_due(work, group, event.at)):
        return [Send(group.id, Screen(view.recap(recap, group.help_marks)), group.recap_topic)]
    return []
