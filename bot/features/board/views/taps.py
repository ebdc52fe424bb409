"""The grid of buttons that colours a guess, one tap a tile."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Button, Screen
from bot.chat.widgets import text
from bot.features.board.views.advice import ENTER_COLOURS
from bot.locales import _
from bot.store.boards import Board
from bot.store.people import Person
from solver import Row

COLOURS = ("g", "y", ".")
_WIDEST = 8  # Telegram's limit on buttons in a row.

TAP = Action("tap", int, int, COLOURS)
DONE = Action("done", int)


def tiles(row: Row, high_contrast: bool, tap: Action, *key: int) -> list[list[Button]]:
    """A column for each tile, whose letter sits on its chosen colour.

    `tap` takes `key`, then a place and a colour.
    """

    def tile(place: int, colour: str) -> Button:
        letter = row.guess[place].upper() if row.hint[place] == colour else ""
        return tap.button(text.squares(colour, high_contrast) + letter, *key, place, colour)

    places = range(len(row.guess))
    half = (len(places) + 1) // 2
    blocks = [places] if len(places) <= _WIDEST else [places[:half], places[half:]]
    return [[tile(place, colour) for place in block] for block in blocks for colour in COLOURS]


def grid(person: Person, token: int, row: Row) -> Screen:
    buttons = tiles(row, person.high_contrast, TAP, token)
    return Screen(
        text.paragraphs(
            text.row(row, person.high_contrast),
            _("Tap each letter's colour in its column, then Done."),
        ),
        text.keyboard(*buttons, [DONE.button(_("Done"), token)]),
    )


def closed(guess: str) -> Screen:
    return Screen(_("Colours entered for {word}.", word=text.word(guess)))


def wrong_length(word: str, length: int) -> str:
    return _(
        "{word} has {letters}. Send a guess of {length} to tap in its colours, "
        "or a whole row like {example}.",
        word=text.quote(word),
        letters=text.letter_count(len(word)),
        length=length,
        example=text.example_row(),
    )


def unknown(board: Board, word: str, spellings: Sequence[str]) -> Screen:
    def colour(label: str, guess: str) -> Button:
        return ENTER_COLOURS.button(label, board.id, board.revision, guess)

    ask = _("Did you mean one of these?") if spellings else _("/help shows what I can do.")
    return Screen(
        f"{text.not_listed([word])} {ask}",
        text.keyboard(
            [colour(text.word(each), each) for each in spellings],
            [colour(_("Use it anyway"), word)],
        ),
    )
