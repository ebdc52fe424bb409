"""An alphabet and its habits, read from the language's folder in `words/data/` when first used."""

import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any

_VOWELS = "aeiouаеиоуыэюя"


@dataclass(frozen=True)
class Language:
    code: str

    @property
    def letters(self) -> str:
        """Every letter that a tile can hold, in lower case and in alphabetical order."""
        return str(self._habits["letters"])

    @property
    def keyboard(self) -> tuple[str, ...]:
        """The rows of keys, from the top."""
        return tuple(self._habits["keyboard"])

    @property
    def vowels(self) -> str:
        return "".join(letter for letter in self.letters if letter in _VOWELS)

    @property
    def endings(self) -> tuple[str, ...]:
        """Those common enough to serve as a hint. A language need list none."""
        return tuple(self._habits.get("endings", ()))

    @cached_property
    def slurs(self) -> frozenset[str]:
        return frozenset(line for line in self.read("slurs") if not line.startswith("#"))

    def levels(self, length: int) -> tuple[str, ...]:
        """A line for each word of this length: the word, its level, and a mark if inflected."""
        return self.read(f"levels-{length}")

    def fold(self, typed: str) -> str:
        """As tiles: in lower case, and without accents unless they make a letter of their own."""
        composed = unicodedata.normalize("NFC", typed.lower())
        return "".join(each if each in self.letters else _unaccented(each) for each in composed)

    def upper(self, tiles: str) -> str:
        return tiles.upper()

    def read(self, name: str) -> tuple[str, ...]:
        """The lines of one of the language's lists."""
        return tuple(self._text(f"{name}.txt").splitlines())

    @cached_property
    def _habits(self) -> dict[str, Any]:
        return tomllib.loads(self._text("language.toml"))

    def _text(self, file: str) -> str:
        return (files("words") / "data" / self.code / file).read_text("utf-8")


ENGLISH = Language("en")


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return "".join(part for part in parts if not unicodedata.combining(part))
