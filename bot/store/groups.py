"""A group's settings, and its move to a new id when it becomes a supergroup."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlalchemy import JSON, bindparam, delete, exists, false, or_, select, update
from sqlalchemy.orm import Mapped, MappedAsDataclass, aliased, declared_attr, mapped_column

from bot.games.daily_game import GAMES, DailyGame
from bot.store.base import Base
from bot.store.db.work import Work
from bot.store.games import Game
from bot.store.members import Member
from bot.store.results.imports import QueuedBatch
from bot.store.results.scores import Score

_LOWEST_BASIC_ID = -999_999_999_999
"""Supergroups are numbered below this."""
FURTHEST_RECAP = timedelta(days=3)
"""A recap set further ahead than this was set by a wrong clock."""


class Group(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "groups"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    version: Mapped[int] = mapped_column(init=False)
    """Stops a second instance from posting the same recap."""
    former_id: Mapped[int | None] = mapped_column(default=None, index=True)
    """Its id before it became a supergroup, which the host may still list as allowed."""
    present: Mapped[bool] = mapped_column(default=True)
    """The bot is a member and may post."""

    zone: Mapped[str | None] = mapped_column(default=None)
    recap_time: Mapped[time | None] = mapped_column(default=None)
    recap_topic: Mapped[int | None] = mapped_column(default=None)
    results_topic: Mapped[int | None] = mapped_column(default=None)
    """Where the latest result was shared. The recap goes there if its topic and General close."""
    reactions: Mapped[bool] = mapped_column(default=True)
    deletion: Mapped[bool] = mapped_column(default=True)
    hints: Mapped[bool] = mapped_column(default=True)
    help_marks: Mapped[bool] = mapped_column(default=True)
    games: Mapped[bool] = mapped_column(default=True)
    pictures: Mapped[bool] = mapped_column(default=True)
    games_off: Mapped[list[str]] = mapped_column(JSON, default_factory=list)
    """The keys of the daily games that an admin has turned off."""
    language: Mapped[str] = mapped_column(default="en", server_default="en")
    """The language of the words in its shared games."""
    language_chosen: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Tells English that it chose from English by default."""
    ui_language: Mapped[str] = mapped_column("talk", default="en", server_default="en")
    """The language that we speak there."""

    next_recap_at: Mapped[datetime | None] = mapped_column(default=None, index=True)
    last_recap_day: Mapped[date | None] = mapped_column(default=None)
    said_it_sees_shares: Mapped[bool | None] = mapped_column(default=None)
    """What the bot last told the group about itself; None before its greeting."""
    told_of_private_route: Mapped[bool] = mapped_column(default=False)
    import_file_id: Mapped[str | None] = mapped_column(default=None)
    """Telegram's id for another chat's export, while an admin is asked whether to import it."""
    import_asked_at: Mapped[datetime | None] = mapped_column(default=None)

    @property
    def ids(self) -> list[int]:
        """Every id that it has had. An export or a backup may know it by either."""
        return [self.id, self.former_id] if self.former_id else [self.id]

    @property
    def counted_games(self) -> list[DailyGame]:
        return [game for game in GAMES.values() if game.key not in self.games_off]

    @declared_attr.directive
    @classmethod
    def __mapper_args__(cls) -> dict[str, Any]:
        return {"version_id_col": cls.__table__.c.version}


async def group_for(work: Work, chat_id: int, ui_language: str = "en") -> Group:
    """`ui_language` applies only to a group that is new to us."""
    group = await work.get(Group, chat_id)
    if group is None:
        group = Group(id=chat_id, ui_language=ui_language)
        work.add(group)
    return group


async def groups_due(work: Work, now: datetime) -> Sequence[int]:
    """The groups whose recap is due, or was set by a wrong clock."""
    due = or_(Group.next_recap_at <= now, Group.next_recap_at > now + FURTHEST_RECAP)
    return [row.id for row in await work.rows(select(Group.id).where(due))]


def drop_waiting_imports(work: Work, asked_before: datetime) -> None:
    waiting = update(Group).where(Group.import_asked_at < asked_before)
    work.execute(waiting.values(import_file_id=None, import_asked_at=None))


async def is_known(work: Work, chat_id: int) -> bool:
    return bool(await work.rows(select(Group.id).where(Group.id == chat_id)))


async def basic_groups(work: Work, limit: int) -> list[int]:
    """Groups that the bot is in, and that may yet become supergroups."""
    query = select(Group.id).where(Group.present, Group.id >= _LOWEST_BASIC_ID).limit(limit)
    return [row.id for row in await work.rows(query)]


async def new_ids(work: Work, chat_ids: Collection[int]) -> dict[int, int]:
    """For each of these chats that has become a supergroup, its id now."""
    found = await work.rows(select(Group.former_id, Group.id).where(Group.former_id.in_(chat_ids)))
    return {row.former_id: row.id for row in found}


async def move_group(work: Work, old_id: int, new_id: int) -> None:
    """Repeatable. Where the new id already has rows, the old group's win: they came first.

    An imported score still gives way to a live one.
    """
    old = await work.get(Group, old_id)
    if old is None:
        return
    work.delete(old)
    work.execute(delete(Group).where(Group.id == new_id))
    work.add(replace(old, id=new_id, former_id=old_id, present=True))

    other = aliased(Score)
    twin = exists().where(
        other.game == Score.game, other.puzzle == Score.puzzle, other.person_id == Score.person_id
    )
    shared_live = twin.where(other.chat_id == new_id, ~other.imported)
    work.execute(delete(Score).where(Score.chat_id == old_id, Score.imported, shared_live))
    work.execute(delete(Score).where(Score.chat_id == new_id, twin.where(other.chat_id == old_id)))
    # A supergroup numbers its messages afresh, so the old numbers would name strangers.
    work.execute(
        update(Score).where(Score.chat_id == old_id).values(chat_id=new_id, message_id=None)
    )
    member = aliased(Member)
    in_old = exists().where(member.person_id == Member.person_id, member.chat_id == old_id)
    work.execute(delete(Member).where(Member.chat_id == new_id, in_old))
    work.execute(update(Member).where(Member.chat_id == old_id).values(chat_id=new_id))
    work.execute(update(QueuedBatch).where(QueuedBatch.group_id == old_id).values(group_id=new_id))
    work.execute(update(Game).where(Game.chat_id == old_id).values(chat_id=new_id))


_WHERE_HELP_IS_MARKED = (
    select(Score.chat_id)
    .join(Group, Group.id == Score.chat_id)
    .where(Score.person_id == bindparam("person"), ~Score.imported, Group.help_marks)
    .limit(1)
)


async def shares_where_help_is_marked(work: Work, person_id: int) -> bool:
    return bool(await work.rows(_WHERE_HELP_IS_MARKED, {"person": person_id}))
