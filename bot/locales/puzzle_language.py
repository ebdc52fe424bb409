"""The language of the puzzle that a reply is about, which need not be the one that it is in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from words.language import ENGLISH, Language

_current = ContextVar("puzzle_language", default=ENGLISH)


@contextmanager
def playing_in(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def puzzle_language() -> Language:
    return _current.get()


def mask(word: str) -> str:
    """One language's slur may be another's everyday word."""
    return puzzle_language().mask(word)
