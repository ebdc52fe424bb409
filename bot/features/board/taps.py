"""Colouring a guess by tapping its tiles, a board at a time."""

from bot.chat.actions import HINT, Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.widgets import several, text
from bot.chat.widgets.board import subject
from bot.features.board import advice
from bot.features.board.views.advice import BACK, ENTER_COLOURS, GOT, hint_buttons
from bot.locales import _
from bot.messages.replies import Button, Reply, Screen
from bot.reading.corrections import near_spellings
from bot.services.boards import selection, taps
from bot.services.boards.taps import Tapping
from bot.store.boards import Board
from solver import Row

_COLOURS = ("g", "y", ".")
_WIDEST = 8  # Telegram's limit on buttons in a row.

TAP = Action("tap", int, int, _COLOURS)
TURN_TO = Action("tapboard", int, int)
PICK = Action("pick", int, int, HINT)
DONE = Action("done", int)

feature = Feature()


async def enter_word(context: Context, word: str) -> list[Reply]:
    """A bare word outside a game: a guess whose colours are still to come."""
    board, left_behind = await selection.for_today(context)
    notice, variant = advice.board_notices(context, board, left_behind), board.variant
    if len(word) != variant.length:
        wrong_length = _(
            "{word} has {letters}. Send a guess of {length} to tap in its colours, "
            "or a whole row like {example}.",
            word=text.quote(word),
            letters=text.letter_count(len(word)),
            length=variant.length,
            example=text.example_row(),
        )
        raise ErrorReply(wrong_length)
    if word not in variant.words and variant.language.knows_every_guess:
        return [*notice, context.send(_unknown(board, word))]
    return [*notice, context.send(_grid(context, await taps.begin(context, board, word)))]


@feature.button(GOT)
async def got(context: Context, board_id: int, revision: int, word: str, hint: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return await advice.report(context, await taps.enter_hint(context, board, word, hint))


@feature.button(ENTER_COLOURS)
async def enter_colours(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return [context.show(_grid(context, await taps.begin(context, board, word)))]


@feature.button(TAP)
async def tap(context: Context, token: int, place: int, colour: str) -> list[Reply]:
    tapping = await taps.colour(context, token, place, colour)
    return [context.show(_grid(context, tapping))] if tapping else []


@feature.button(PICK)
async def pick(context: Context, token: int, page: int, hint: str) -> list[Reply]:
    after = await taps.pick(context, token, page, hint)
    if isinstance(after, Tapping):
        return [context.show(_grid(context, after))]
    return await advice.report(context, after)


@feature.button(TURN_TO)
async def turn_to(context: Context, token: int, page: int) -> list[Reply]:
    return [context.show(_grid(context, await taps.turn_to(context, token, page)))]


@feature.button(DONE)
async def done(context: Context, token: int) -> list[Reply]:
    return await advice.report(context, await taps.finish(context, token))


@feature.button(BACK)
async def back(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return await advice.present(context, board, in_place=True)


def _grid(context: Context, tapping: Tapping) -> Screen:
    """The buttons for one of the turn's hints, under the colours of all."""
    token, board, turn, boards, page, likely = tapping
    high_contrast = context.person.high_contrast
    rows = [Row(turn.guess, hint) for hint in turn.hints]
    earlier = BACK.button(_("‹ Back"), board.id, board.revision)
    later = DONE.button(_("Done"), token)
    if boards:
        lines = (
            several.about(each, text.row(row, high_contrast)) + " ◀" * (each == boards[page])
            for each, row in zip(boards, rows, strict=True)
        )
        ask = _("Tap each letter's colour on <b>board {number}</b>.", number=boards[page] + 1)
        body = text.paragraphs(text.lines(*lines), ask)
        if page > 0:
            earlier = TURN_TO.button(f"‹ {several.board_name(boards[page - 1])}", token, page - 1)
        if page + 1 < len(boards):
            later = TURN_TO.button(f"{several.board_name(boards[page + 1])} ›", token, page + 1)
    else:
        ask = _("Tap each letter's colour in its column, then Done.")
        body = text.paragraphs(text.rows(rows, high_contrast), ask)
    # These come and go, so they are on top: a chat grows upwards, and the tiles then stay put.
    picks = hint_buttons(likely, high_contrast, PICK, token, page)
    tiles = _tiles(rows[page], high_contrast, token, page)
    return Screen(body, text.keyboard(*picks, *tiles, [earlier, later]), subject=subject(board.id))


def _tiles(row: Row, high_contrast: bool, token: int, page: int) -> list[list[Button]]:
    """A column for each tile, whose letter sits on its chosen colour."""

    def tile(place: int, colour: str) -> Button:
        letter = row.guess[place].upper() if row.hint[place] == colour else ""
        label = text.squares(colour, high_contrast) + letter
        return TAP.button(label, token, page * len(row.guess) + place, colour)

    places = range(len(row.guess))
    half = (len(places) + 1) // 2
    blocks = [places] if len(places) <= _WIDEST else [places[:half], places[half:]]
    return [[tile(place, colour) for place in block] for block in blocks for colour in _COLOURS]


def _unknown(board: Board, word: str) -> Screen:
    def colour(label: str, guess: str) -> Button:
        return ENTER_COLOURS.button(label, board.id, board.revision, guess)

    spellings = near_spellings(word, board.variant.words)
    ask = _("Did you mean one of these?") if spellings else _("/help shows what I can do.")
    return Screen(
        text.sentences(text.not_listed([word]), ask),
        text.keyboard(
            [colour(text.word(each), each) for each in spellings],
            [colour(_("Use it anyway"), word)],
        ),
    )
