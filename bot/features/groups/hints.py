"""`/hint` in a group: help that only the asker can read."""

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where
from bot.features.advice import advising, boards, entering
from bot.features.groups.discretion import alert
from bot.features.input import screenshots
from bot.reading.text import Hints, Problem, Rows, read
from bot.replies import Reply
from bot.views import group_hints as view
from bot.views import ladder, text
from bot.views.ladder import Step

feature = Feature()


@feature.command(
    "hint",
    "Help with your board, for your eyes only",
    Section.ADVICE,
    where=Where.GROUP,
    takes_letters=True,
    follows_edits=True,
)
async def hint(context: Context) -> list[Reply]:
    _check_allowed(context)
    attachment = context.message.attachment if context.message else None
    if attachment and attachment.kind == "picture":
        return await screenshots.enter_picture(context)
    if context.text.strip():
        return await _enter(context)
    board = await boards.latest(context)
    if board is None or board.status != "open" or not board.turns:
        return [context.send(view.no_board(context.person, context.me))]
    board, notice = await boards.for_today(context)
    return notice + await advising.present(context, board)


async def overheard(context: Context) -> list[Reply]:
    """Rows that weren't addressed to the bot. With hints off they are none of its business."""
    return await _enter(context) if context.this_group.hints else []


async def _enter(context: Context) -> list[Reply]:
    match read(context.text, context.entities):
        case Rows(rows):
            return await entering.enter_rows(context, rows)
        case Hints(hints):
            return await entering.enter_hints(context, hints)
        case Problem(message):
            raise Refusal(text.escape(message))
    raise Refusal(view.NO_ROW, view.privately(context.me), public=True)


@feature.button(view.REVEAL, where=Where.GROUP)
async def reveal(context: Context, person_id: int, board_id: int, step: str) -> list[Reply]:
    """On the board as it is now, so one message serves however many rows follow in private."""
    _check_allowed(context)
    if person_id != context.person.id:
        raise Refusal(view.NOT_YOURS)
    board = await boards.latest(context)
    if board is None or board.id != board_id or board.status != "open":
        raise Refusal(view.BOARD_OVER)
    position = await boards.position_of(context, board)
    advice = await advising.reveal(context, board, position, Step.read(step))
    return [alert(ladder.rung(Step.read(step), position, advice))]


def _check_allowed(context: Context) -> None:
    if not context.this_group.hints:
        raise Refusal(view.HINTS_OFF, view.privately(context.me), public=True)
