"""Reads what people say besides rows: questions, that they got it, thanks and small talk."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bot.locales import current
from bot.reading.patterns import BLANK, Pattern
from bot.reading.phrases import COURTESIES, ENDINGS, PHRASES, REQUESTS, Meaning
from words import LENGTHS
from words.language import Language

_EMOJI = {
    **dict.fromkeys("👍👌👏🎉🥳🔥❤😀😁😂😅😊🙂😎😢😭", Meaning.SMALL_TALK),
    "🙏": Meaning.THANKS,
}
_BLANKS: dict[str, Callable[[str], bool]] = {
    "{word}": str.isalpha,
    "{guess}": lambda token: token.isalpha() and len(token) in LENGTHS,
    "{number}": str.isdecimal,
    "{letter}": lambda token: token.isalpha() and len(token) == 1,
}
_LONGEST = 100
_MOST_WORDS = 20


@dataclass(frozen=True, slots=True)
class Remark:
    meanings: frozenset[Meaning]
    blanks: tuple[tuple[Meaning, str], ...] = ()
    """What filled each phrase's blanks, as typed but in lower case."""
    whole: bool = True
    """False if the message goes on with something else, as in `thanks for the help`."""

    @property
    def request(self) -> Meaning | None:
        """What it asks for, unless it tells how a game ended."""
        asked = (each for each in REQUESTS if each in self.meanings)
        return None if self.meanings & ENDINGS else next(asked, None)

    @property
    def word(self) -> str | None:
        """The word that is asked about, or said to be the answer."""
        return next(filter(str.isalpha, self._filled), None)

    @property
    def guesses(self) -> int | None:
        return next(map(int, filter(str.isdecimal, self._filled)), None)

    @property
    def _filled(self) -> list[str]:
        wanted = {self.request} if self.request else ENDINGS
        return [text for meaning, text in self.blanks if meaning in wanted]


class _Part(NamedTuple):
    """One word of a phrase."""

    words: frozenset[str]
    stems: tuple[str, ...]
    is_optional: bool


class _Match(NamedTuple):
    length: int
    exactness: int
    """How many of its words the phrase spells out."""
    blanks: tuple[str, ...]


class _Parse(NamedTuple):
    exactness: int = 0
    meanings: frozenset[Meaning] = frozenset()
    blanks: tuple[tuple[Meaning, str], ...] = ()


def read_remark(text: str) -> Remark | None:
    """One or more known phrases in a row, such as `Got it, thanks! It was STOKE`."""
    tokens = re.findall(r"[^\W_]+", _joined(text)) if len(text) <= _LONGEST else None
    if tokens is None or len(tokens) > _MOST_WORDS:
        return None
    if not tokens:
        found = [_EMOJI[each] for each in text if each in _EMOJI]
        return Remark(frozenset(found)) if found else None
    parses = _parses(tokens)
    whole = (parse for _, parse in sorted(parses[-1].items()) if parse.meanings)
    _, meanings, blanks = next(whole, _Parse())
    # `got it wrong` is no win and `I lost my streak` no loss, but `thanks a lot` is still thanks.
    is_mixed = meanings & ENDINGS and meanings - ENDINGS - COURTESIES
    if not meanings or (is_mixed and not re.search(r"[,.!;\n]\s*\w", text)):
        begun = {each for at in parses for parse in at.values() for each in parse.meanings}
        courtesies = frozenset(begun & {Meaning.THANKS, Meaning.GREETING})
        return Remark(courtesies, whole=False) if courtesies else None
    if meanings - COURTESIES == {Meaning.ANSWER} and text.rstrip("! ").endswith("?"):
        return Remark(frozenset({Meaning.FITS}), tuple((Meaning.FITS, each) for _, each in blanks))
    return Remark(meanings, blanks)


def pattern_in(remark: Remark, language: Language, length: int) -> Pattern:
    """From the likes of "starting with s, with an e"."""

    def given(meaning: Meaning) -> tuple[str, ...]:
        return tuple(language.fold(each) for named, each in remark.blanks if named is meaning)

    start, end = "".join(given(Meaning.STARTING)), "".join(given(Meaning.ENDING))
    places = start + BLANK * (length - len(start) - len(end)) + end
    return Pattern(places, given(Meaning.WITH), "".join(given(Meaning.WITHOUT)))


def _parses(tokens: Sequence[str]) -> list[dict[int, _Parse]]:
    """For each length of opening, its most exact parse by the count of phrases that aren't filler.

    So `that was it` names no word, and `does it have a double letter` doesn't ask about an A.
    """
    phrases = _phrases(tuple(map(current().messages.gettext, PHRASES.values())))
    parses: list[dict[int, _Parse]] = [{0: _Parse()}, *({} for _ in tokens)]
    for start in filter(parses.__getitem__, range(len(tokens))):
        rest = tokens[start:]
        found = [(meaning, each) for meaning, parts in phrases for each in _matches(parts, rest)]
        for (meaning, match), (count, before) in product(found, parses[start].items()):
            meant = {meaning} - {Meaning.FILLER}
            blanks = before.blanks + tuple((meaning, each) for each in match.blanks)
            parse = _Parse(before.exactness + match.exactness, before.meanings | meant, blanks)
            rivals, key = parses[start + match.length], count + len(meant)
            if match.exactness and parse.exactness > rivals.get(key, _Parse()).exactness:
                rivals[key] = parse
    return parses


def _matches(parts: Sequence[_Part], tokens: Sequence[str]) -> Iterator[_Match]:
    """Every way in which the tokens begin with these parts."""
    if not parts:
        yield _Match(0, 0, ())
        return
    part, rest = parts[0], parts[1:]
    steps = [_Match(0, 0, ())] if part.is_optional else []
    if part.stems == ("",):
        steps = [_Match(length, 0, ()) for length in range(len(tokens) + 1)]
    elif tokens and (_bare(tokens[0]) in part.words or _bare(tokens[0]).startswith(part.stems)):
        steps.append(_Match(1, 1, ()))
    elif tokens and any(_BLANKS[blank](tokens[0]) for blank in part.words & _BLANKS.keys()):
        steps.append(_Match(1, 0, (tokens[0],)))
    for step in steps:
        for length, exactness, blanks in _matches(rest, tokens[step.length :]):
            yield _Match(step.length + length, step.exactness + exactness, step.blanks + blanks)


@lru_cache(maxsize=16)
def _phrases(translations: tuple[str, ...]) -> list[tuple[Meaning, tuple[_Part, ...]]]:
    return [
        (meaning, tuple(map(_part, re.findall(r"[\w{}()/*]+", _bare(_joined(phrase))))))
        for (meaning, english), translation in zip(PHRASES.items(), translations, strict=True)
        for phrase in dict.fromkeys(f"{english}|{translation}".split("|"))
    ]


def _part(written: str) -> _Part:
    choices = written.strip("()").split("/")
    stems = tuple(each.removesuffix("*") for each in choices if each.endswith("*"))
    return _Part(frozenset(choices), stems, written.startswith("("))


def _joined(text: str) -> str:
    return re.sub("['\u2019]", "", unicodedata.normalize("NFC", text.lower()))


@lru_cache(maxsize=256)
def _bare(token: str) -> str:
    """Without accents, and with `yesss` as `yes`."""
    parts = unicodedata.normalize("NFD", token)
    return re.sub(r"(.)\1{2,}", r"\1", "".join(p for p in parts if not unicodedata.combining(p)))
