"""The rows that a person enters from a game played elsewhere, for one word or up to eight."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import JSON, Dialect, Index, String, TypeDecorator, false, func, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.games.turns import Turn, rows_of
from bot.games.variant import Answers, Variant
from bot.store.base import Base, new_id, refers_to
from bot.store.db.work import Work
from solver import Row
from words import NYT_LENGTH
from words.language import Language

Status = Literal["open", "won", "lost"]
"""A board that is abandoned stays open, and doesn't count as lost."""

EXTRA_ROWS = 6
"""How far past the usual limit a game may go, since other sites allow more guesses."""


class TurnList(TypeDecorator[tuple[Turn, ...]]):
    """Each turn is stored as [guess, its hints with spaces between, messages]."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: tuple[Turn, ...] | None, dialect: Dialect) -> Any:
        return [[guess, " ".join(hints), messages] for guess, hints, messages in value or ()]

    def process_result_value(self, value: Any, dialect: Dialect) -> tuple[Turn, ...]:
        return tuple(Turn(guess, tuple(hints.split()), sent) for guess, hints, sent in value)


class Board(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "boards"
    __table_args__ = (Index("ix_boards_person_id", "person_id", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default_factory=new_id)
    person_id: Mapped[int] = mapped_column(refers_to("people.id"))
    started_at: Mapped[datetime]
    touched_at: Mapped[datetime]
    day: Mapped[date]
    """The puzzle's date: our best guess, until a share settles it."""
    shared: Mapped[bool] = mapped_column(default=False)
    pictured: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its last rows came from a screenshot, which may be of any day's puzzle."""
    follows_id: Mapped[int | None] = mapped_column(default=None)
    """The unfinished board that a new day left for this one, which it may yet prove to be."""

    count: Mapped[int] = mapped_column(default=1, server_default="1")
    """How many words are sought, as far as we know: 4 in Quordle."""
    unseen: Mapped[int] = mapped_column(default=0, server_default="0")
    """How many more we take the game to have, which its screenshots didn't show."""
    length: Mapped[int] = mapped_column(default=NYT_LENGTH, server_default=str(NYT_LENGTH))
    """Of its words, until a first row shows it."""
    answers: Mapped[Answers] = mapped_column(String)
    history_cutoff: Mapped[date | None] = mapped_column(default=None)
    history_revision: Mapped[int] = mapped_column(default=0)
    """With the cut-off, fixes the past answers that `daily` uses, so advice is steady in a game."""
    hard: Mapped[bool]
    language: Mapped[str] = mapped_column(default="en", server_default="en")
    turns: Mapped[tuple[Turn, ...]] = mapped_column("entries", TurnList, default=())
    refused: Mapped[list[str]] = mapped_column(JSON, default_factory=list)

    status: Mapped[Status] = mapped_column(String, default="open")
    guesses: Mapped[int] = mapped_column("turns", default=0)
    """More than its turns, if it was closed without them."""
    revision: Mapped[int] = mapped_column(default=0)
    """Goes up whenever the advice may change, which makes older buttons stale."""
    suggestion: Mapped[str | None] = mapped_column(default=None)
    """The word last shown as advice, to which hints alone apply."""
    helped_at: Mapped[datetime | None] = mapped_column(default=None)
    """When a clue or a suggestion was first shown, the opener aside."""
    helped_hints: Mapped[list[str]] = mapped_column(JSON, default_factory=list, server_default="[]")
    """Its hints when help was last shown, which tell what puzzle that was for.

    There are none after a true clue, which names its puzzle.
    """
    hint_step: Mapped[int] = mapped_column(default=0, server_default="0")
    """Above 0 if the count of words has been shown since the last row."""
    clues: Mapped[list[list[Any]]] = mapped_column(JSON, default_factory=list, server_default="[]")
    """Those that it has been given."""
    advised: Mapped[list[list[int | str]]] = mapped_column(JSON, default_factory=list)
    """Each word that was suggested, as [rows before it, word]."""

    @property
    def is_single(self) -> bool:
        return self.count == 1

    @property
    def rows(self) -> tuple[Row, ...]:
        """Those of its first word, which is usually the only one."""
        return rows_of(self.turns, self.count)[0]

    @property
    def is_unused(self) -> bool:
        """No rows and no help. A board that had help is in use even after every row is undone."""
        return not self.guesses and not self.clues and self.helped_at is None

    @property
    def had_true_clue(self) -> bool:
        return self.helped_at is not None and not self.helped_hints

    @property
    def followed(self) -> set[int]:
        """The indices of the turns in which the person played the word suggested."""
        return {at for at, turn in enumerate(self.turns) if [at, turn.guess] in self.advised}

    @property
    def variant(self) -> Variant:
        return self.variant_with(self.turns)

    def count_with(self, turns: Sequence[Turn]) -> int:
        return len(turns[0].hints) if turns else self.count

    def variant_with(self, turns: Sequence[Turn]) -> Variant:
        """The first turn says how many words are sought, and how long they are."""
        language, count = Language(self.language), self.count_with(turns)
        if count == 1:
            variant = Variant(language, hard=self.hard, answers=self.answers)
        else:
            variant = Variant(language, boards=count + self.unseen)
        return replace(variant, length=len(turns[0].guess) if turns else self.length)

    def most_turns(self, turns: Sequence[Turn]) -> int:
        variant = self.variant_with(turns)
        return variant.guesses if variant.is_nyt else variant.guesses + EXTRA_ROWS

    @property
    def may_go_on(self) -> bool:
        """Whether it is lost at the usual limit, on a site that may have another."""
        is_at_limit = self.variant.guesses == len(self.turns) < self.most_turns(self.turns)
        return self.status == "lost" and is_at_limit

    @property
    def lacks_its_word(self) -> bool:
        """Whether it was won by the next guess, which we haven't been told."""
        return self.status == "won" and self.guesses == len(self.turns) + 1

    def suggest(self, word: str) -> None:
        self.suggestion = word
        if [self.guesses, word] not in self.advised:
            self.advised = [*self.advised, [self.guesses, word]]

    def close(self, guesses: int, *, won: bool) -> None:
        """End it without the rows that are missing."""
        self.status, self.guesses = "won" if won else "lost", guesses
        self.revision += 1

    def set_turns(self, turns: Sequence[Turn]) -> None:
        if [turn[:2] for turn in turns] != [turn[:2] for turn in self.turns]:
            self.hint_step = 0
        self.turns, self.count, self.guesses = tuple(turns), self.count_with(turns), len(turns)
        if turns and turns[-1].wins:
            self.status = "open" if self.unseen else "won"
        else:
            # Lost at the usual limit, but a row after that shows that this game has another.
            over = len(turns) - self.variant.guesses
            self.status = "lost" if over == 0 or over >= EXTRA_ROWS else "open"
        self.revision += 1
        self.suggestion = None


async def recent_boards(work: Work, person_id: int, count: int, skip: int = 0) -> Sequence[Board]:
    """The newest first, and none that is empty."""
    used = select(Board).where(Board.person_id == person_id, Board.guesses > 0)
    return await work.all(used.order_by(Board.id.desc()).offset(skip).limit(count))


async def count_boards(work: Work, person_id: int) -> int:
    [(count,)] = await work.rows(
        select(func.count()).where(Board.person_id == person_id, Board.guesses > 0)
    )
    return int(count)


async def boards_between(work: Work, person_id: int, first: date, last: date) -> Sequence[Board]:
    """The newest first."""
    return await work.all(
        select(Board)
        .where(Board.person_id == person_id, Board.day.between(first, last))
        .order_by(Board.id.desc())
    )


async def finished_daily_boards(work: Work, person_id: int) -> list[Board]:
    """Those on the NYT's puzzle, oldest first."""
    finished = select(Board).where(Board.person_id == person_id, Board.status != "open")
    return [board for board in await work.all(finished.order_by(Board.id)) if board.variant.is_nyt]


async def board_outcomes(work: Work, person_id: int) -> list[tuple[int, int | None]]:
    """Each finished board with help, oldest first: its count of words, and the guesses it took.

    They are None for a loss, and for a win past the usual limit.
    """
    found = await work.rows(
        select(Board.count + Board.unseen, Board.status, Board.guesses)
        .where(Board.person_id == person_id, Board.status != "open")
        .where(Board.helped_at.is_not(None))
        .order_by(Board.id)
    )
    return [
        (count, guesses if status == "won" and guesses <= Variant(boards=count).guesses else None)
        for count, status, guesses in found
    ]
