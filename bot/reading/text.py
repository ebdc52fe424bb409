"""Reads rows from text, for chat and the command line alike. docs/input.md lists the forms."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.messages.events import Entity
from bot.reading import reasons
from bot.reading.conflicts import conflict
from bot.reading.reasons import Problem, Reason
from bot.reading.share import MAX_CHARACTERS
from bot.reading.typed.characters import SQUARES, spellings
from bot.reading.typed.notation import COLOURS, colours, fault
from bot.reading.typed.pairing import LINKS, guesses_for, neighbour
from bot.reading.typed.tokens import USUAL_LENGTH, Token, tokenise
from solver import Row
from words.language import ENGLISH, Language, language_spelling
from words.lists import is_listed

__all__ = ["Hints", "Problem", "Reading", "Rows", "Words", "guesses_beside_share", "read"]


@dataclass(frozen=True, slots=True)
class Rows:
    """One or more rows of one length. Their guesses may be in no word list."""

    rows: tuple[Row, ...]
    bare: bool = True
    """The message is nothing but these rows, and not everyday text such as `what ????`."""

    @property
    def coloured(self) -> bool:
        return any(row.hint.strip(".") for row in self.rows)


@dataclass(frozen=True, slots=True)
class Hints:
    """Hints of one length that came with no guesses."""

    hints: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Words:
    """Lower-case words of one length that came with nothing else."""

    words: tuple[str, ...]


Reading = Rows | Hints | Words | Problem | None

_HEADING = re.compile(r"(?mi)^.{0,80}?[\dX]/6")
"""A share's first words, which may look like a row, as `term.ooo` does."""


def read(
    text: str,
    entities: Iterable[Entity] = (),
    lengths: Collection[int] | None = None,
    language: Language = ENGLISH,
) -> Reading:
    """What `text` holds, or None for chatter. Never raises, and never guesses at a colour.

    Words come as `language`'s tiles, and have one of `lengths`: by default, any that it has.
    Whether a word is in a list, and whether the rows agree, is left to the caller.
    """
    if len(text) > MAX_CHARACTERS:
        return Problem(reasons.TextTooLong(MAX_CHARACTERS), attempt=False)
    lengths = language.lengths if lengths is None else lengths
    return max((_read(each, lengths, language) for each in spellings(text, entities)), key=_merit)


def guesses_beside_share(pasted: str, language: Language = ENGLISH) -> tuple[Row, ...]:
    """A share's rows, if its guesses came with it. A remark may have as many words by chance."""
    typed = read(_HEADING.sub("", pasted), language=language)
    if isinstance(typed, Rows) and (typed.bare or not conflict(typed.rows)):
        return typed.rows
    return ()


def holds_rows(text: str, language: Language) -> bool:
    """Whether it has a typed hint, or squares with their guesses, and not just squares and talk."""
    reading = read(text, language=language)
    if (isinstance(reading, Rows) and reading.bare) or _is_a_real_game(reading, language):
        return True
    tokens = tokenise(text[:MAX_CHARACTERS], language)
    for hint in (token for token in tokens if token.kind == "tiles"):
        if hint.text[0] in SQUARES:
            word = neighbour(hint, tokens)
            is_beside = word and (word.line, len(word.text)) == (hint.line, len(hint.text))
            if word and is_beside and is_listed(word.text, language):
                return True
        elif not fault(hint.text) and len(hint.text) > 3 and not _is_everyday_text(hint):
            return True
    return False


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


def _read(text: str, lengths: Collection[int], language: Language) -> Reading:
    tokens: Sequence[Token] = tokenise(text, language)
    grid = [token for token in tokens if token.kind == "tiles" and token.text[0] in SQUARES]
    if not grid:
        return _read_tokens(tokens, lengths, language)
    # Beside squares, `streak 1200` is a remark and not another row.
    tokens = _ignoring(
        tokens, [t for t in tokens if t.text[0] not in SQUARES and _is_everyday_text(t)]
    )
    reading = _read_tokens(tokens, lengths, language)
    heading = _heading(tokens[: grid[0].place])
    if heading and not _is_a_real_game(reading, language):
        return _read_tokens(_ignoring(tokens, heading), lengths, language)
    return reading


def _heading(tokens: Sequence[Token]) -> list[Token]:
    """The words that lead up to a score or a puzzle's number, as in `hello wordl 2/6`."""
    ends = {t.line: t.place for t in tokens if re.fullmatch(r"[\dx]+/\d+|#[\d,]+", t.text)}
    return [t for t in tokens if t.kind == "word" and t.place < ends.get(t.line, 0)]


def _is_a_real_game(reading: Reading, language: Language) -> bool:
    """True for the guesses in `crane sloth pious 3/6`, and not for a game's name."""
    rows = reading.rows if isinstance(reading, Rows) else ()
    are_words = all(is_listed(row.guess, language) for row in rows)
    return len(rows) > 1 and are_words and not conflict(rows)


def _ignoring(tokens: Sequence[Token], ignored: Sequence[Token]) -> Sequence[Token]:
    places = {token.place for token in ignored}
    return [replace(t, kind="other") if t.place in places else t for t in tokens]


def _read_tokens(tokens: Sequence[Token], lengths: Collection[int], language: Language) -> Reading:
    hints = [token for token in tokens if token.kind == "tiles"]
    if not hints:
        return _bare_words(tokens, lengths, language)
    faults = (cause for hint in hints if (cause := fault(hint.text)))
    outcome = next(faults, None) or _paired(hints, tokens, lengths, language)
    if not isinstance(outcome, Rows | Hints):
        is_rows_alone = len(tokens) == 2 * len(hints) and all(t.kind != "other" for t in tokens)
        return Problem(outcome, attempt=is_rows_alone and any(map(_is_plainly_coloured, hints)))
    return outcome


def _bare_words(
    tokens: Sequence[Token], lengths: Collection[int], language: Language
) -> Words | Problem | None:
    sizes = {len(token.text) for token in tokens}
    if len(sizes) != 1 or sizes.pop() not in lengths or any(t.kind != "word" for t in tokens):
        return None
    if cause := _alphabet_fault(tokens, language):
        return Problem(cause, attempt=False)
    return Words(tuple(token.text for token in tokens))


def _paired(
    hints: Sequence[Token], tokens: Sequence[Token], lengths: Collection[int], language: Language
) -> Rows | Hints | Reason:
    """The rows or lone hints, or else what is wrong with them."""
    guesses = guesses_for(hints, tokens)
    if guesses is None:
        return (
            _mismatch(hints, tokens, language)
            or _length_fault(hints, lengths)
            or Hints(tuple(colours(hint.text) for hint in hints))
        )
    if cause := _alphabet_fault(guesses, language) or _length_fault(hints, lengths):
        return cause
    used = {token.place for token in (*hints, *guesses)}
    rest = [token for token in tokens if token.place not in used]
    if rest and all(_could_be_a_guess(token, len(hints[0].text)) for token in rest):
        return reasons.WordWithoutHint(rest[0].text)
    rows = (Row(guess.text, colours(hint.text)) for guess, hint in zip(guesses, hints, strict=True))
    return Rows(tuple(rows), bare=not rest and not all(map(_is_everyday_text, hints)))


def _mismatch(hints: Sequence[Token], tokens: Sequence[Token], language: Language) -> Reason | None:
    """Why the words don't match the hints; None if no word looks like a guess."""
    is_grid = len(hints) > 1 and hints[-1].place - hints[0].place == len(hints) - 1
    guesses = [token for token in tokens if _could_be_a_guess(token, len(hints[0].text))]
    for hint in () if is_grid else hints:
        word = neighbour(hint, tokens)
        if word and (cause := _alphabet_fault([word], language)):
            return cause
        if word and len(word.text) != len(hint.text):
            return reasons.WordAndHintDiffer(word.text, len(hint.text))
    if not guesses:
        return None
    length = len(hints[0].text)
    return _length_fault(hints, [length]) or reasons.WordsMiscounted(
        len(hints), len(guesses), length
    )


def _alphabet_fault(guesses: Sequence[Token], language: Language) -> Reason | None:
    letters = "".join(guess.text for guess in guesses)
    if language.spells(letters):
        return None
    return reasons.WrongAlphabet(language, language_spelling(letters))


def _length_fault(hints: Sequence[Token], lengths: Collection[int]) -> Reason | None:
    first = len(hints[0].text)
    for number, hint in enumerate(hints, 1):
        if len(hint.text) != first:
            return reasons.UnevenRow(number, len(hint.text), first)
    return (
        None if first in lengths else reasons.UnsupportedLength(first, min(lengths), max(lengths))
    )


def _could_be_a_guess(token: Token, length: int) -> bool:
    return token.kind == "word" and len(token.text) == length and token.text not in LINKS


def _is_everyday_text(hint: Token) -> bool:
    """Whether it only looks like a hint, as in `what ...?`, `great *****` or `year 2022`."""
    if hint.text.isdigit():
        is_year_or_round = len(hint.text) != USUAL_LENGTH or hint.text.endswith("000")
        return is_year_or_round and not hint.text.startswith("0")
    is_numeric = any(map(str.isdigit, hint.text))
    return is_numeric or set(hint.text) in ({"?"}, {"?", "."}, {"*"}, {"+"})


def _is_plainly_coloured(hint: Token) -> bool:
    has_colour = any(COLOURS.get(tile, ".") != "." for tile in hint.text)
    return has_colour and len(hint.text) > 3 and not _is_everyday_text(hint)
