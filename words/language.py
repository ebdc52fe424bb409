"""An alphabet and its habits, read from the language's folder in `words/data/` when first used."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, Self

_VOWELS = "aeiouаеиоуыэюя"


@dataclass(frozen=True)
class Language:
    code: str
    extra_letters: str = ""
    """Tiles that a person's own word list has besides the language's."""

    @classmethod
    def named(cls, name: str) -> Self:
        """By its code, a tag such as `pt-BR`, or its name. Raises `ValueError` if we lack it."""
        wanted = ENGLISH.fold(name.strip())
        if (code := re.split("[-_]", wanted)[0]) in language_codes():
            return cls(code)
        for language in map(cls, language_codes()):
            if wanted in (ENGLISH.fold(language.name), language.english_name.lower()):
                return language
        raise ValueError(f"There is no language {name[:30]!r}: try {', '.join(language_codes())}.")

    @property
    def name(self) -> str:
        """Its own name for itself."""
        return str(_habits(self.code)["name"])

    @property
    def english_name(self) -> str:
        return str(_habits(self.code)["english_name"])

    @property
    def letters(self) -> str:
        """Every letter that a tile can hold, in lower case and in alphabetical order."""
        return str(_habits(self.code)["letters"]) + self.extra_letters

    @property
    def spelt(self) -> Mapping[str, str]:
        """The letters that take two tiles, such as the German Ö."""
        return dict(_habits(self.code).get("spelt", {}))

    @property
    def keyboard(self) -> tuple[str, ...]:
        """The rows of keys, from the top."""
        return tuple(_habits(self.code)["keyboard"])

    @property
    def vowels(self) -> str:
        return "".join(letter for letter in self.letters if letter in _VOWELS)

    @property
    def endings(self) -> tuple[str, ...]:
        """Those common enough to serve as a hint. A language need list none."""
        return tuple(_habits(self.code).get("endings", ()))

    @property
    def examples(self) -> tuple[str, ...]:
        """Four everyday words for chat's examples. The first is shown with the hint `.g.y.`."""
        return tuple(_habits(self.code)["examples"])

    @property
    def zones(self) -> tuple[str, ...]:
        """The time zones that its speakers are offered first."""
        return tuple(_habits(self.code)["zones"])

    @property
    def lengths(self) -> range:
        """The word lengths that it has lists for."""
        shortest, longest = _habits(self.code).get("lengths", (5, 5))
        return range(shortest, longest + 1)

    @property
    def knows_every_guess(self) -> bool:
        """Whether our list is the real game's. If not, an unknown guess or answer is normal."""
        return bool(_habits(self.code).get("knows_every_guess", False))

    @property
    def refuses_inflected(self) -> bool:
        """Whether the real game takes next to nothing but dictionary forms."""
        return bool(_habits(self.code).get("refuses_inflected", False))

    @property
    def slurs(self) -> frozenset[str]:
        return _labelled(self.code, "slurs")

    @property
    def avoided(self) -> frozenset[str]:
        """Names, sacred words and coarse ones: never a secret, an opener or a probe."""
        return _labelled(self.code, "avoided")

    @property
    def unsuitable(self) -> frozenset[str]:
        """Words that may be answers, but that an editor wouldn't pick or suggest."""
        return _labelled(self.code, "unsuitable")

    @property
    def not_secrets(self) -> frozenset[str]:
        """Outside English: every word labelled unfit to be a secret, even if a fair guess."""
        return self.slurs | self.avoided | self.unsuitable | _labelled(self.code, "not-secrets")

    def is_slur(self, word: str) -> bool:
        return word.lower() in self.slurs

    def mask(self, word: str) -> str:
        """A slur with all but its first letter starred out; any other word as it is."""
        return word[0] + "*" * (len(word) - 1) if self.is_slur(word) else word

    def levels(self, length: int) -> tuple[str, ...]:
        """A line for each word of this length: the word, its level, and a mark if inflected.

        Outside English, the commonest words come first.
        """
        return self.read(f"levels-{length}")

    def fold(self, typed: str) -> str:
        """As tiles: in lower case, and without accents unless they make a letter of their own."""
        if typed.isascii():
            return typed.lower()
        letters, spelt = self.letters, self.spelt
        composed = unicodedata.normalize("NFC", typed.lower())
        return "".join(
            each if each in letters else spelt.get(each) or _unaccented(each) for each in composed
        )

    def spells(self, tiles: str) -> bool:
        """Whether these are all its letters."""
        return not tiles.strip(self.letters)

    def with_letters(self, letters: Iterable[str]) -> Self:
        """The same, but with a tile for each of these letters too."""
        extra = set(letters) - set(self.letters)
        return replace(self, extra_letters=self.extra_letters + "".join(sorted(extra)))

    def read(self, name: str) -> tuple[str, ...]:
        """The lines of one of the language's lists."""
        return tuple(_text(self.code, f"{name}.txt").splitlines())


ENGLISH = Language("en")


@cache
def language_codes() -> tuple[str, ...]:
    """English first, and then every other folder of words/data/."""
    folders = (files("words") / "data").iterdir()
    codes = (folder.name for folder in folders if (folder / "language.toml").is_file())
    return tuple(sorted(codes, key=lambda code: (code != ENGLISH.code, code)))


def language_spelling(tiles: str) -> Language | None:
    """The first language that has all these letters: Russian for Cyrillic, Spanish for an Ñ."""
    languages = map(Language, language_codes())
    return next((each for each in languages if each.spells(tiles)), None)


@cache
def _habits(code: str) -> dict[str, Any]:
    return tomllib.loads(_text(code, "language.toml"))


@cache
def _labelled(code: str, name: str) -> frozenset[str]:
    if not (files("words") / "data" / code / f"{name}.txt").is_file():
        return frozenset()
    return frozenset(line for line in Language(code).read(name) if not line.startswith("#"))


def _text(code: str, file: str) -> str:
    return (files("words") / "data" / code / file).read_text("utf-8")


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return "".join(part for part in parts if not unicodedata.combining(part))
