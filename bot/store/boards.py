"""The rows that a person enters from a game played elsewhere."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple

from sqlalchemy import JSON, Index, String, func, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.games.variant import Answers, Variant
from bot.store.base import Base, new_id, refers_to
from bot.store.db.work import Work
from solver import Row
from words.language import Language

Status = Literal["open", "won", "lost"]
"""A board that is abandoned stays open, and doesn't count as lost."""

EXTRA_ROWS = 6
"""How far past the usual limit a game may go, since other sites allow more guesses."""


def status_unsolved(rows: int, allowed: int) -> Status:
    """Lost at the usual limit, but a row after that shows that this game has another."""
    return "lost" if rows == allowed or rows >= allowed + EXTRA_ROWS else "open"


class Entry(NamedTuple):
    row: Row
    messages: str | None = None
    """The message that brought the row and, after a space, the last to repeat it.

    Editing either corrects the row.
    """

    def was_in(self, message: str) -> bool:
        return message in (self.messages or "").split()

    def repeated_in(self, message: str | None) -> "Entry":
        if message is None or self.was_in(message):
            return self
        return Entry(self.row, " ".join([*(self.messages or "").split()[:1], message]))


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

    answers: Mapped[Answers] = mapped_column(String)
    history_cutoff: Mapped[date | None] = mapped_column(default=None)
    history_revision: Mapped[int] = mapped_column(default=0)
    """With the cut-off, fixes the past answers that `daily` uses, so advice is steady in a game."""
    hard: Mapped[bool]
    language: Mapped[str] = mapped_column(default="en", server_default="en")
    stored_entries: Mapped[list[list[str | None]]] = mapped_column(
        "entries", JSON, default_factory=list
    )
    refused: Mapped[list[str]] = mapped_column(JSON, default_factory=list)

    status: Mapped[Status] = mapped_column(String, default="open")
    turns: Mapped[int] = mapped_column(default=0)
    """Guesses made. More than the rows, if it was closed without them."""
    revision: Mapped[int] = mapped_column(default=0)
    """Goes up whenever the advice may change, which makes older buttons stale."""
    suggestion: Mapped[str | None] = mapped_column(default=None)
    """The word last shown as advice, to which a hint alone applies."""
    helped_at: Mapped[datetime | None] = mapped_column(default=None)
    """When a clue or a suggestion was first shown, the opener aside."""
    hint_step: Mapped[int] = mapped_column(default=0, server_default="0")
    """The highest hint shown since the last row, short of the word."""
    advised: Mapped[list[list[int | str]]] = mapped_column(JSON, default_factory=list)
    """Each word that was suggested, as [rows before it, word]."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(
            Entry(Row(str(guess), str(hint)), message)
            for guess, hint, message in self.stored_entries
        )

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(entry.row for entry in self.entries)

    @property
    def is_unused(self) -> bool:
        """No rows and no help. A board that had help is in use even after every row is undone."""
        return not self.turns and self.helped_at is None

    @property
    def followed(self) -> set[int]:
        """The indices of the rows in which the person played the word suggested."""
        return {turn for turn, row in enumerate(self.rows) if [turn, row.guess] in self.advised}

    @property
    def variant(self) -> Variant:
        return self.variant_with(self.rows)

    def variant_with(self, rows: Sequence[Row]) -> Variant:
        """A board's words are as long as its first guess."""
        variant = Variant(Language(self.language), hard=self.hard, answers=self.answers)
        return variant.for_word(rows[0].guess) if rows else variant

    def most_rows(self, rows: Sequence[Row]) -> int:
        variant = self.variant_with(rows)
        is_nyt = variant.answers == "daily" and variant.has_history
        return variant.guesses if is_nyt else variant.guesses + EXTRA_ROWS

    @property
    def may_go_on(self) -> bool:
        """Whether it is lost at the usual limit, on a site that may have another."""
        rows = self.rows
        return self.status == "lost" and self.variant.guesses == len(rows) < self.most_rows(rows)

    def suggest(self, word: str) -> None:
        self.suggestion = word
        if [self.turns, word] not in self.advised:
            self.advised = [*self.advised, [self.turns, word]]

    def close(self, turns: int, *, won: bool) -> None:
        """End it without the rows that are missing."""
        self.status, self.turns = "won" if won else "lost", turns
        self.revision += 1

    def set_entries(self, entries: Sequence[Entry]) -> None:
        if tuple(entry.row for entry in entries) != self.rows:
            self.hint_step = 0
        self.stored_entries = [[row.guess, row.hint, message] for row, message in entries]
        self.turns = len(entries)
        if entries and entries[-1].row.solved:
            self.status = "won"
        else:
            self.status = status_unsolved(self.turns, self.variant.guesses)
        self.revision += 1
        self.suggestion = None


async def recent_boards(work: Work, person_id: int, count: int, skip: int = 0) -> Sequence[Board]:
    """The newest first, and none that is empty."""
    used = select(Board).where(Board.person_id == person_id, Board.turns > 0)
    return await work.all(used.order_by(Board.id.desc()).offset(skip).limit(count))


async def count_boards(work: Work, person_id: int) -> int:
    [(count,)] = await work.rows(
        select(func.count()).where(Board.person_id == person_id, Board.turns > 0)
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
    boards = await work.all(finished.where(Board.answers == "daily").order_by(Board.id))
    return [board for board in boards if board.variant.has_history]


async def board_outcomes(work: Work, person_id: int) -> list[int | None]:
    """The guesses that each finished board with help took, oldest first; None for a loss.

    A win past the usual limit counts as a loss.
    """
    found = await work.rows(
        select(Board.status, Board.turns)
        .where(Board.person_id == person_id, Board.status != "open")
        .where(Board.helped_at.is_not(None))
        .order_by(Board.id)
    )
    allowed = Variant().guesses
    return [turns if status == "won" and turns <= allowed else None for status, turns in found]
