"""Books: advice searched in advance, kept in words/books/.

A book's file is named for the words, weights and rules that it was searched with, so one that
doesn't match is never opened.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import words
from solver.advice import Advice
from solver.answers.answer_set import AnswerSet
from solver.answers.shipped import answer_set
from solver.game import Row, Rules
from solver.position import Position
from words.language import ENGLISH

FOLDER = Path(words.__file__).parent / "books"


@dataclass(frozen=True)
class Record:
    """How the solver does against the words that `wordler bench` plays."""

    distribution: Mapping[int, int]
    """How many games took each number of guesses. Those past the limit are losses."""
    limit: int = 6

    @property
    def games(self) -> int:
        return sum(self.distribution.values())

    @property
    def wins(self) -> int:
        return sum(games for guesses, games in self.distribution.items() if guesses <= self.limit)

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in self.distribution.items())

    @property
    def mean(self) -> float:
        return self.total / self.games


@dataclass(frozen=True)
class Book:
    advice: Mapping[str, Advice] = field(default_factory=dict)
    """By `path`."""
    record: Record | None = None

    def look_up(self, position: Position) -> Advice | None:
        """Once a word is refused, only the opener is looked up, and only if it is still legal."""
        advice = self.advice.get(path(position.rows))
        if advice is None or not position.refused:
            return advice
        if position.rows or {advice.guess, advice.best_candidate} & position.refused:
            return None
        return replace(advice, remaining=position.remaining, proven=False)

    def save(self, start: Position, folder: Path = FOLDER) -> Path:
        """Write the book, one position a line, in place of the one for the same game."""
        record = json.dumps(self.record and dict(sorted(self.record.distribution.items())))
        entries = ",\n".join(
            f"{json.dumps(rows)}: {json.dumps(_fields(advice))}"
            for rows, advice in sorted(self.advice.items())
        )
        folder.mkdir(parents=True, exist_ok=True)
        earlier = _files(start.answers, start.rules, folder)
        file = earlier[0] if earlier else folder / _file_name(start.answers, start.rules)
        unfinished = file.with_suffix(".part")
        text = f'{{"record": {record}, "advice": {{\n{entries}\n}}}}\n'
        unfinished.write_text(text, encoding="utf-8", newline="\n")
        unfinished.replace(file)
        load_book.cache_clear()
        return file


def path(rows: tuple[Row, ...]) -> str:
    return " ".join(f"{row.guess} {row.hint}" for row in rows)


@lru_cache(maxsize=32)
def load_book(answers: AnswerSet, rules: Rules, folder: Path = FOLDER) -> Book:
    """The book for this game; an empty one if there is none, or if it is damaged."""
    for file in _files(answers, rules, folder):
        try:
            return _parse(file.read_text(encoding="utf-8"), rules)
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            continue
    return Book()


def record(hard: bool = False, familiar: bool = False, language: str = "en") -> Record:
    """The solver's record on `common`, as measured when its book was built."""
    found = load_book(answer_set(language=language), Rules(hard, familiar=familiar)).record
    if found is None:
        raise FileNotFoundError("The book for `common` is missing: run `wordler book`.")
    return found


def _parse(text: str, rules: Rules) -> Book:
    content = json.loads(text)
    counts = {int(guesses): games for guesses, games in (content["record"] or {}).items()}
    advice = {rows: Advice(*fields) for rows, fields in content["advice"].items()}
    return Book(advice, Record(counts, rules.guesses) if counts else None)


def _fields(advice: Advice) -> tuple[object, ...]:
    return advice.guess, advice.remaining, advice.expected, advice.proven, advice.best_candidate


def _files(answers: AnswerSet, rules: Rules, folder: Path) -> list[Path]:
    """Only the key counts: the rest of a file's name is for people."""
    return sorted(folder.glob(f"*-{game_key(answers, rules)}.json"))


def _file_name(answers: AnswerSet, rules: Rules) -> str:
    name = "".join(filter(str.isalnum, answers.name))
    mode = ("hard" if rules.hard else "normal") + ("-familiar" if rules.familiar else "")
    if answers.language.code != ENGLISH.code:
        name = f"{answers.language.code}-{name}"
    return f"{name}-{answers.length}-{mode}-{game_key(answers, rules)}.json"


def game_key(answers: AnswerSet, rules: Rules) -> str:
    """A hash of the words, weights and rules."""
    game = f"{answers.fingerprint} {rules.hard:d} {rules.guesses} {rules.candidates_only:d}"
    vocabulary = answers.lexicon.familiar.tobytes() if rules.familiar else b""
    return hashlib.sha256(game.encode() + vocabulary).hexdigest()[:12]
