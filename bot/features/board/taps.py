"""Colouring a guess by tapping its tiles, a board at a time."""

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.widgets import several, text
from bot.features.board import advice
from bot.features.board.views.advice import ENTER_COLOURS
from bot.locales import _
from bot.messages.replies import Button, Reply, Screen
from bot.reading.corrections import near_spellings
from bot.services.boards import selection, taps
from bot.services.boards.taps import Tapping
from bot.services.refusal import Refusal, Stale
from bot.store.boards import Board
from solver import Row

_COLOURS = ("g", "y", ".")
_WIDEST = 8  # Telegram's limit on buttons in a row.

TAP = Action("tap", int, int, _COLOURS)
TURN_TO = Action("tapboard", int, int)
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


@feature.button(ENTER_COLOURS)
async def enter_colours(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return [context.send(_grid(context, await taps.begin(context, board, word)))]


@feature.button(TAP)
async def tap(context: Context, token: int, place: int, colour: str) -> list[Reply]:
    tapping = await taps.colour(context, token, place, colour)
    if tapping is None:
        return []
    return [context.show(_grid(context, tapping, place // len(tapping.turn.guess)))]


@feature.button(TURN_TO)
async def turn_to(context: Context, token: int, page: int) -> list[Reply]:
    tapping = await taps.pressed(context, token)
    if page >= len(tapping.boards):
        raise Refusal(Stale.BUTTON)
    return [context.show(_grid(context, tapping, page))]


@feature.button(DONE)
async def done(context: Context, token: int) -> list[Reply]:
    guess, outcome = await taps.finish(context, token)
    closed = Screen(_("Colours entered for {word}.", word=text.word(guess)))
    return [context.show(closed), *await advice.report(context, outcome)]


def _grid(context: Context, tapping: Tapping, page: int = 0) -> Screen:
    """The buttons for the hint at `page`, under the colours of all."""
    token, boards, high_contrast = tapping.token, tapping.boards, context.person.high_contrast
    rows = [Row(tapping.turn.guess, hint) for hint in tapping.turn.hints]
    tiles, finish = _tiles(rows[page], high_contrast, token, page), [DONE.button(_("Done"), token)]
    if not boards:
        ask = _("Tap each letter's colour in its column, then Done.")
        body = text.paragraphs(text.rows(rows, high_contrast), ask)
        return Screen(body, text.keyboard(*tiles, finish))
    lines = (
        several.about(board, text.row(row, high_contrast)) + " ◀" * (board == boards[page])
        for board, row in zip(boards, rows, strict=True)
    )
    names = [*map(several.board_name, boards)]
    back = [TURN_TO.button(f"‹ {name}", token, page - 1) for name in names[:page][-1:]]
    on = [TURN_TO.button(f"{name} ›", token, page + 1) for name in names[page + 1 :][:1]]
    ask = _("Tap each letter's colour on <b>board {number}</b>.", number=boards[page] + 1)
    body = text.paragraphs(text.lines(*lines), ask)
    return Screen(body, text.keyboard(*tiles, back + (on or finish)))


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
