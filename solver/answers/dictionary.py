"""Answer sets from any word list, such as a system dictionary."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import words
from solver.answers.answer_set import AnswerSet
from solver.errors import MalformedError
from solver.files.text import MEGABYTE, read_text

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


def read_dictionary(path: str | PathLike[str], length: int | None = None) -> Dictionary:
    """The words of `length` letters, A to Z, in a file of up to 16 MB.

    Without a length, it is the one that all the words share, or else five.
    """
    with Path(path).open("rb") as file:
        text = read_text(file, MAX_BYTES)
    entries = _ENTRY.findall(_AFFIX_FLAGS.sub("", _COMMENT.sub("", text)))
    entries = [entry for entry in entries if not entry.replace(".", "").isdigit()]
    length = length or _usual_length(entries)
    # Capitals mark a name only in a list that doesn't put them on nearly everything.
    has_names = sum(map(str.islower, entries)) >= len(entries) / 4
    kept: set[str] = set()
    skipped: Counter[str] = Counter()
    for entry in entries:
        if reason := _reason_to_skip(entry, length, has_names, kept):
            skipped[reason] += 1
        else:
            kept.add(entry.lower())
    if not kept:
        raise MalformedError(f"The file has no word of {length} letters, A to Z.")
    if len(kept) > MAX_WORDS:
        raise MalformedError(f"The file has {len(kept):,} words, over the limit of {MAX_WORDS:,}.")
    return Dictionary(AnswerSet.from_words(kept, name=Path(path).name), dict(skipped.most_common()))


def _usual_length(entries: list[str]) -> int:
    lengths = {len(entry) for entry in entries if entry.isalpha()}
    return min(lengths) if len(lengths) == 1 and min(lengths) in words.LENGTHS else words.NYT_LENGTH


def _reason_to_skip(entry: str, length: int, has_names: bool, kept: set[str]) -> str | None:
    if not entry.isalpha():
        return "with an apostrophe or other mark"
    if len(entry) != length:
        return "of another length"
    if not entry.isascii():
        return "accented or not A to Z"
    if has_names and not entry.islower() and not _is_familiar(entry.lower()):
        return "capitalised like a name"
    return "repeated" if entry.lower() in kept else None


def _is_familiar(word: str) -> bool:
    known = words.facts(len(word)).get(word) if len(word) in words.LENGTHS else None
    return known is not None and known.level <= _FAMILIAR_LEVEL
