"""Colouring a guess by tapping.

The colours live in a draft and each button sets one tile, whatever the others are. So taps that
outrun the message's edits all count, and a repeated one changes nothing.
"""

from bot.context import Context, Refusal
from bot.declarations import Feature
from bot.features.advice import boards, entering
from bot.features.advice.merging import merged
from bot.features.input import drafts
from bot.reading.spelling import near_spellings
from bot.replies import Reply
from bot.store.boards import Board, Entry
from bot.views.advice import ENTER_COLOURS
from bot.views.errors import STALE_BUTTON
from bot.views.input import taps as view
from solver import Row, answer_set
from words import NYT_LENGTH

feature = Feature()


async def enter_word(context: Context, word: str) -> list[Reply]:
    """A bare word outside a game: a guess whose colours are still to come."""
    board, notice = await boards.for_today(context)
    length = len(board.rows[0].guess) if board.rows else NYT_LENGTH
    if len(word) != length:
        raise Refusal(view.wrong_length(word, length))
    accepted = answer_set("common", len(word))
    if word not in accepted:
        return [*notice, context.send(view.unknown(board, word, near_spellings(word, accepted)))]
    return notice + await _open_grid(context, board, word)


@feature.button(ENTER_COLOURS)
async def enter_colours(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    return await _open_grid(context, await boards.pressed_open(context, board_id, revision), word)


@feature.button(view.TAP)
async def tap(context: Context, token: int, place: int, colour: str) -> list[Reply]:
    draft = await drafts.pressed(context, "taps", token)
    await boards.pressed_open(context, draft.board_id, draft.revision)
    [(guess, hint, _)] = draft.lines
    if place >= len(hint):
        raise Refusal(STALE_BUTTON)
    if hint[place] == colour:
        return []
    row = Row(guess, hint[:place] + colour + hint[place + 1 :])
    draft.set_lines([(row.guess, row.hint, None)])
    return [context.show(view.grid(context.person, token, row))]


@feature.button(view.DONE)
async def done(context: Context, token: int) -> list[Reply]:
    draft = await drafts.pressed(context, "taps", token)
    board = await boards.pressed_open(context, draft.board_id, draft.revision)
    [entry] = drafts.entries_of(draft)
    drafts.close(draft)
    entries = merged(board.entries, [entry.row], None)
    saved = await entering.save(context, board, entries, trusted=True)
    return [context.show(view.closed(entry.row.guess)), *saved]


async def _open_grid(context: Context, board: Board, word: str) -> list[Reply]:
    greens = {green for row in board.rows for green in row.greens.items()}
    row = Row(word, "".join("g" if tile in greens else "." for tile in enumerate(word)))
    draft = await drafts.keep(context, "taps", drafts.lines_of([Entry(row)]), board)
    return [context.send(view.grid(context.person, draft.token, row))]
