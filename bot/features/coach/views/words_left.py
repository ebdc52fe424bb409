"""The likely words that each row of a reviewed game left, and the button that lists them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import Action
from bot.chat.widgets import text
from bot.chat.widgets.candidates import star_legend, starred
from bot.games.variant import Variant
from bot.locales import _, ngettext
from bot.messages.replies import Button
from bot.services import candidates
from bot.services.reviews import Subject
from solver import Position, Row
from words.language import language_codes

OF_STORED = Action("left", ("board", "game"), int)
OF_TYPED = Action("leftrows", language_codes(), int, re.compile(r"[0-9a-f]+"))

_WORDS_A_ROW = 30
_TILES = ".yg"
_WORD_NUMBERS = 2**15


def button(subject: Subject) -> Button | None:
    rows, label = subject.game.rows, _("Words left after each row")
    if rows[0].solved:
        return None
    if subject.stored_as:
        return OF_STORED.button(label, *subject.stored_as)
    answers = subject.game.answers
    if any(row.guess not in answers for row in rows):
        return None  # only a listed word has a number to pack
    return OF_TYPED.button(label, answers.language.code, answers.length, _packed(subject.game))


def by_row(game: Position, high_contrast: bool) -> str:
    parts, listed = [], []
    for count, row in enumerate(game.rows, start=1):
        if row.solved:
            break
        after = replace(game, rows=game.rows[:count])
        likely = list(candidates.likely(after))
        shown, more = likely[:_WORDS_A_ROW], len(likely) - _WORDS_A_ROW
        listed += shown
        rest = ngettext("and {count} more", "and {count} more", more) if more > 0 else None
        left = ngettext("{count} left", "{count} left", candidates.count_likely(after))
        heading = text.dotted(text.row(row, high_contrast), left)
        words = text.spoiler(text.sentences(starred(after, shown), rest)) if shown else None
        parts.append(text.lines(heading, words))
    title = _("<b>The likely words after each row</b>, likeliest first")
    return text.paragraphs(title, *parts, star_legend(game, listed))


def _packed(game: Position) -> str:
    """A typed game is stored nowhere, and its letters would overflow a button's 64 bytes."""
    number = 1
    for row in game.rows:
        number = number * _WORD_NUMBERS + game.answers.lexicon.index[row.guess]
        for tile in row.hint:
            number = number * len(_TILES) + _TILES.index(tile)
    return f"{number:x}"


def unpacked(variant: Variant, packed: str) -> Sequence[Row]:
    """Empty if `button` could not have made these fields."""
    if variant.length not in variant.lengths:
        return ()
    number, words = int(packed, 16), variant.words.words
    rows: list[Row] = []
    while number > 1:
        hint = ""
        for _place in range(variant.length):
            number, tile = divmod(number, len(_TILES))
            hint = _TILES[tile] + hint
        number, index = divmod(number, _WORD_NUMBERS)
        if index >= len(words):
            return ()
        rows.insert(0, Row(words[index], hint))
    return rows if number else ()
