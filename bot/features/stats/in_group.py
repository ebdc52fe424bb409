"""`/stats` in a group: the asker's record there, or that of someone they name or reply to."""

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.widgets import players, text
from bot.chat.widgets.puzzles import LATE_MARK
from bot.features.stats.own import column, distribution, game_line
from bot.games.daily_game import WORDLE
from bot.games.records import Tally
from bot.games.scoring import Unit
from bot.locales import N_, _, number
from bot.messages.replies import File, Reply, Screen
from bot.pictures import stats_picture
from bot.services.refusal import Refusal, Stale
from bot.services.scores.player_record import GameRecord, GroupRecord, record_of
from bot.services.scores.roster import Player, Roster, called, roster_of
from bot.services.stats import solver_tally

_MOST_CHOICES = 12

RECORD = Action("record", int)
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
            choices = found[:_MOST_CHOICES]
            buttons = [RECORD.button(text.plain(players.name(p)), p.id) for p in choices]
            return [context.send(Screen(_("Whose record?"), text.in_rows(buttons, 2)))]
        if found:
            return await _show(context, roster, found[0])
    replied = context.message.reply_to if context.message else None
    if replied and replied.sender.kind == "person":
        sender = replied.sender
        return await _show(context, roster, roster.get(sender.id, Player(sender.id, sender.name)))
    if typed:
        cause = _(
            "Nobody by that name has shared a result here. "
            "Use a name from /leaderboard, or send /stats as a reply to them."
        )
        raise ErrorReply(cause, public=True)
    return await _show(context, roster, _asker(context, roster))


@feature.button(RECORD, where=Where.GROUP)
async def chosen(context: Context, person_id: int) -> list[Reply]:
    roster = await roster_of(context.work, context.chat.id)
    if person_id not in roster:
        raise Refusal(Stale.BUTTON)
    return await _show(context, roster, roster[person_id])


async def _show(context: Context, roster: Roster, player: Player) -> list[Reply]:
    record, picture = await record_of(context, player), None
    summary = _summary(record, _asker(context, roster))
    if context.wants_pictures and text.length(summary) <= text.LONGEST_CAPTION:
        solver, high_contrast = solver_tally(context.person), context.person.high_contrast
        png = await context.workers.run(_picture, record, solver, high_contrast)
        picture = File("stats.png", png) if png else None
    return [context.send(Screen(summary, picture=picture))]


def _asker(context: Context, roster: Roster) -> Player:
    return roster.get(context.person.id, Player(context.person.id, context.person.name))


def _summary(record: GroupRecord, asker: Player) -> str:
    finds = _("Words found in shared games: {count}", count=number(record.finds))
    late = _("{mark} Late, and not counted: {count}", mark=LATE_MARK, count=number(record.late))
    return text.paragraphs(
        _("📊 <b>{name}'s record here</b>", name=players.name(record.player)),
        *(_section(each, record.player, asker) for each in record.games),
        None if record.games or record.late else _("Results shared: none yet"),
        late if record.late else None,
        finds if record.finds else None,
    )


def _picture(record: GroupRecord, solver: Tally, high_contrast: bool) -> bytes | None:
    """Of Wordle, if they play it."""
    own = [column(WORDLE.name, each.tally) for each in record.games if each.game is WORDLE]
    if not own:
        return None
    return stats_picture(
        text.sentences(record.player.name, record.player.tag),
        own,
        column(_("Solver"), solver),
        loss_counts=WORDLE.scoring.cost(None),
        high_contrast=high_contrast,
    )


def _section(record: GameRecord, player: Player, asker: Player) -> str:
    game, tally, versus = record.game, record.tally, record.against_asker
    return text.lines(
        game_line(record),
        distribution(tally) if game.scoring.unit is Unit.GUESSES else None,
        _("Streak {now}, best {best}", now=tally.streak, best=tally.best_streak),
        _(
            "Head to head: {name} {wins}, {asker} {losses}, tied {ties}",
            name=players.name(player),
            wins=number(versus.wins),
            asker=players.name(asker),
            losses=number(versus.losses),
            ties=number(versus.ties),
        )
        if versus
        else None,
    )
