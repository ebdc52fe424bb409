"""Telling from a message that its guesses are in another language than was expected."""

from collections.abc import Sequence

from bot.messages.events import Entity
from bot.reading.board_rows import several_hints, turns_in
from bot.reading.reasons import WrongAlphabet
from bot.reading.text import Problem, Rows, Words, read
from words.language import Language
from words.lists import is_listed


def other_language(
    text: str, entities: Sequence[Entity], expected: Language, own: Language
) -> Language | None:
    """The language to read it in, if `expected` can't. `own` is the sender's, and is tried first.

    A row may hold any guess in its alphabet. Anything else must be real words, or it is chatter.
    """
    if text.isascii() and expected.letters[0].isascii():
        return None
    reading = read(text, entities, language=expected)
    if not isinstance(reading, Problem):
        return None
    if isinstance(shared := turns_in(text, language=expected), Problem):
        found = shared.reason.found if isinstance(shared.reason, WrongAlphabet) else None
        if found and several_hints(text, entities, found):
            return found
    by_alphabet = reading.reason.found if isinstance(reading.reason, WrongAlphabet) else None
    for language in filter(None, (own, by_alphabet)):
        match read(text, entities, language=language):
            case Rows(rows) if by_alphabet or all(is_listed(row.guess, language) for row in rows):
                return language
            case Words(words) if all(is_listed(word, language) for word in words):
                return language
    return None
