import asyncio
from datetime import UTC, datetime

import pytest
from sqlalchemy import event, text

from bot.chat.events import Chat, Left
from bot.chat.replies import Screen, Send
from bot.store.db.database import Database
from bot.store.db.errors import Conflict, DatabaseUnavailableError
from bot.store.db.work import Work
from bot.store.db.writes import SharedCommits
from bot.store.delivery import inbox, outbox
from bot.store.delivery.backlog import backlog
from bot.store.people import Person

NOW = datetime(2026, 5, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _on_sqlite(database):
    if not database.is_sqlite:
        pytest.skip("PostgreSQL has many writers, so commits are not shared")


def greeting(database, person_id):
    work = Work(database)
    work.add(Person(id=person_id, name="Ann", seen_at=NOW))
    outbox.queue(work, [Send(person_id, Screen(words)) for words in ("one", "two")], NOW)
    return work


async def commit_together(works):
    shared = SharedCommits(works[0].database)
    outcomes = await asyncio.gather(*(w.commit(shared) for w in works), return_exceptions=True)
    return [outcome and type(outcome) for outcome in outcomes]


async def test_those_that_wait_share_one_transaction_and_keep_their_order(database):
    commits = []
    event.listen(database._writer.sync_engine, "commit", commits.append)
    assert await commit_together([greeting(database, n) for n in range(1, 21)]) == [None] * 20
    assert len(commits) == 2
    assert await backlog(database) == (0, 40)
    assert {each.reply().screen.text for each in await outbox.heads(database, [], [], 99)} == {
        "one"
    }


async def test_of_two_rivals_in_one_batch_neither_is_lost_silently(database):
    await greeting(database, 1).commit()
    rivals = [Work(database), Work(database)]
    for work, name in zip(rivals, ("Bea", "Cy"), strict=True):
        (await work.get(Person, 1)).name = name
    assert await commit_together([greeting(database, 2), *rivals]) == [None, Conflict, Conflict]
    assert (await Work(database).get(Person, 1)).name == "Ann"


@pytest.mark.parametrize(
    ("finished", "outcomes", "left"),
    [([0, 1, 2], [None, None, None], 0), ([0, 1, 1], [None, Conflict, Conflict], 2)],
)
async def test_each_member_must_finish_an_entry_of_its_own(database, finished, outcomes, left):
    arrivals = [inbox.Incoming(n, Left(Chat(n), NOW)) for n in (1, 2, 3)]
    async with database.transaction() as connection:
        await inbox.add(connection, arrivals, NOW)
    entries, works = await inbox.heads(database, [], 9), [Work(database) for _ in finished]
    for work, number in zip(works, finished, strict=True):
        inbox.finish(work, entries[number])
    assert await commit_together(works) == outcomes
    assert (await backlog(database)).inbox == left


async def test_one_members_bug_only_sends_the_others_round_again(database):
    works = [greeting(database, n) for n in (1, 2, 3)]
    works[1].execute(text("no such statement"))
    assert await commit_together(works) == [None, Conflict, Conflict]
    assert await backlog(database) == (0, 2)


async def test_every_member_learns_that_the_database_is_unavailable(database):
    async with Database(database.url, lock_wait=0) as impatient, database.transaction():
        works = [greeting(impatient, n) for n in (1, 2, 3)]
        assert await commit_together(works) == [DatabaseUnavailableError] * 3
