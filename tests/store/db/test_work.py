import asyncio
from datetime import UTC, datetime, timedelta, timezone

import pytest
from sqlalchemy import JSON, MetaData, event, select, update
from sqlalchemy.engine import Engine
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from bot.store.base import Base, new_id, refers_to
from bot.store.db.errors import Conflict
from bot.store.db.work import Work


class Scratch(DeclarativeBase):
    metadata = MetaData()
    type_annotation_map = Base.type_annotation_map


class Tally(Scratch):
    __tablename__ = "tallies"
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    count: Mapped[int] = mapped_column(default=0)
    name: Mapped[str] = mapped_column(default="")
    at: Mapped[datetime | None]
    rows: Mapped[list] = mapped_column(JSON, default=list)
    version: Mapped[int] = mapped_column()
    __mapper_args__ = {"version_id_col": version}  # noqa: RUF012


class Mark(Scratch):
    __tablename__ = "marks"
    tally_id: Mapped[int] = mapped_column(refers_to("tallies.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)


async def save(database, *records):
    work = Work(database)
    for record in records:
        work.add(record)
    await work.commit()


@pytest.fixture(autouse=True)
async def _tables(database):
    with database.transaction() as connection:
        Scratch.metadata.create_all(connection)
    await save(database, Tally(id=1))


@pytest.fixture
def work(database):
    return Work(database)


async def stored(database, key=1):
    return await Work(database).get(Tally, key)


async def test_changes_are_saved_at_commit_and_not_before(database, work):
    tally = await work.get(Tally, 1)
    tally.rows = [["crane", "..g.."]]
    assert await work.first(select(Tally)) is tally
    assert (await stored(database)).rows == []
    await work.commit()
    assert (await stored(database)).rows == tally.rows == [["crane", "..g.."]]


async def test_get_sees_this_works_adds_and_deletes(work):
    assert await work.get(Mark, (1, 1)) is None
    work.add(mark := Mark(tally_id=1, number=1))
    assert await work.get(Mark, (1, 1)) is mark
    work.delete(mark)
    assert await work.get(Mark, (1, 1)) is None


async def test_a_query_skips_what_this_work_deleted(database, work):
    await save(database, Tally(id=2))
    work.delete(await work.get(Tally, 1))
    assert (await work.first(select(Tally).order_by(Tally.id))).id == 2


async def test_a_row_that_appears_after_a_miss_is_found_by_a_query(database, work):
    assert await work.get(Tally, 2) is None
    await save(database, Tally(id=2))
    assert len(await work.all(select(Tally))) == 2


async def test_a_new_row_may_take_a_deleted_ones_key(database, work):
    await save(database, Tally(id=2, name="old"))
    work.delete(await work.get(Tally, 2))
    work.add(Tally(id=2, count=5))
    await work.commit()
    assert await work.rows(select(Tally.count, Tally.name).where(Tally.id == 2)) == [(5, "")]


async def test_a_child_may_be_added_before_its_parent(database, work):
    await save(database, Mark(tally_id=2, number=1), Tally(id=2))
    assert await work.get(Mark, (2, 1))


async def test_a_stale_version_is_a_conflict_and_writes_nothing(database, work):
    rival = Work(database)
    (await work.get(Tally, 1)).count = 1
    (await rival.get(Tally, 1)).count = 2
    work.execute(update(Tally).values(name="lost"))
    await rival.commit()
    with pytest.raises(Conflict):
        await work.commit()
    assert await work.rows(select(Tally.count, Tally.name)) == [(2, "")]


@pytest.mark.parametrize("record", [lambda: Tally(id=1), lambda: Mark(tally_id=9, number=1)])
async def test_a_duplicate_key_or_a_vanished_parent_is_a_conflict(database, record):
    with pytest.raises(Conflict):
        await save(database, record())
    await save(database, Tally(id=3))
    assert await Work(database).all(select(Mark)) == []


async def test_a_statement_that_must_match_and_does_not_is_a_conflict(database, work):
    work.add(Tally(id=2))
    work.execute(update(Tally).where(Tally.id == 9).values(count=1), must_match=True)
    with pytest.raises(Conflict):
        await work.commit()
    assert await stored(database, 2) is None


async def test_a_bug_is_not_mistaken_for_a_conflict(work):
    work.execute(update(Tally).values(count=None))
    with pytest.raises(IntegrityError):
        await work.commit()


async def test_racing_increments_are_all_kept(database):
    async def increment():
        work = Work(database)
        (await work.get(Tally, 1)).count += 1
        try:
            await work.commit()
        except Conflict:
            await increment()

    await asyncio.gather(*(increment() for _ in range(10)))
    assert (await stored(database)).count == 10


async def test_reading_twice_and_changing_nothing_costs_one_statement(work):
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    await stored(work.database)
    event.listen(Engine, "before_cursor_execute", note)
    try:
        await work.get(Tally, 1)
        await work.get(Tally, 1)
        await work.commit()
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert len(statements) == 1


async def test_big_ids_zoned_times_and_odd_text_come_back_alike_everywhere(database):
    noon = datetime(2026, 6, 1, 12, tzinfo=timezone(timedelta(hours=5)))
    await save(database, Tally(id=(key := new_id()), at=noon, name="a\0b\ud83d🟩"))
    tally = await stored(database, key)
    assert (tally.at, tally.at.tzinfo, tally.name) == (noon, UTC, "a\ufffdb\ufffd🟩")
