"""Games in which the bot holds the answer, and the challenges that some come from."""

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, String, bindparam, delete, func, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, declared_attr, mapped_column

from bot.games.variant import Variant
from bot.store.base import Base, new_id, refers_to
from bot.store.boards import Board, Status
from bot.store.db.work import Work
from bot.store.people import Person
from solver import Boards, Position, Row, score
from words.language import Language


class Game(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "games"
    __table_args__ = (Index("ix_games_chat_id", "chat_id", "status"),)

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default_factory=new_id)
    version: Mapped[int] = mapped_column(init=False, server_default="1")
    """Of two guesses made at once, one conflicts and is made again."""
    chat_id: Mapped[int]
    """A private chat has its person's id."""
    topic: Mapped[int | None] = mapped_column(default=None)
    starter_id: Mapped[int | None] = mapped_column(refers_to("people.id", "SET NULL"), index=True)
    challenge_token: Mapped[str | None] = mapped_column(default=None)
    touched_at: Mapped[datetime]

    answer: Mapped[str]
    other_answers: Mapped[str] = mapped_column(default="", server_default="")
    """Those of the boards after the first, with spaces between."""
    hard: Mapped[bool]
    language: Mapped[str] = mapped_column(default="en", server_default="en")
    guesses: Mapped[list[str]] = mapped_column(JSON, default_factory=list)
    status: Mapped[Status] = mapped_column(String, default="open")
    helped: Mapped[bool] = mapped_column(default=False)
    hint_step: Mapped[int] = mapped_column(default=0, server_default="0")
    """Above 0 if the count of words has been shown since the last guess."""
    clues: Mapped[list[list[Any]]] = mapped_column(JSON, default_factory=list, server_default="[]")
    """Those that it has been given."""

    last_player_id: Mapped[int | None] = mapped_column(
        refers_to("people.id", "SET NULL"), index=True, default=None
    )
    """In a game that is won, the finder."""
    turns_running: Mapped[int] = mapped_column(default=0)
    other_played_at: Mapped[datetime | None] = mapped_column(default=None)
    """When someone other than the last player last guessed."""

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.answer, *self.other_answers.split())

    @property
    def positions(self) -> tuple[Position, ...]:
        """What a player knows of each board, which is all that the solver is told."""
        return tuple(self.variant.position(self._rows_against(each)) for each in self.answers)

    @property
    def boards(self) -> Boards:
        return Boards(self.positions)

    @property
    def rows(self) -> tuple[Row, ...]:
        """Those of a board that has every guess."""
        return max(map(self._rows_against, self.answers), key=len)

    @property
    def variant(self) -> Variant:
        variant = Variant(Language(self.language), hard=self.hard, boards=len(self.answers))
        return variant.for_word(self.answer)

    @property
    def position(self) -> Position:
        """That of a board that has every guess."""
        return self.variant.position(self.rows)

    def _rows_against(self, answer: str) -> tuple[Row, ...]:
        """A board takes no more guesses once it is solved."""
        end = self.guesses.index(answer) + 1 if answer in self.guesses else None
        return tuple(Row(guess, score(guess, answer)) for guess in self.guesses[:end])

    @declared_attr.directive
    @classmethod
    def __mapper_args__(cls) -> dict[str, Any]:
        return {"version_id_col": cls.__table__.c.version}


class Challenge(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "challenges"

    token: Mapped[str] = mapped_column(
        primary_key=True, default_factory=lambda: secrets.token_hex(12)
    )
    """Random, so a link says nothing of its word."""
    setter_id: Mapped[int] = mapped_column(refers_to("people.id"), index=True)
    answer: Mapped[str]
    language: Mapped[str] = mapped_column(default="en", server_default="en")
    set_at: Mapped[datetime] = mapped_column(index=True)


_OPEN = (
    select(Game)
    .where(Game.chat_id == bindparam("chat"), Game.status == "open")
    .where(Game.topic.is_not_distinct_from(bindparam("topic")))
    .order_by(Game.touched_at.desc(), Game.id.desc())
)


async def open_game(work: Work, chat_id: int, topic: int | None) -> Game | None:
    """The one used last: a challenge sets a person's own game aside until it is over."""
    return next(iter(await work.all(_OPEN, {"chat": chat_id, "topic": topic})), None)


async def attempt_at(work: Work, challenge: Challenge, person_id: int) -> Game | None:
    return await work.first(
        select(Game).where(Game.chat_id == person_id, Game.challenge_token == challenge.token)
    )


async def game_outcomes(work: Work, person_id: int) -> list[int | None]:
    """The guesses that each finished private game took, oldest first; None for a loss."""
    found = await work.rows(
        select(Game.status, Game.guesses)
        .where(Game.chat_id == person_id, Game.status != "open", Game.other_answers == "")
        .order_by(Game.id)
    )
    return [len(guesses) if status == "won" else None for status, guesses in found]


async def several_board_outcomes(work: Work, person_id: int) -> list[tuple[int, int | None]]:
    """As `game_outcomes`, for the games on several boards, each after its number of boards."""
    found = await work.rows(
        select(Game.other_answers, Game.status, Game.guesses)
        .where(Game.chat_id == person_id, Game.status != "open", Game.other_answers != "")
        .order_by(Game.id)
    )
    return [
        (1 + len(others.split()), len(guesses) if status == "won" else None)
        for others, status, guesses in found
    ]


async def count_finds(work: Work, person_id: int, chat_id: int | None) -> int:
    """Shared games whose word the person found: in one group, or with None in any."""
    where = Game.chat_id != person_id if chat_id is None else Game.chat_id == chat_id
    [(count,)] = await work.rows(
        select(func.count()).where(where, Game.last_player_id == person_id, Game.status == "won")
    )
    return int(count)


async def setter_of(work: Work, token: str | None) -> Person | None:
    challenge = await work.get(Challenge, token) if token else None
    return await work.get(Person, challenge.setter_id) if challenge else None


async def latest_challenge(work: Work, setter_id: int) -> Challenge | None:
    theirs = select(Challenge).where(Challenge.setter_id == setter_id)
    return await work.first(theirs.order_by(Challenge.set_at.desc()))


def delete_challenges(work: Work, set_before: datetime) -> None:
    work.execute(delete(Challenge).where(Challenge.set_at < set_before))


async def last_finished(
    work: Work, person_id: int, chat_id: int, topic: int | None
) -> Board | Game | None:
    """The latest of the person's boards, their private games, and the games of this chat."""
    board = select(Board).where(Board.person_id == person_id, Board.status != "open")
    found: list[Board | Game | None] = [await work.first(board.order_by(Board.id.desc()))]
    for chat, its_topic in dict.fromkeys([(person_id, None), (chat_id, topic)]):
        game = select(Game).where(Game.chat_id == chat, Game.topic == its_topic)
        latest_first = game.where(Game.status != "open").order_by(
            Game.touched_at.desc(), Game.id.desc()
        )
        found.append(await work.first(latest_first))
    return max(filter(None, found), key=lambda each: (each.touched_at, each.id), default=None)
