"""Cuts a message into words, the tiles of hints, and everything else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from bot.games.daily_game import WORDLE_HEADING
from bot.reading.typed.characters import SQUARES, plain
from bot.reading.typed.colour_words import without_initials, without_names
from bot.reading.typed.notation import (
    DOUBTFUL_G,
    LETTERS,
    PUNCTUATION,
    in_latin_tiles,
    is_filling,
    split_hints,
)
from words import LENGTHS
from words.language import ENGLISH, Language, language_codes
from words.lists import is_listed

USUAL_LENGTH = 5
_MOST_CHUNKS = 600
"""A whole Octordle has fewer, with every tile spaced out. More is no game, and slow to sort out."""

Kind = Literal["word", "tiles", "other"]

_OTHER_SQUARES = "🟪🟫"
_SYMBOLS = re.escape(PUNCTUATION) + SQUARES + _OTHER_SQUARES + DOUBTFUL_G
_LETTER = r"[^\W\d_]"
_SPELT_OUT = (
    rf"(?<!\S){_LETTER}(?: {_LETTER}){{3,}}(?![^\s:,])"
    # `l-e-a-r-n`, but not the hint `g-y-g-y`.
    rf"|(?<!\S)(?![{LETTERS}\W]{{7}})"
    rf"{_LETTER}([-.,/]){_LETTER}(?:\1{_LETTER}){{2,}}(?![^\s:,])"
)
_PIECE = rf"""(?x)
    (?P<other>
        https?://\S+
      | (?<!\S)[@\#/][a-z]\w+                  # a mention, a hashtag or a command
      | [a-z]+'[a-z]+                          # it's
      | \d+(?=\ (?:left|likely|words))         # a count, in the bot's own reply pasted back
      | \#?\d{{1,3}}[,/:]\d{{2,}} | \#\d{{3,}}   # 2,015 or 10:30 or #1071
      | \d+(?:st|nd|rd|th|[ap]m)\b             # 2nd or 5pm
      | (?<!\S)(?::[dp]|e\.g\.|i\.e\.)(?!\S)   # a smiley or an abbreviation
      | (?<!/)[\dx]/\d(?!/)                    # a score, and not the tiles 0/2/0/1/0
    )
  | (?: [^\W_] | [{_SYMBOLS}]
      | (?<=[gy._-])[!~\#^%$@](?=[._-]|[gy]\b) # a wrong symbol in the middle of a hint
    )+
"""
_REWRITES = (
    # A share's heading and footer.
    (WORDLE_HEADING, " "),
    (r"\bwordlebot\s+skill \d+/\d+\s+luck \d+/\d+", " "),
    # The date of a puzzle from the archive.
    (r"\b[a-z]{3,9}\.? \d{1,2}, 20\d\d\b", " "),
    # A hint that was copied as a link.
    (r"\[([^\]\s]{4,11})\]\(https?://\1/?\)", r"\1"),
    (rf"https?://([{LETTERS}\d._-]{{4,11}})/?(?!\S)", r"\1"),
    # An arrow, `guess 1:` and `2)`, but not the end of `(0 2 0 1 2)`.
    (r"[-=—–]{1,3}>", " "),
    (r"\b(?:guess|row|try|word) ?#?\d[:.)](?=\s)", " "),
    (r"(?<!\S)(?<! \d )(?<!\d, )\(?[1-9][:)]", " "),
    # `learn all grey`, only on a line of its own, where it is no remark.
    (r"(?m)^([a-z]{5}):? (?:is |was )?all gr[ae]y\W*?$", r"\1 bbbbb"),
    # A word and its hint with nothing between them: `learnbgbyb`.
    (rf"\b([a-z]{{5}})(?<![{LETTERS}]{{5}})([{LETTERS}]{{5}})\b", r"\1 \2"),
)


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    line: int
    place: int
    """Its index among the message's tokens."""


@lru_cache(maxsize=16)  # Routing and each reader ask about the same message.
def tokenise(text: str, language: Language = ENGLISH) -> tuple[Token, ...]:
    """The tokens of `text`, as `language`'s tiles. A "tiles" token is one hint, right or wrong."""
    tidied = without_initials(_tidied(text, language), language, language)
    lines = [list(_pieces(line, language)) for line in tidied.split("\n")]
    if sum(kind == "tiles" for line in lines for kind, _ in line) > _MOST_CHUNKS:
        return ()
    word_lengths = [len(piece) for line in lines for kind, piece in line if kind == "word"]
    lengths = sorted({n for n in word_lengths if n in LENGTHS}, key=lambda n: n != USUAL_LENGTH)
    lengths.append(USUAL_LENGTH)
    tokens: list[Token] = []
    for number, line in enumerate(lines):
        for kind, piece in _with_whole_hints(line, lengths):
            tokens.append(Token(kind, piece, number, len(tokens)))
    return tuple(tokens)


def _tidied(text: str, language: Language) -> str:
    kept = () if text.isascii() else {*language.letters, *language.spelt, *_all_alphabets()}
    text = re.sub(_SPELT_OUT, _unspaced, plain(text, kept).lower())
    if not text.isascii():
        text = re.sub(f"{_LETTER}+", lambda word: as_tiles(word[0], language), in_latin_tiles(text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return without_names(text)


def as_tiles(word: str, language: Language) -> str:
    """`word` folded, unless that would hide that it is in another language.

    In English SEÑOR is SENOR, but NIÑOS stays as it is.
    """
    folded = language.fold(word)
    foreign = (set(word.lower()) & _all_alphabets()) - set(language.letters)
    return word.lower() if foreign and not is_listed(folded, language) else folded


@cache
def _all_alphabets() -> frozenset[str]:
    return frozenset(letter for code in language_codes() for letter in Language(code).letters)


def _unspaced(letters: re.Match[str]) -> str:
    return letters[0][::2]


def _pieces(line: str, language: Language) -> Iterator[tuple[Kind, str]]:
    """Words and chunks of tiles. Any other punctuation only separates them."""
    for match in re.finditer(_PIECE, line):
        if match["other"]:
            yield "other", match[0]
        elif match[0].isalpha():
            yield "tiles" if _spells_tiles(match[0], language) else "word", match[0]
        else:
            yield from _unglued(match[0], language)


def _unglued(piece: str, language: Language) -> Iterator[tuple[Kind, str]]:
    """Splits the likes of `learn.g.y.` and `ok...`, but leaves `.g.z.` whole."""
    short_word = re.fullmatch(r"([^\W\d_]{2,3})[.?]+", piece)
    if short_word and short_word[1].strip(LETTERS):
        yield "word", short_word[1]
        return
    start = 0
    for letters in re.finditer(r"[^\W\d_]{4,}", piece):
        if not _spells_tiles(letters[0], language):
            if before := piece[start : letters.start()]:
                yield "tiles", before
            yield "word", letters[0]
            start = letters.end()
    rest = piece[start:]
    if rest and not (start and set(rest) == {"?"}):
        yield "tiles", rest


def _spells_tiles(letters: str, language: Language) -> bool:
    """Whether `letters` are meant as a hint, even in a notation that we don't accept."""
    strangers = set(letters) - set(LETTERS)
    if not strangers:
        return letters != "by"
    if len(letters) == 1:
        return letters.isascii() and letters not in "ai"
    if len(letters) not in LENGTHS or not letters.isascii():
        return False
    if set(letters) <= set("ymn"):
        return True
    # `bgbzb` and `ogoyo` are hints gone wrong, while BOGGY and GYPPY are words.
    if len(strangers) > 1 or strangers & set("aeiu") or set(letters).isdisjoint("gy"):
        return False
    return not is_listed(letters, language)


def _with_whole_hints(
    pieces: list[tuple[Kind, str]], lengths: list[int]
) -> Iterator[tuple[Kind, str]]:
    """Regroups each run of chunks into whole hints, and drops bullets and full stops."""
    for kind, run in groupby(pieces, key=lambda piece: piece[0]):
        chunks = [text for _, text in run]
        if kind != "tiles":
            yield from ((kind, text) for text in chunks)
            continue
        for tiles in split_hints(chunks, lengths):
            if _is_a_hint(tiles):
                yield "tiles", tiles
            elif not is_filling(tiles):
                yield "other", tiles


def _is_a_hint(tiles: str) -> bool:
    """Whether `tiles` are meant as a hint, and not as a number or an abbreviation."""
    if is_filling(tiles):
        return False
    if re.fullmatch(r"[\d.]+", tiles) and re.search(r"[4-9]", tiles):
        return len(tiles) == USUAL_LENGTH and len(re.findall(r"[4-9]", tiles)) == 1
    if len(tiles) < 4:
        return not tiles.strip("gy" + PUNCTUATION + SQUARES)
    # Two kinds of strange letter side by side make a word, as in `b-day`.
    strangers = re.findall(rf"[^\W\d_{LETTERS}]+", tiles)
    return set(tiles) <= set("ymn") or all(len(set(letters)) == 1 for letters in strangers)
