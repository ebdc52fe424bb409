"""Everything stored about one person. It is found from the schema, so a new table is included."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Column, Table, delete, inspect, or_, select

from bot.store.base import schema
from bot.store.db.work import Work
from bot.store.delivery.inbox import InboxEntry
from bot.store.delivery.outbox import OutboxEntry
from bot.store.games import Game
from bot.store.handled import HandledMessage, forget_checksums
from bot.store.members import Member
from bot.store.people import Person

Record = dict[str, Any]

# These empty themselves, and hold the very request and its answer.
_IN_TRANSIT = {InboxEntry.__tablename__, OutboxEntry.__tablename__}
# A private chat has its person's id, and a group's is negative.
_OWNER_NAMES = {"person_id", "chat_id"}


@dataclass(frozen=True, slots=True)
class _PersonalTable:
    table: Table
    owners: list[Column[int]]
    """A row with a person's id in one of these is theirs."""
    mentions: list[Column[int]]
    """A row with their id only in these, such as a group's game, is shared, and is kept."""

    def part_of(self, record: Record, person_id: int) -> Record:
        is_own_message = self.table is HandledMessage.__table__
        if is_own_message or any(record[column.name] == person_id for column in self.owners):
            return record
        mentions = [column for column in self.mentions if record[column.name] == person_id]
        shown = [*self.table.primary_key, *self.owners, *mentions]
        return {column.name: record[column.name] for column in shown}


async def records_of(work: Work, person: Person) -> dict[str, list[Record]]:
    """By table. Nothing in it is about anyone else, or gives away a game still being played."""
    records = {Person.__tablename__: [asdict(person)]}
    for each in _personal_tables():
        theirs = or_(*(column == person.id for column in each.owners + each.mentions))
        rows = await work.rows(select(each.table).where(theirs).order_by(*each.table.primary_key))
        records[each.table.name] = [each.part_of(row._asdict(), person.id) for row in rows]
    for game in records[Game.__tablename__]:
        if game.get("status") == "open":
            del game["answer"], game["other_answers"]
    for member in records[Member.__tablename__]:
        del member["label"]  # It is from someone else's address book.
    return records


def is_stored(person: Person) -> bool:
    return inspect(person).has_identity


def forget(work: Work, person: Person) -> None:
    """Delete what is theirs. The foreign keys take their id off what is shared."""
    forget_checksums(work, person.id)
    for each in _personal_tables():
        for column in each.owners:
            work.execute(delete(each.table).where(column == person.id))
    work.delete(person)


def _personal_tables() -> Iterator[_PersonalTable]:
    for table in schema().sorted_tables:
        owners = [c for c in table.columns if c.name in _OWNER_NAMES or _on_delete(c) == "CASCADE"]
        mentions = [c for c in table.columns if _on_delete(c) == "SET NULL"]
        if (owners or mentions) and table.name not in _IN_TRANSIT:
            yield _PersonalTable(table, owners, mentions)


def _on_delete(column: Column[Any]) -> str | None:
    """What becomes of a column that refers to a person, when they are deleted."""
    to_people = (key for key in column.foreign_keys if key.column.table is Person.__table__)
    return next((key.ondelete for key in to_people), None)
