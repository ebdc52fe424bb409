"""A word typed after a command."""

from bot.context import Refusal
from bot.reading.text import Problem, Words, read
from bot.views import text
from bot.wording import counted
from solver import answer_set
from words import LENGTHS

ANY_LENGTH = range(1, 40)
"""Read words of any length, so that a refusal can name it."""


def one_word(typed: str, example: str) -> str:
    """Any run of letters. `example` is a whole command that would work."""
    match read(typed, lengths=ANY_LENGTH):
        case Words([word]):
            return word
        case Problem(message) if not typed.isascii():
            raise Refusal(text.escape(message))
    raise Refusal(f"Give me one word, like <code>{example}</code>.", public=True)


def accepted_word(typed: str, example: str) -> str:
    """A word from the list of its length."""
    word = one_word(typed, example)
    if len(word) not in LENGTHS:
        cause = (
            f"has {counted(len(word), 'letter')}, "
            f"and I know words of {min(LENGTHS)} to {max(LENGTHS)}"
        )
    elif word not in answer_set("common", len(word)):
        cause = "is not in my word list"
    else:
        return word
    raise Refusal(f"{text.word(word)} {cause}. This would work: <code>{example}</code>")
