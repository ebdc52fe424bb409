"""Scores that come from a chat's export: adding very many at once, and taking them out again."""

import json
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from typing import NamedTuple

from sqlalchemy import String, cast, delete, exists, func, select, text

from bot.store.db.work import Work
from bot.store.people import Person
from bot.store.results.scores import Score

NEVER_SEEN = datetime.fromtimestamp(0, UTC)
"""The `seen_at` of someone known only from an export."""

_IDS_A_QUERY = 500
_INSERT = (
    "INSERT INTO scores (chat_id, helped, imported, "
    "person_id, game, puzzle, guesses, hard, from_archive, shared_at) "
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


class ImportedScore(NamedTuple):
    person_id: int
    game: str
    puzzle: int
    guesses: int | None
    hard: int
    from_archive: int
    shared_at: int
    """In seconds since 1970."""


def packed(scores: Sequence[ImportedScore]) -> str:
    """The scores in the form that `add_packed` takes, at about 40 bytes each."""
    return json.dumps(scores, separators=(",", ":"))


def add_packed(work: Work, chat_id: int, scores: str) -> None:
    """Insert the scores, keeping any that is already there."""
    statement = _ON_SQLITE if work.database.is_sqlite else _ON_POSTGRES
    # As a list, so that no two of these are merged into one call.
    work.execute(statement, [{"chat": chat_id, "rows": scores}])


def widen_cache(work: Work) -> None:
    """Gives SQLite 32 MB, in which a large import holds its write lock for far less time."""
    if work.database.is_sqlite:
        work.execute(text("PRAGMA cache_size=-32000"))


async def puzzles_scored(work: Work, chat_id: int) -> Iterator[tuple[int, str, Iterator[int]]]:
    """For each person and game. A row for each puzzle would take far longer."""
    puzzles = func.aggregate_strings(cast(Score.puzzle, String), " ")
    query = select(Score.person_id, Score.game, puzzles).where(Score.chat_id == chat_id)
    found = await work.rows(query.group_by(Score.person_id, Score.game))
    return ((person_id, game, map(int, listed.split())) for person_id, game, listed in found)


async def strangers_among(work: Work, person_ids: Collection[int]) -> set[int]:
    strangers, ids = set(person_ids), iter(person_ids)
    while some := list(islice(ids, _IDS_A_QUERY)):
        strangers -= {
            row.id for row in await work.rows(select(Person.id).where(Person.id.in_(some)))
        }
    return strangers


async def count_imported(work: Work, chat_id: int) -> int:
    [(count,)] = await work.rows(
        select(func.count()).where(Score.chat_id == chat_id, Score.imported)
    )
    return int(count)


def delete_imported(work: Work, chat_id: int) -> None:
    work.execute(delete(Score).where(Score.chat_id == chat_id, Score.imported))
    delete_unused_names(work)


def delete_unused_names(work: Work) -> None:
    """Delete the people known only from an export, once none of their scores is left."""
    has_score = exists().where(Score.person_id == Person.id)
    work.execute(delete(Person).where(Person.seen_at == NEVER_SEEN, ~has_score))
