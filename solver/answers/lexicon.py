"""A list of accepted guesses as arrays, so that a row filters all of them at once."""

import hashlib
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.errors import MalformedError
from solver.game import GREEN, GREY, YELLOW, Row
from words import UNLISTED, facts, familiar_words
from words.familiar import commonness
from words.language import ENGLISH, Language

MAX_LENGTH = 11
MAX_LETTERS = 255  # a letter is one byte, and the last value stands for a letter of no word

Mask = NDArray[np.bool_]


class Lexicon:
    """Words of one length, sorted, each known by its index. Reweighted sets share one."""

    def __init__(self, words: Iterable[str], language: Language = ENGLISH) -> None:
        self.language = language
        self.words = tuple(sorted(set(words)))
        self.length = _common_length(self.words)
        self._has_list = self.length in language.lengths
        self.index = {word: number for number, word in enumerate(self.words)}
        text = "".join(self.words)
        # The language counts because it breaks ties. English adds nothing, as its books require.
        tag = "" if language.code == ENGLISH.code else f" {language.code}"
        self.digest = hashlib.sha256(f"{self.length} {text}{tag}".encode()).digest()
        points = np.frombuffer(text.encode("utf-32-le"), dtype="<u4")
        alphabet, codes = np.unique(points, return_inverse=True)
        if len(alphabet) > MAX_LETTERS:
            raise MalformedError(f"The words use over {MAX_LETTERS} different letters.")
        self._codes = {chr(point): code for code, point in enumerate(alphabet)}
        self._counts: dict[int, NDArray[np.uint8]] = {}
        self.columns = np.ascontiguousarray(codes.reshape(-1, self.length).T, dtype=np.uint8)
        """`columns[place, word]` is the code of that word's letter."""

    @cached_property
    def obscurity(self) -> NDArray[np.int64]:
        """Lower for better-known words, which are preferred among equally good guesses."""
        known = facts(self.length, self.language.code) if self._has_list else {}
        levels = {word: 0 if of.classic else of.level for word, of in known.items()}
        return np.array([levels.get(word, UNLISTED) for word in self.words], dtype=np.int64)

    @cached_property
    def familiar(self) -> Mask:
        """Which words people know. In a list with none that we can tell, all count as known."""
        known = self.mask(familiar_words(self.length, self.language.code) if self._has_list else ())
        return known if known.any() else ~known

    @cached_property
    def rarity(self) -> NDArray[np.int64]:
        """Each word's rank: familiar words first, then by how common it is, then by `obscurity`."""
        counts = commonness(self.length, self.language) if self._has_list else {}
        heard = np.array([counts.get(word, 0) for word in self.words])
        return np.argsort(np.lexsort((self.obscurity, -heard, ~self.familiar)))

    def encode(self, word: str) -> NDArray[np.uint8]:
        """The letter codes of any word, in the list or not."""
        return np.array([self._code(letter) for letter in word], dtype=np.uint8)

    def mask(self, words: Iterable[str]) -> Mask:
        """Which of the words are among `words`."""
        chosen = np.zeros(len(self.words), dtype=np.bool_)
        chosen[[self.index[word] for word in words if word in self.index]] = True
        return chosen

    def fitting(self, row: Row) -> Mask:
        """Which words, as the answer, would give this row."""
        fits = self.obeying(row)
        exhausted = set()
        for place, (letter, tile) in enumerate(zip(row.guess, row.hint, strict=True)):
            if tile == YELLOW and letter in exhausted:
                return np.zeros_like(fits)  # yellows are given from the left
            if tile != GREEN:
                fits &= self.columns[place] != self._code(letter)
            if tile == GREY:
                exhausted.add(letter)
        lit = row.lit
        for letter in exhausted:
            fits &= self._occurrences(letter) == lit[letter]
        return fits

    def obeying(self, row: Row) -> Mask:
        """Which words hard mode allows after this row."""
        obeys = np.ones(len(self.words), dtype=np.bool_)
        for place, letter in row.greens.items():
            obeys &= self.columns[place] == self._code(letter)
        for letter, count in row.lit.items():
            obeys &= self._occurrences(letter) >= count
        return obeys

    def hints(self, guess: str, indices: NDArray[np.int32]) -> NDArray[np.int32]:
        """The code of the hint that `guess` gets from each of these words; see `spell_hint`."""
        letters = self.encode(guess)
        columns = self.columns[:, indices]
        missed = columns != letters[:, None]
        codes = np.zeros(len(indices), dtype=np.int32)
        for place, letter in enumerate(letters):
            spare = ((columns == letter) & missed).sum(axis=0)
            claimed = missed[:place][letters[:place] == letter].sum(axis=0)
            codes = codes * 3 + np.where(missed[place], spare > claimed, 2).astype(np.int32)
        return codes

    def _code(self, letter: str) -> int:
        return self._codes.get(letter, MAX_LETTERS)

    def _occurrences(self, letter: str) -> NDArray[np.uint8]:
        code = self._code(letter)
        if code not in self._counts:
            self._counts[code] = (self.columns == code).sum(axis=0, dtype=np.uint8)
        return self._counts[code]


def spell_hint(code: int, length: int) -> str:
    """A hint's code is its tiles in base 3, first tile first: grey 0, yellow 1, green 2."""
    return "".join((GREY, YELLOW, GREEN)[code // 3**power % 3] for power in range(length))[::-1]


def _common_length(words: tuple[str, ...]) -> int:
    if not words:
        raise MalformedError("An answer set needs at least one word.")
    length = len(words[0])
    for word in words:
        if not word.isalpha() or word != word.lower():
            raise MalformedError(f"A word is made of lower-case letters, unlike {word!r}.")
        if len(word) != length:
            raise MalformedError(f"{words[0].upper()} and {word.upper()} differ in length.")
    if length > MAX_LENGTH:
        raise MalformedError(f"Words have at most {MAX_LENGTH} letters, not {length}.")
    return length
