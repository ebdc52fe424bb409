"""Scores and names that come from a chat's export: adding very many, and taking them out again.

SQLite has one writer at a time, and indexing a large import would hold it for seconds. So an
import is committed whole, as a queue of packed batches, and then unpacked a batch at a time.
"""

import asyncio
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import (
    JSON,
    BigInteger,
    String,
    cast,
    delete,
    exists,
    func,
    literal,
    select,
    text,
    true,
)
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store import deletions
from bot.store.base import AnyText, Base, UtcDateTime, new_id
from bot.store.db.database import Database
from bot.store.db.errors import Conflict
from bot.store.db.work import Work
from bot.store.members import Member
from bot.store.people import Person
from bot.store.results.scores import Score

NEVER_SEEN = datetime.fromtimestamp(0, UTC)
"""The `seen_at` of someone known only from exports. They have no name of their own."""
SCORES_A_BATCH = 5000

_PAUSE_SECONDS = 0.1
"""Between batches. A writer in another process looks this often for its turn."""
_INSERT = (
    "INSERT INTO scores (chat_id, helped, imported, "
    "person_id, game, puzzle, guesses, hard, late, shared_at) "
)
# The database unpacks the rows itself. Binding each from Python would hold SQLite's one write lock,
# and the event loop, several times as long.
_ON_SQLITE = text(
    _INSERT
    + "SELECT :chat, 0, 1, "
    + "".join(f"json_extract(value, '$[{n}]'), " for n in range(6))
    + "datetime(json_extract(value, '$[6]'), 'unixepoch') || '.000000' "
    + "FROM json_each(:rows) WHERE true ON CONFLICT DO NOTHING"
)
_ON_POSTGRES = text(
    _INSERT + "SELECT CAST(:chat AS bigint), false, true, CAST(value->>0 AS bigint), value->>1, "
    "CAST(value->>2 AS bigint), CAST(value->>3 AS bigint), CAST(value->>4 AS boolean), "
    "CAST(value->>5 AS boolean), to_timestamp(CAST(value->>6 AS bigint)) "
    "FROM jsonb_array_elements(CAST(CAST(:rows AS text) AS jsonb)) ON CONFLICT DO NOTHING"
)


class QueuedBatch(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "import_batches"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, default_factory=new_id)
    group_id: Mapped[int]
    read_at: Mapped[datetime]
    names: Mapped[str]
    scores: Mapped[str]


class ImportedScore(NamedTuple):
    person_id: int
    game: str
    puzzle: int
    guesses: int | None
    hard: int
    late: int
    shared_at: int
    """In seconds since 1970."""


class Batch(NamedTuple):
    """As JSON, at about 40 bytes a score. It names everyone whose scores it holds."""

    names: str
    scores: str

    @classmethod
    def of(cls, names: Mapping[int, str], scores: Sequence[ImportedScore]) -> "Batch":
        # PostgreSQL takes no NUL, even escaped.
        storable = {person_id: name.replace("\0", "") for person_id, name in names.items()}
        return cls(
            json.dumps(storable, ensure_ascii=False), json.dumps(scores, separators=(",", ":"))
        )


async def add(
    work: Work, chat_id: int, batches: Sequence[Batch], read_at: datetime, asker_id: int | None
) -> None:
    """The first batch goes in with this work, and the rest when `finish` is next called."""
    for batch in batches[:1]:
        # The asker may be new in this very work, which then stores them itself.
        asker = await work.get(Person, asker_id) if asker_id else None
        await _unpack(work, chat_id, batch, read_at, asker.id if asker else 0)
    for names, scores in batches[1:]:
        work.add(QueuedBatch(group_id=chat_id, read_at=read_at, names=names, scores=scores))


async def finish(database: Database, chat_id: int | None = None) -> None:
    """Unpack the batches that wait, of one group or of all. Call it before reading a group's."""
    waiting = select(QueuedBatch).order_by(QueuedBatch.id)
    if chat_id is not None:
        waiting = waiting.where(QueuedBatch.group_id == chat_id)
    while queued := await (work := Work(database)).first(waiting):
        same = QueuedBatch.id == queued.id, QueuedBatch.group_id == queued.group_id
        work.execute(delete(QueuedBatch).where(*same), must_match=True)
        await _unpack(work, queued.group_id, Batch(queued.names, queued.scores), queued.read_at)
        await _commit_and_pause(work)


async def puzzles_scored(work: Work, chat_id: int) -> list[tuple[int, str, str]]:
    """For each person and game, with spaces between. A row for each would take far longer."""
    await finish(work.database, chat_id)
    puzzles = func.aggregate_strings(cast(Score.puzzle, String), " ")
    query = select(Score.person_id, Score.game, puzzles).where(Score.chat_id == chat_id)
    found = await work.rows(query.group_by(Score.person_id, Score.game))
    return [(person_id, game, listed) for person_id, game, listed in found]


async def count_imported(work: Work, chat_id: int) -> int:
    await finish(work.database, chat_id)
    [(count,)] = await work.rows(
        select(func.count()).where(Score.chat_id == chat_id, Score.imported)
    )
    return int(count)


async def delete_imported(work: Work, chat_id: int) -> None:
    """The last batch goes with this work, and any before it at once."""
    imported = Score.chat_id == chat_id, Score.imported
    players = select(Score.person_id).where(*imported).order_by(Score.person_id)
    while beyond := await work.rows(players.offset(SCORES_A_BATCH).limit(1)):
        step = Work(work.database)
        step.execute(delete(Score).where(*imported, Score.person_id <= beyond[0].person_id))
        await _commit_and_pause(step)
    work.execute(delete(Score).where(*imported))
    delete_unused_names(work)


def delete_unused_names(work: Work) -> None:
    """An imported name goes with the last score in its group."""
    plays_there = exists().where(
        Score.chat_id == Member.chat_id, Score.person_id == Member.person_id
    )
    work.execute(delete(Member).where(Member.label.is_not(None), ~plays_there))
    has_score = exists().where(Score.person_id == Person.id)
    work.execute(delete(Person).where(Person.seen_at == NEVER_SEEN, ~has_score))


async def _unpack(
    work: Work, chat_id: int, batch: Batch, read_at: datetime, asker_id: int = 0
) -> None:
    """Scores that are there already stay. A name replaces the group's earlier imported one."""
    database, (names, scores) = work.database, await _without_forgotten(work, batch, read_at)
    packed = literal(names, AnyText)
    pairs = (
        func.json_each(packed) if database.is_sqlite else func.json_each_text(cast(packed, JSON))
    )
    named = pairs.table_valued("key", "value")
    person_id = cast(named.c.key, BigInteger)

    blank = select(person_id, literal(""), literal(NEVER_SEEN, UtcDateTime), literal(1))
    strangers = database.insert(Person).from_select(
        ["id", "name", "seen_at", "version"], blank.where(person_id != asker_id)
    )
    work.execute(strangers.on_conflict_do_nothing())

    labels = select(person_id, literal(chat_id, BigInteger), named.c.value)
    # SQLite takes an upsert's ON for a join's, unless a WHERE comes before it.
    naming = database.insert(Member).from_select(
        ["person_id", "chat_id", "label"], labels.where(true())
    )
    work.execute(
        naming.on_conflict_do_update(
            index_elements=["person_id", "chat_id"],
            set_={"label": naming.excluded.label},
            where=Member.label.is_not(None) & (naming.excluded.label != ""),
        )
    )
    # As a list, so that no two of these are merged into one call.
    statement = _ON_SQLITE if database.is_sqlite else _ON_POSTGRES
    work.execute(statement, [{"chat": chat_id, "rows": scores}])


async def _without_forgotten(work: Work, batch: Batch, read_at: datetime) -> Batch:
    """Someone may have been forgotten since the file was read."""
    # A deletion bears the time of its button, which may have waited its turn.
    lately = await deletions.read(work, since=read_at - timedelta(hours=1))
    if not lately.times:
        return batch
    names = {int(person_id): name for person_id, name in json.loads(batch.names).items()}
    forgotten = {each: at for each in names if (at := lately.time_of((each,)))}
    if not forgotten:
        return batch
    scores = map(ImportedScore._make, json.loads(batch.scores))
    kept = [each for each in scores if each.shared_at > forgotten.get(each.person_id, 0)]
    return Batch.of({each.person_id: names[each.person_id] for each in kept}, kept)


async def _commit_and_pause(work: Work) -> None:
    """After a conflict, the caller finds what is still to do."""
    with suppress(Conflict):
        await work.commit()
    await asyncio.sleep(_PAUSE_SECONDS)
