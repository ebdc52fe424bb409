"""A person's record in a group, as text and as a picture."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Screen
from bot.chat.widgets import players, text
from bot.features.stats.view import column, distribution, game_line
from bot.games.daily_game import WORDLE
from bot.games.records import Tally
from bot.games.scoring import Unit
from bot.locales import _, number
from bot.pictures import stats_picture
from bot.services.scores.player_record import GameRecord, Record
from bot.services.scores.roster import Player

_MOST_CHOICES = 12

RECORD = Action("record", int)


def summary(record: Record, asker: Player) -> str:
    finds = _("Words found in shared games: {count}", count=number(record.finds))
    return text.paragraphs(
        _("📊 <b>{name}'s record here</b>", name=players.name(record.player)),
        *(_section(each, record.player, asker) for each in record.games),
        None if record.games else _("Results shared: none yet"),
        finds if record.finds else None,
    )


def picture(record: Record, solver: Tally, high_contrast: bool) -> bytes | None:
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


def which_one(found: Sequence[Player]) -> Screen:
    buttons = [RECORD.button(text.plain(players.name(p)), p.id) for p in found[:_MOST_CHOICES]]
    return Screen(_("Whose record?"), text.in_rows(buttons, 2))


def nobody_by_that_name() -> str:
    return _(
        "Nobody by that name has shared a result here. "
        "Use a name from /leaderboard, or send /stats as a reply to them."
    )


def _section(record: GameRecord, player: Player, asker: Player) -> str:
    game, tally, versus = record.game, record.tally, record.head_to_head
    return text.lines(
        game_line(record),
        distribution(tally) if game.scoring.unit is Unit.GUESSES else None,
        _("Streak {now}, best {best}", now=tally.streak, best=tally.best_streak),
        _(
            "Head to head: {name} {wins}, {asker} {losses}, tied {ties}",
            name=players.name(player),
            wins=number(versus.theirs),
            asker=players.name(asker),
            losses=number(versus.askers),
            ties=number(versus.ties),
        )
        if versus
        else None,
    )
