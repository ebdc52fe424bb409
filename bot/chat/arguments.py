"""A word or a time typed after a command."""

import re
from datetime import time

from bot.chat.errors import ErrorReply
from bot.chat.widgets import text
from bot.games.variant import Variant
from bot.locales import N_, _, ngettext
from bot.reading.places import CLOCK
from bot.reading.text import Problem, Words, read
from bot.services.refusal import Refusal
from words.language import ENGLISH, Language

ANY_LENGTH = range(1, 40)
"""Read words of any length, so that an error can name it."""
OFF = N_("off|stop|no|never")


def lone_word(typed: str, language: Language) -> str | None:
    """For where a word is expected. There, `bobyy` is a misspelling and not a faulty hint."""
    match read(typed, (), ANY_LENGTH, language):
        case Words([word]):
            return word
        case Problem() if letters := re.fullmatch(r"\s*([A-Za-z]{1,39})[\s!]*", typed):
            return letters[1].lower()
    return None


def one_word(typed: str, language: Language, example: str) -> str:
    """Any run of letters. `example` is a whole command that would work."""
    if word := lone_word(typed, language):
        return word
    if not typed.isascii() and isinstance(
        problem := read(typed, (), ANY_LENGTH, language), Problem
    ):
        raise Refusal(problem)
    raise ErrorReply(
        _("Give me one word, like {example}.", example=text.code(example)), public=True
    )


def accepted_word(typed: str, variant: Variant, example: str) -> str:
    """A word of the variant's language, of any length that it has a list for."""
    word, lengths = one_word(typed, variant.language, example), variant.lengths
    if len(word) not in lengths and len(lengths) == 1:
        cause = text.wrong_length(word, lengths[0])
    elif len(word) not in lengths:
        cause = ngettext(
            "{word} has {count} letter, and I know words of {shortest} to {longest}.",
            "{word} has {count} letters, and I know words of {shortest} to {longest}.",
            len(word),
            word=text.word(word),
            shortest=min(lengths),
            longest=max(lengths),
        )
    elif word not in variant.for_word(word).words:
        cause = text.not_listed([word])
    else:
        return word
    remedy = _("This would work: {example}", example=text.code(example))
    raise ErrorReply(text.sentences(cause, remedy))


def is_one_of(typed: str, keywords: str) -> bool:
    """`keywords` lists alternatives between bars, which count in English and as translated."""
    return ENGLISH.fold(typed.strip()) in ENGLISH.fold(f"{keywords}|{_(keywords)}").split("|")


def time_or_off(typed: str, complaint: str) -> time | None:
    """`8`, `08:30`, `8.30pm`, `20 Uhr` and the like; None for `off`."""
    if is_one_of(typed, OFF):
        return None
    if match := CLOCK.fullmatch("".join(typed.lower().split())):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            return time(hour % 12 + 12 * (half == "p"), minute)
        if not half and hour < 24:
            return time(hour, minute)
    raise ErrorReply(complaint, public=True)
