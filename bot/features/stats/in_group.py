"""`/stats` in a group: the asker's record there, or that of someone they name or reply to."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.replies import File, Reply, Screen
from bot.chat.widgets import text
from bot.features.stats import group_view as view
from bot.locales import N_
from bot.services.refusal import Refusal, Stale
from bot.services.scores.player_record import record_of
from bot.services.scores.roster import Player, Roster, called, roster_of
from bot.services.stats import solver_tally

feature = Feature()


@feature.command(
    "stats",
    N_("Your record here, or someone else's"),
    Section.SCORES,
    where=Where.GROUP,
    listed=Listed.IN_MENU,
)
async def stats(context: Context) -> list[Reply]:
    roster = await roster_of(context.work, context.chat.id)
    if typed := context.text.strip():
        found = await context.workers.run(called, typed, roster.values())
        if len(found) > 1:
            return [context.send(view.which_one(found))]
        if found:
            return await _show(context, roster, found[0])
    replied = context.message.reply_to if context.message else None
    if replied and replied.sender.kind == "person":
        sender = replied.sender
        return await _show(context, roster, roster.get(sender.id, Player(sender.id, sender.name)))
    if typed:
        raise ErrorReply(view.nobody_by_that_name(), public=True)
    return await _show(context, roster, _asker(context, roster))


@feature.button(view.RECORD, where=Where.GROUP)
async def chosen(context: Context, person_id: int) -> list[Reply]:
    roster = await roster_of(context.work, context.chat.id)
    if person_id not in roster:
        raise Refusal(Stale.BUTTON)
    return await _show(context, roster, roster[person_id])


async def _show(context: Context, roster: Roster, player: Player) -> list[Reply]:
    record, picture = await record_of(context, player), None
    summary = view.summary(record, _asker(context, roster))
    if context.wants_pictures and text.length(summary) <= text.LONGEST_CAPTION:
        solver, high_contrast = solver_tally(context.person), context.person.high_contrast
        png = await context.workers.run(view.picture, record, solver, high_contrast)
        picture = File("stats.png", png) if png else None
    return [context.send(Screen(summary, picture=picture))]


def _asker(context: Context, roster: Roster) -> Player:
    return roster.get(context.person.id, Player(context.person.id, context.person.name))
