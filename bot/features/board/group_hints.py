"""`/hint` in a group: help that only the asker can read."""

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.spoilers import alert
from bot.chat.widgets import clues
from bot.chat.widgets.board import OWN_HINT, SHARED_HINT
from bot.chat.widgets.links import enter_rows_privately
from bot.features.board import advice, entering, screenshots
from bot.features.board.views import advice as view
from bot.locales import N_, _
from bot.messages.replies import Reply
from bot.reading.text import Problem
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
    board = await selection.current(context) or await selection.latest(context)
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
        raise ErrorReply(
            _("These buttons are for the person who asked. Send /hint to get your own.")
        )
    board = next((each for each in await selection.in_reach(context) if each.id == board_id), None)
    is_open = board and board.status == "open"
    shown = await helping.show(context, board, Step.read(step)) if board and is_open else None
    if not (shown and shown.ladder):
        raise ErrorReply(_("That board is over. Send /hint for your current one."))
    return [alert(clues.alone(shown.ladder, shown.step))]


async def _enter(context: Context) -> list[Reply]:
    reading = context.read()
    if (replies := await entering.enter_text(context, reading)) is not None:
        return replies
    if isinstance(reading, Problem):
        raise Refusal(reading)
    body = _("I see no colours there. Send /hint alone, or enter your rows in private.")
    raise ErrorReply(body, enter_rows_privately(context.me), public=True)


def _check_allowed(context: Context) -> None:
    if not context.this_group.hints:
        body = _("The admins have turned hints off here. I can help in private.")
        raise ErrorReply(body, enter_rows_privately(context.me), public=True)
