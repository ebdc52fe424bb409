"""The options that several commands share, each declared once."""

import inspect
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

import words
from bot.chat.widgets.problems import describe
from bot.cli.console import InputError, counted, note
from bot.cli.stored import todays_answers
from bot.reading.reasons import Reason, WrongAlphabet
from bot.reading.typed.tokens import as_tiles
from solver import ANSWER_SETS, AnswerSet, Boards, Rules, answer_set
from solver.answers.dictionary import read_dictionary
from solver.answers.shipped import language_named
from solver.boards import MAX_BOARDS, guesses_allowed
from words.language import ENGLISH, Language, language_codes, language_spelling

Json = Annotated[bool, typer.Option("--json", help="Write JSON, one result a line.")]
Guesses = Annotated[int, typer.Option("--guesses", metavar="N", help="Guesses allowed.")]
GuessesIfGiven = Annotated[
    int | None,
    typer.Option("--guesses", metavar="N", help="Guesses allowed. Default: boards + 5."),
]
BoardCount = Annotated[
    int,
    typer.Option("--boards", min=1, max=MAX_BOARDS, metavar="N", help="Boards played at once."),
]
Hard = Annotated[
    bool, typer.Option("--hard", "-d", help="Hard mode: greens stay and yellows are reused.")
]
Familiar = Annotated[
    bool, typer.Option("--familiar", help="Advise as chat does, in words that people know.")
]
Seed = Annotated[int | None, typer.Option(metavar="S", help="Makes random choices repeatable.")]


def one_of(names: tuple[str, ...]) -> Callable[[str], list[str]]:
    """Shell completion for an option that takes one of `names`."""

    def complete(incomplete: str) -> list[str]:
        return [name for name in names if name.startswith(incomplete)]

    return complete


LanguageCode = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="CODE",
        help=f"The words' language: {', '.join(language_codes())}.",
        autocompletion=one_of(language_codes()),
    ),
]


def clean_word(text: str, language: Language) -> str:
    """The tiles of a word as it was typed or pasted, without its quotes or comma."""
    word = as_tiles(unicodedata.normalize("NFC", text.strip(" \t\r\n,;'\"“”‘’`")), language)
    if not word.isalpha():
        raise InputError(f"A word is made of letters, unlike {text[:30]!r}.")
    if not language.spells(word):
        raise unreadable(WrongAlphabet(language, language_spelling(word)))
    return word


def unreadable(reason: Reason) -> InputError:
    if isinstance(reason, WrongAlphabet) and reason.found:
        return InputError(
            f"This game has {reason.expected.english_name} letters only. "
            f"For {reason.found.english_name}, give --language {reason.found.code}."
        )
    return InputError(describe(reason))


@dataclass(frozen=True)
class GameOptions:
    """Which words and which rules."""

    answers: Annotated[
        str | None,
        typer.Option(
            metavar="SET",
            help=f"{', '.join(ANSWER_SETS)}. Advice defaults to daily, and all else to common.",
            autocompletion=one_of(ANSWER_SETS),
        ),
    ] = None
    hard: Hard = False
    familiar: Familiar = False
    candidates_only: Annotated[
        bool, typer.Option("--candidates-only", help="Every guess must be a possible answer.")
    ] = False
    length: Annotated[int | None, typer.Option(metavar="N", help="Letters, 4 to 11.")] = None
    limit: GuessesIfGiven = None
    language: LanguageCode = None
    dictionary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play with this word list, up to 16 MB.")
    ] = None

    def start(self, count: int = 1, default: str = "common", length: int | None = None) -> Boards:
        """The empty boards. `length`, that of the words given, applies without `--length`."""
        allowed = guesses_allowed(count) if self.limit is None else self.limit
        rules = Rules(self.hard, allowed, self.candidates_only, self.familiar)
        if count > 1:  # The daily puzzle's history says nothing of their answers.
            default = "common"
        answers = self._answers(default, length if self.length is None else self.length)
        return Boards.start(answers, count, rules)

    def start_against(self, count: int, answer: str | None) -> tuple[Boards, tuple[str, ...]]:
        """The empty boards, and the answers that `--answer` fixes, if any."""
        if answer is None:
            return self.start(count), ()
        answers = tuple(self.words(answer))
        start = self.start(count, length=len(answers[0]))
        start.check_answers(answers)
        return start, answers

    def alphabet(self, typed: str) -> Language:
        """What to read `typed` in, before there is a board. A dictionary may have any letters."""
        if self.language is not None:
            return language_named(self.language)
        letters = filter(str.isalpha, unicodedata.normalize("NFC", typed.lower()))
        return ENGLISH if self.dictionary is None else ENGLISH.with_letters(letters)

    def word(self, typed: str) -> str:
        return clean_word(typed, self.alphabet(typed))

    def words(self, typed: str) -> list[str]:
        """One or more, between spaces or commas."""
        return [self.word(word) for word in typed.replace(",", " ").split() or [""]]

    def _answers(self, default: str, length: int | None) -> AnswerSet:
        if length is not None and length not in words.LENGTHS:
            shortest, longest = words.LENGTHS[0], words.LENGTHS[-1]
            raise InputError(f"Words have {shortest} to {longest} letters, not {length}.")
        if self.dictionary is not None:
            if self.answers is not None:
                raise InputError("Give --answers or --dictionary, not both.")
            return _dictionary(self.dictionary, length, self.language)
        name, length = (self.answers or default).lower(), length or words.NYT_LENGTH
        language = language_named(self.language or ENGLISH.code)
        is_todays = name == "daily" and length == words.NYT_LENGTH and language == ENGLISH
        return todays_answers() if is_todays else answer_set(name, length, language.code)


def _dictionary(path: Path, length: int | None, language: str | None) -> AnswerSet:
    dictionary = read_dictionary(path, length, language)
    answers, skipped = dictionary.answers, dictionary.skipped
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in skipped.items())
    note(
        f"{path.name}: kept {counted(len(answers.words), 'word')} of {answers.length} letters, "
        f"skipped {sum(skipped.values()):,}" + (f" ({reasons})." if skipped else ".")
    )
    return answers


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Lets a command take a dataclass, such as `GameOptions`, whose fields become options."""
    groups: dict[str, Any] = {}
    flat: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flat += inspect.signature(groups[name]).parameters.values()
        else:
            flat.append(parameter)

    @wraps(command)
    def regrouped(**values: Any) -> None:
        for name, group in groups.items():
            fields = inspect.signature(group).parameters
            values[name] = group(**{field: values.pop(field) for field in fields})
        command(**values)

    keywords = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in flat]
    regrouped.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    regrouped.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return regrouped
