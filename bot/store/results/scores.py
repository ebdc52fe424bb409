"""Results in the daily games, each kept for the chat that it was pasted in."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Index, delete, func, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.games.records import History
from bot.store.base import Base, refers_to
from bot.store.db.work import Work


class Score(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "scores"
    __table_args__ = (
        Index("ix_scores_person_id", "person_id", "puzzle"),
        # Holds all that `ledger_of` reads, in its order, so it never visits the table.
        Index(
            "ix_scores_totals",
            "chat_id",
            "person_id",
            "game",
            "late",
            "puzzle",
            "guesses",
            "helped",
        ),
    )

    chat_id: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True, default=WORDLE.key)
    puzzle: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    guesses: Mapped[int | None]
    """Or whatever else the game counts, such as mistakes or seconds. None for a loss."""
    hard: Mapped[bool]
    helped: Mapped[bool]
    late: Mapped[bool] = mapped_column(default=False)
    """Posted after its puzzle was over. It counts only in the person's own stats."""
    improved_to: Mapped[int | None] = mapped_column(default=None)
    """By an edit that came late. That is a late result, beside the one that was on time."""
    imported: Mapped[bool] = mapped_column(default=False)
    """From a chat's export, which an admin could have written. It counts in that group alone."""
    grid: Mapped[str | None] = mapped_column(default=None)
    """Its rows' colours with spaces between, so that the person can share it again."""
    message_id: Mapped[int | None]
    """Editing this message corrects the score."""
    shared_at: Mapped[datetime]


class Result(NamedTuple):
    """A score as the tables need it."""

    person_id: int
    game: DailyGame
    puzzle: int
    guesses: int | None
    hard: bool
    helped: bool
    late: bool
    imported: bool
    improved_to: int | None

    @property
    def points(self) -> int:
        return 0 if self.late else self.game.scoring.points(self.guesses)

    def as_posted(self) -> list["Result"]:
        """Itself, and then the late edit that improved it."""
        if self.improved_to is None:
            return [self]
        return [self, self._replace(guesses=self.improved_to, late=True, improved_to=None)]


async def results_in(
    work: Work, chat_id: int, game: DailyGame, puzzles: range, person_id: int | None = None
) -> list[Result]:
    """By puzzle, then in the order that they came. A group has too many to read them all."""
    whose = [] if person_id is None else [Score.person_id == person_id]
    which = Score.game == game.key, Score.puzzle.between(puzzles.start, puzzles.stop - 1)
    found = await _results(work, Score.chat_id == chat_id, *which, *whose)
    return [each for result in found for each in result.as_posted()]


async def count_late(work: Work, chat_id: int, person_id: int) -> int:
    theirs = Score.chat_id == chat_id, Score.person_id == person_id
    is_late = Score.late | Score.improved_to.is_not(None)
    [(count,)] = await work.rows(select(func.count()).where(*theirs, is_late))
    return int(count)


async def all_results_of(work: Work, chat_id: int, person_id: int) -> list[Result]:
    return await _results(work, Score.chat_id == chat_id, Score.person_id == person_id)


async def games_shared(work: Work, person_id: int) -> list[DailyGame]:
    """In any chat, imports aside."""
    theirs = select(Score.game).where(Score.person_id == person_id, ~Score.imported)
    keys = {row.game for row in await work.rows(theirs.distinct())}
    return [game for game in GAMES.values() if game.key in keys]


async def results_of(work: Work, person_id: int, game: DailyGame = WORDLE) -> History:
    """From every chat, imports aside. The first that was shared counts."""
    query = select(Score.puzzle, func.coalesce(Score.improved_to, Score.guesses)).where(
        Score.person_id == person_id, Score.game == game.key, ~Score.imported
    )
    found = await work.rows(query.order_by(Score.puzzle, Score.shared_at.desc()))
    return {row.puzzle: row[1] for row in found}


async def scores_for(
    work: Work, person_id: int, puzzle: int, game: DailyGame = WORDLE
) -> Sequence[Score]:
    """A person's result in every chat that they shared it in, the earliest first. No imports."""
    return await work.all(
        select(Score)
        .where(Score.person_id == person_id, Score.puzzle == puzzle, Score.game == game.key)
        .where(~Score.imported)
        .order_by(Score.shared_at)
    )


async def latest_score(work: Work, person_id: int) -> Score | None:
    """The newest Wordle result that they have shared themselves."""
    theirs = select(Score).where(
        Score.person_id == person_id, Score.game == WORDLE.key, ~Score.imported
    )
    return await work.first(theirs.order_by(Score.puzzle.desc(), Score.shared_at))


async def scores_from(work: Work, chat_id: int, person_id: int, message_id: int) -> list[Score]:
    return await work.all(
        select(Score).where(
            Score.chat_id == chat_id, Score.person_id == person_id, Score.message_id == message_id
        )
    )


def delete_player(work: Work, chat_id: int, person_id: int) -> None:
    work.execute(delete(Score).where(Score.chat_id == chat_id, Score.person_id == person_id))


async def _results(work: Work, *conditions: ColumnElement[bool]) -> list[Result]:
    found = await work.rows(
        select(*(getattr(Score, name) for name in Result._fields))
        .where(*conditions)
        .order_by(Score.puzzle, Score.shared_at, Score.person_id)
    )
    return [Result(person_id, GAMES[game], *rest) for person_id, game, *rest in found]
