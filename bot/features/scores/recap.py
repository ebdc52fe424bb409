"""Posting a group's daily recap."""

from bot.chat.events import RecapDue
from bot.chat.replies import Reply, Screen, Send
from bot.features.scores.views import recap as view
from bot.games.daily_game import WORDLE
from bot.locales import in_language
from bot.services.history.daily import Daily
from bot.services.scores import news, recaps
from bot.services.workers import Workers
from bot.store.db.work import Work
from bot.store.groups import Group
from solver import Solver


async def post(
    work: Work, event: RecapDue, daily: Daily, solver: Solver, workers: Workers
) -> list[Reply]:
    group = await work.get(Group, event.chat.id)
    if group is None or not (recap := await recaps.take_due(work, group, event.at)):
        return []
    reveal = None
    if any(each.game is WORDLE for each in recap.games):
        reveal = await news.reveal(work, daily, solver, workers, group, event.at)
    with in_language(group.talk):
        messages = view.recap(recap, reveal, group.help_marks)
    return [
        Send(group.id, Screen(message), group.recap_topic, spare_topic=group.results_topic)
        for message in messages
    ]
