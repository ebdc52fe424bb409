"""`/hint` in a group: help that only the asker can read."""

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.replies import Reply
from bot.chat.spoilers import alert
from bot.chat.widgets import clues
from bot.chat.widgets.board import OWN_HINT, SHARED_HINT
from bot.features.board import advice, entering, screenshots
from bot.features.board.sets import entering as sets
from bot.features.board.views import group_hints as view
from bot.locales import N_
from bot.reading.text import Hints, Problem, Rows
from bot.services.boards import helping, selection
from bot.services.clues import Step
from bot.services.play import games
from bot.services.refusal import Refusal

feature = Feature()


@feature.command(
    "hint",
    N_("A hint for the shared game, or for your board"),
    Section.ADVICE,
    where=Where.GROUP,
    takes_letters=True,
    follows_edits=True,
    listed=Listed.IN_MENU,
)
async def hint(context: Context) -> list[Reply]:
    _check_allowed(context)
    if context.has_picture:
        return await screenshots.enter_picture(context)
    if context.text.strip():
        return await _enter(context)
    if await games.shared_under_way(context):
        return await catalogue().press(context, SHARED_HINT)
    return await offer(context)


@feature.button(OWN_HINT, where=Where.GROUP)
async def offer(context: Context) -> list[Reply]:
    _check_allowed(context)
    board = await selection.latest(context)
    if board is None or board.status != "open" or not board.turns:
        return [context.send(view.no_board(context.person, context.me))]
    return await advice.present_today(context)


async def overheard(context: Context) -> list[Reply]:
    """Rows that weren't addressed to the bot. With hints off, they are ignored."""
    return await _enter(context) if context.this_group.hints else []


@feature.button(view.REVEAL, where=Where.GROUP)
async def reveal(context: Context, person_id: int, board_id: int, step: str) -> list[Reply]:
    """On the board as it is now, so one message serves however many rows follow in private."""
    _check_allowed(context)
    if person_id != context.person.id:
        raise ErrorReply(view.not_yours())
    board = await selection.latest(context)
    if board is None or board.id != board_id or board.status != "open":
        raise ErrorReply(view.board_over())
    position = await selection.position_of(context, board)
    hints = await helping.ladder_of(context, board, position, Step.read(step))
    helping.note_shown(context, board, hints, Step.read(step))
    return [alert(clues.alone(hints, Step.read(step)))]


async def _enter(context: Context) -> list[Reply]:
    reading = context.read()
    if (replies := await sets.enter_text(context, reading)) is not None:
        return replies
    match reading:
        case Rows(rows):
            return await entering.enter_rows(context, rows)
        case Hints(hints):
            return await entering.enter_hints(context, hints)
        case Problem() as problem:
            raise Refusal(problem)
    raise view.no_row(context.me)


def _check_allowed(context: Context) -> None:
    if not context.this_group.hints:
        raise view.hints_off(context.me)
