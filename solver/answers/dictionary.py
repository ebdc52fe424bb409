"""Answer sets from any word list, such as a system dictionary."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import words
from solver.answers.answer_set import AnswerSet
from solver.answers.shipped import language_named
from solver.errors import MalformedError
from solver.files.text import MEGABYTE, read_text
from words.language import ENGLISH, Language, language_spelling
from words.lists import is_listed

MAX_BYTES = 16 * MEGABYTE
MAX_WORDS = 50_000

_COMMENT = re.compile(r"#.*")
_ENTRY = re.compile(r'[^\s,;|"“”\[\]]+')
_AFFIX_FLAGS = re.compile(r"/\S*")  # Hunspell's `crane/DSG`
_FAMILIAR_LEVEL = 50


@dataclass(frozen=True)
class Dictionary:
    answers: AnswerSet
    """The words kept, all equally likely, and the only accepted guesses."""
    skipped: Mapping[str, int]
    """How many entries were left out, by reason."""


def read_dictionary(
    path: str | PathLike[str], length: int | None = None, language: str | None = None
) -> Dictionary:
    """The words of `length` letters, in any alphabet, in a file of up to 16 MB.

    Without a length, it is the one that all the words share, or else five. With a language, words
    fold to its tiles; without one, every letter is a tile of its own.
    """
    given = None if language is None else language_named(language)
    with Path(path).open("rb") as file:
        text = read_text(file, MAX_BYTES)
    entries = _ENTRY.findall(_AFFIX_FLAGS.sub("", _COMMENT.sub("", text)))
    entries = [entry for entry in entries if not entry.replace(".", "").isdigit()]
    fold = given.fold if given else str.lower
    length = length or _usual_length(map(fold, entries))
    # Capitals mark a name only in a list that doesn't put them on nearly everything.
    has_names = sum(map(str.islower, entries)) >= len(entries) / 4
    kept: set[str] = set()
    skipped: Counter[str] = Counter()
    for entry in entries:
        tiles = fold(entry)
        if reason := _reason_to_skip(tiles, has_names and not entry.islower(), length, given):
            skipped[reason] += 1
        elif tiles in kept:
            skipped["repeated"] += 1
        else:
            kept.add(tiles)
    if not kept:
        alphabet = f"{given.english_name} " if given else ""
        raise MalformedError(f"The file has no word of {length} {alphabet}letters.")
    if len(kept) > MAX_WORDS:
        raise MalformedError(f"The file has {len(kept):,} words, over the limit of {MAX_WORDS:,}.")
    answers = AnswerSet.from_words(kept, name=Path(path).name, language=given or _alphabet_of(kept))
    return Dictionary(answers, dict(skipped.most_common()))


def _usual_length(entries: Iterable[str]) -> int:
    lengths = {len(entry) for entry in entries if entry.isalpha()}
    return min(lengths) if len(lengths) == 1 and min(lengths) in words.LENGTHS else words.NYT_LENGTH


def _reason_to_skip(
    tiles: str, capitalised: bool, length: int, language: Language | None
) -> str | None:
    if not tiles.isalpha():
        return "with an apostrophe or other mark"
    if len(tiles) != length:
        return "of another length"
    if language and not language.spells(tiles):
        return f"not in {language.english_name} letters"
    if capitalised and not _is_familiar(tiles, language or ENGLISH):
        return "capitalised like a name"
    return None


def _is_familiar(word: str, language: Language) -> bool:
    known = words.facts(len(word), language.code)[word] if is_listed(word, language) else None
    return known is not None and known.level <= _FAMILIAR_LEVEL


def _alphabet_of(kept: set[str]) -> Language:
    """A tile for each of the words' letters, besides those of English or, say, Russian."""
    letters = Counter("".join(kept))
    commonest = letters.most_common(1)[0][0]
    return (language_spelling(commonest) or ENGLISH).with_letters(letters)
