"""Reads what people say besides rows: that they got it, that they lost, thanks and small talk."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from bot.locales import N_, current


class Meaning(Enum):
    SOLVED = auto()
    LOST = auto()
    ANSWER = auto()
    THANKS = auto()
    GREETING = auto()
    SMALL_TALK = auto()
    HINT = auto()
    UNDO = auto()
    HELP = auto()


# Each message lists alternatives between bars. A translation gives as many as its language has,
# and English is understood beside them. Case, accents and punctuation don't matter.
_PHRASES = {
    Meaning.SOLVED: N_(
        "got it|i got it|solved|solved it|i solved it|i won|won|i did it|did it|found it|"
        "i found it|nailed it|that was it|that's it|that worked|it worked|all green|"
        "got it in {number}|i got it in {number}|solved in {number}|solved it in {number}|"
        "i solved it in {number}|won in {number}|i won in {number}|done in {number}|"
        "got it with {word}|solved with {word}|solved it with {word}"
    ),
    Meaning.LOST: N_("i lost|lost|lost it|i failed|failed|out of guesses|ran out of guesses"),
    Meaning.ANSWER: N_(
        "it was {word}|it's {word}|it is {word}|the word was {word}|the word is {word}|"
        "the answer was {word}|the answer is {word}|answer was {word}|{word} it is|{word} was it|"
        "{word} was the word|{word} was the answer"
    ),
    Meaning.THANKS: N_("thanks|thank you|thank u|thankyou|thanx|thx|ty|tysm|cheers|many thanks|ta"),
    Meaning.GREETING: N_(
        "hi|hello|hey|hiya|howdy|yo|good morning|morning|good afternoon|good evening"
    ),
    Meaning.SMALL_TALK: N_(
        "ok|okay|k|kk|yes|yeah|yep|yay|no|nope|sure|cool|nice|nice one|great|good|good bot|perfect|"
        "awesome|amazing|brilliant|wow|oh|ah|ugh|oops|phew|hmm|lol|haha|hahaha|gg|good game|"
        "done|well done|finally|i see|will do|never mind|sorry|bye|goodbye|good night|see you|"
        "see you tomorrow|how are you|that was hard|that was easy|that was close|that was fun"
    ),
    Meaning.HINT: N_(
        "hint|a hint|hint please|another hint|give me a hint|clue|give me a clue|i'm stuck"
    ),
    Meaning.UNDO: N_("undo|go back"),
    Meaning.HELP: N_("help|help me|how does this work|how does it work|what can you do"),
}
_EMOJI = {
    **dict.fromkeys("👍👌👏🎉🥳🔥❤😀😁😂😅😊🙂😎😢😭", Meaning.SMALL_TALK),
    "🙏": Meaning.THANKS,
}
_WORD, _NUMBER = "{word}", "{number}"
_LONGEST = 100

Phrase = tuple[Meaning, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Remark:
    meanings: frozenset[Meaning]
    word: str | None = None
    """What the answer is said to be, as typed but in lower case."""
    guesses: int | None = None
    whole: bool = True
    """False if the message goes on with something else, as in `thanks for the help`."""


def read_remark(text: str) -> Remark | None:
    """One or more known phrases in a row, such as `Got it, thanks! It was STOKE`."""
    if len(text) > _LONGEST:
        return None
    tokens = _tokens(text)
    if not tokens:
        found = [_EMOJI[each] for each in text if each in _EMOJI]
        return Remark(frozenset(found)) if found else None
    phrases = _phrases(tuple(map(current().messages.gettext, _PHRASES.values())))
    meanings, slots = set(), dict[str, str]()
    while phrase := next((each for each in phrases if _begins(tokens, each[1])), None):
        meaning, parts = phrase
        meanings.add(meaning)
        slots.update(zip(parts, tokens, strict=False))
        tokens = tokens[len(parts) :]
    if tokens:  # `got it wrong` is no win, but `thanks a lot` is still thanks
        courtesies = frozenset(meanings & {Meaning.THANKS, Meaning.GREETING})
        return Remark(courtesies, whole=False) if courtesies else None
    guesses = int(slots[_NUMBER]) if _NUMBER in slots else None
    return Remark(frozenset(meanings), slots.get(_WORD), guesses)


@lru_cache(maxsize=16)
def _phrases(translations: tuple[str, ...]) -> list[Phrase]:
    """The longest first, and of those the ones with no blank: `that was it` names no word."""

    def listed() -> Iterator[Phrase]:
        for (meaning, english), translation in zip(_PHRASES.items(), translations, strict=True):
            for phrase in f"{english}|{translation}".split("|"):
                if parts := tuple(map(_bare, _tokens(phrase))):
                    yield meaning, parts

    return sorted(dict.fromkeys(listed()), key=lambda each: (-len(each[1]), _WORD in each[1]))


def _begins(tokens: Sequence[str], parts: Sequence[str]) -> bool:
    def matches(token: str, part: str) -> bool:
        if part == _NUMBER:
            return token.isdecimal()
        return token.isalpha() if part == _WORD else _bare(token) == part

    return len(tokens) >= len(parts) and all(map(matches, tokens, parts))


def _tokens(text: str) -> list[str]:
    joined = re.sub("['\u2019]", "", unicodedata.normalize("NFC", text.lower()))
    return re.findall(r"\{\w+\}|[^\W_]+", joined)


@lru_cache(maxsize=256)
def _bare(token: str) -> str:
    """Without accents, and with `yesss` as `yes`."""
    parts = unicodedata.normalize("NFD", token)
    return re.sub(r"(.)\1{2,}", r"\1", "".join(p for p in parts if not unicodedata.combining(p)))
