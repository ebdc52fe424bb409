"""Reads rows from text, for chat and the command line alike. docs/input.md lists the forms."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.events import Entity
from bot.reading.characters import MARKERS, SQUARES, with_markers
from bot.reading.conflicts import conflict
from bot.reading.notation import COLOURS, colours, fault
from bot.reading.pairing import LINKS, guesses_for, neighbour
from bot.reading.results import Hints, Problem, Rows, Words
from bot.reading.share import MAX_CHARACTERS
from bot.reading.tokens import USUAL_LENGTH, Token, tokenise
from bot.wording import counted
from solver import Row
from words import LENGTHS, facts

__all__ = ["Hints", "Problem", "Reading", "Rows", "Words", "read"]

Reading = Rows | Hints | Words | Problem | None

_EXAMPLE = "For example: learn .g.y."
_ENGLISH_ONLY = f"I can read English letters only, A to Z. {_EXAMPLE}"


def read(text: str, entities: Iterable[Entity] = (), lengths: Collection[int] = LENGTHS) -> Reading:
    """What `text` holds, or None for chatter. Never raises, and never guesses at a colour.

    Words and hints have one of `lengths`. Whether a word is in a list, and whether the rows
    agree, is left to the caller.
    """
    if len(text) > MAX_CHARACTERS:
        return Problem(f"That is over {MAX_CHARACTERS:,} characters long.", attempt=False)
    styled = [entity for entity in entities if entity.kind in MARKERS]
    # Formatting may be real, or tiles that the client swallowed: the best reading tells which.
    spellings = [with_markers(text, styled, kinds) for kinds in ((), ["italic"], ["bold"], MARKERS)]
    return max((_read(spelling, lengths) for spelling in dict.fromkeys(spellings)), key=_merit)


def _merit(reading: Reading) -> tuple[int, int]:
    match reading:
        case Rows(rows):
            return 3, len(rows)
        case Hints(hints):
            return 2, len(hints)
        case Words():
            return 1, 0
        case _:
            return 0, 0


def _read(text: str, lengths: Collection[int]) -> Reading:
    tokens = tokenise(text)
    grid = [token for token in tokens if token.kind == "tiles" and token.text[0] in SQUARES]
    if not grid:
        return _read_tokens(tokens, lengths)
    # Beside squares, `streak 1200` is a remark and not another row.
    tokens = _ignoring(
        tokens, [t for t in tokens if t.text[0] not in SQUARES and _is_everyday_text(t)]
    )
    reading = _read_tokens(tokens, lengths)
    heading = _heading(tokens[: grid[0].place])
    if heading and not _is_a_real_game(reading):
        return _read_tokens(_ignoring(tokens, heading), lengths)
    return reading


def _heading(tokens: Sequence[Token]) -> list[Token]:
    """The words that lead up to a score or a puzzle's number, as in `hello wordl 2/6`."""
    ends = {t.line: t.place for t in tokens if re.fullmatch(r"[\dx]+/\d+|#[\d,]+", t.text)}
    return [t for t in tokens if t.kind == "word" and t.place < ends.get(t.line, 0)]


def _is_a_real_game(reading: Reading) -> bool:
    """Tells the guesses in `crane sloth pious 3/6` from a game's name."""
    rows = reading.rows if isinstance(reading, Rows) else ()
    are_words = all(
        len(row.guess) in LENGTHS and row.guess in facts(len(row.guess)) for row in rows
    )
    return len(rows) > 1 and are_words and not conflict(rows)


def _ignoring(tokens: Sequence[Token], ignored: Sequence[Token]) -> list[Token]:
    places = {token.place for token in ignored}
    return [replace(t, kind="other") if t.place in places else t for t in tokens]


def _read_tokens(tokens: Sequence[Token], lengths: Collection[int]) -> Reading:
    hints = [token for token in tokens if token.kind == "tiles"]
    if not hints:
        return _bare_words(tokens, lengths)
    faults = (cause for hint in hints if (cause := fault(hint.text)))
    outcome = next(faults, None) or _paired(hints, tokens, lengths)
    if isinstance(outcome, str):
        is_rows_alone = len(tokens) == 2 * len(hints) and all(t.kind != "other" for t in tokens)
        return Problem(outcome, attempt=is_rows_alone and any(map(_is_plainly_coloured, hints)))
    return outcome


def _bare_words(tokens: Sequence[Token], lengths: Collection[int]) -> Words | Problem | None:
    sizes = {len(token.text) for token in tokens}
    if len(sizes) != 1 or sizes.pop() not in lengths or any(t.kind != "word" for t in tokens):
        return None
    if not all(token.text.isascii() for token in tokens):
        return Problem(_ENGLISH_ONLY, attempt=False)
    return Words(tuple(token.text for token in tokens))


def _paired(
    hints: Sequence[Token], tokens: Sequence[Token], lengths: Collection[int]
) -> Rows | Hints | str:
    """The rows or lone hints, or else what is wrong with them."""
    guesses = guesses_for(hints, tokens)
    if guesses is None:
        return (
            _mismatch(hints, tokens)
            or _length_fault(hints, lengths)
            or Hints(tuple(colours(hint.text) for hint in hints))
        )
    if not all(guess.text.isascii() for guess in guesses):
        return _ENGLISH_ONLY
    if cause := _length_fault(hints, lengths):
        return cause
    used = {token.place for token in (*hints, *guesses)}
    rest = [token for token in tokens if token.place not in used]
    if rest and all(_could_be_a_guess(token, len(hints[0].text)) for token in rest):
        return f"{rest[0].text.upper()} has no colours. {_EXAMPLE}"
    rows = (Row(guess.text, colours(hint.text)) for guess, hint in zip(guesses, hints, strict=True))
    return Rows(tuple(rows), bare=not rest and not all(map(_is_everyday_text, hints)))


def _mismatch(hints: Sequence[Token], tokens: Sequence[Token]) -> str | None:
    """Why the words don't go with the hints; None if no word was meant to."""
    is_grid = len(hints) > 1 and hints[-1].place - hints[0].place == len(hints) - 1
    guesses = [token for token in tokens if _could_be_a_guess(token, len(hints[0].text))]
    for hint in () if is_grid else hints:
        word = neighbour(hint, tokens)
        if word and not word.text.isascii():
            return _ENGLISH_ONLY
        if word and len(word.text) != len(hint.text):
            return (
                f"{_shortened(word.text.upper())} has {counted(len(word.text), 'letter')}, "
                f"but its hint has {counted(len(hint.text), 'tile')}. {_EXAMPLE}"
            )
    if not guesses:
        return None
    return _length_fault(hints, [len(hints[0].text)]) or (
        f"I see {counted(len(hints), 'row')} of colours but "
        f"{counted(len(guesses), 'word')} of {len(hints[0].text)} letters. "
        f"Give each row its word. {_EXAMPLE}"
    )


def _length_fault(hints: Sequence[Token], lengths: Collection[int]) -> str | None:
    first = len(hints[0].text)
    for number, hint in enumerate(hints, 1):
        if len(hint.text) != first:
            return f"Row {number} has {counted(len(hint.text), 'tile')}, but row 1 has {first}."
    if first in lengths:
        return None
    shortest, longest = min(lengths), max(lengths)
    needed = f"{shortest} to {longest}" if shortest < longest else shortest
    return f"That row has {counted(first, 'tile')}, and I need {needed}. {_EXAMPLE}"


def _could_be_a_guess(token: Token, length: int) -> bool:
    return token.kind == "word" and len(token.text) == length and token.text not in LINKS


def _is_everyday_text(hint: Token) -> bool:
    """`what ...?`, `great *****`, `year 2022` and `about 10000` are rows only by accident."""
    if hint.text.isdigit():
        is_year_or_round = len(hint.text) != USUAL_LENGTH or hint.text.endswith("000")
        return is_year_or_round and not hint.text.startswith("0")
    is_numeric = any(map(str.isdigit, hint.text))
    return is_numeric or set(hint.text) in ({"?"}, {"?", "."}, {"*"}, {"+"})


def _is_plainly_coloured(hint: Token) -> bool:
    has_colour = any(COLOURS.get(tile, ".") != "." for tile in hint.text)
    return has_colour and len(hint.text) > 3 and not _is_everyday_text(hint)


def _shortened(word: str) -> str:
    return word if len(word) <= 15 else f"{word[:15]}…"
