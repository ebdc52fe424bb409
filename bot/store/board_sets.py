"""The rows that a person enters from a game on several boards, such as Quordle."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import JSON, Index, String, func, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.games.variant import Variant
from bot.store.base import Base, new_id, refers_to
from bot.store.boards import Status, status_unsolved
from bot.store.db.work import Work
from bot.store.drafts import Line
from solver import Boards
from words.language import Language


class Turn(NamedTuple):
    guess: str
    hints: tuple[str, ...]
    """One for each board that was still open."""
    message: str | None = None
    """The message that brought it. Editing that corrects it."""

    @property
    def line(self) -> Line:
        return self.guess, " ".join(self.hints), self.message

    @classmethod
    def from_line(cls, line: Sequence[str | None]) -> "Turn":
        guess, hints, message = line
        return cls(str(guess), tuple(str(hints).split()), message)


class BoardSet(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "board_sets"
    __table_args__ = (Index("ix_board_sets_person_id", "person_id", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default_factory=new_id)
    person_id: Mapped[int] = mapped_column(refers_to("people.id"))
    touched_at: Mapped[datetime]
    day: Mapped[date]
    language: Mapped[str] = mapped_column(default="en", server_default="en")

    count: Mapped[int]
    """The boards that we know of."""
    unseen: Mapped[int] = mapped_column(default=0)
    """How many more we take the game to have, which its screenshots didn't show."""
    lines: Mapped[list[list[str | None]]] = mapped_column(JSON, default_factory=list)
    refused: Mapped[list[str]] = mapped_column(JSON, default_factory=list)

    status: Mapped[Status] = mapped_column(String, default="open")
    guesses: Mapped[int] = mapped_column(default=0)
    revision: Mapped[int] = mapped_column(default=0)
    """Moves whenever the advice might, which makes older buttons stale."""
    suggestion: Mapped[str | None] = mapped_column(default=None)
    """The word last shown as advice, to which hints alone apply."""
    helped: Mapped[bool] = mapped_column(default=False)
    hint_step: Mapped[int] = mapped_column(default=0)
    """The highest hint shown since the last row, short of the word."""

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(map(Turn.from_line, self.lines))

    @property
    def variant(self) -> Variant:
        return self.variant_with(self.turns)

    def variant_with(self, turns: Sequence[Turn]) -> Variant:
        """The first row says how many boards there are, and how long their words are."""
        variant = Variant(Language(self.language), boards=self._count_with(turns) + self.unseen)
        return variant.for_word(turns[0].guess) if turns else variant

    @property
    def boards(self) -> Boards:
        boards = self.start_of(self.turns)
        for turn in self.turns:
            boards = boards.after(turn.guess, turn.hints)
        return boards

    def start_of(self, turns: Sequence[Turn]) -> Boards:
        """The empty boards that these turns are played on."""
        empty = replace(self.variant_with(turns).position(), refused=frozenset(self.refused))
        return Boards((empty,) * self._count_with(turns))

    def set_turns(self, turns: Sequence[Turn]) -> None:
        self.count, self.guesses = self._count_with(turns), len(turns)
        self.lines = [list(turn.line) for turn in turns]
        if self.boards.solved:
            self.status = "open" if self.unseen else "won"
        else:
            self.status = status_unsolved(len(turns), self.variant.guesses)
        self.revision += 1
        self.suggestion, self.hint_step = None, 0

    def _count_with(self, turns: Sequence[Turn]) -> int:
        return len(turns[0].hints) if turns else self.count


async def recent_sets(work: Work, person_id: int, count: int, skip: int = 0) -> Sequence[BoardSet]:
    """The newest first, and none that is empty."""
    used = select(BoardSet).where(BoardSet.person_id == person_id, BoardSet.guesses > 0)
    return await work.all(used.order_by(BoardSet.id.desc()).offset(skip).limit(count))


async def count_sets(work: Work, person_id: int) -> int:
    [(count,)] = await work.rows(
        select(func.count()).where(BoardSet.person_id == person_id, BoardSet.guesses > 0)
    )
    return int(count)


async def set_outcomes(work: Work, person_id: int) -> list[tuple[int, int | None]]:
    """Each finished set with help, oldest first: its boards, and its guesses or None for a loss."""
    found = await work.rows(
        select(BoardSet.count + BoardSet.unseen, BoardSet.status, BoardSet.guesses)
        .where(BoardSet.person_id == person_id, BoardSet.status != "open", BoardSet.helped)
        .order_by(BoardSet.id)
    )
    return [(count, guesses if status == "won" else None) for count, status, guesses in found]
