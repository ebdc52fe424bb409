"""What was forgotten or removed, and when, so that no import or restore brings it back.

Each deletion is kept as a keyed hash and a time. A copy goes in a file among the backups, because
the database may be unreadable by the time of a restore.
"""

import asyncio
import hmac
import logging
import os
import re
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.upkeep.backup import backup_folder, backup_stem

log = logging.getLogger(__name__)

Subject = tuple[int] | tuple[int, int] | tuple[int, int, str, int]
"""A person; a person and a group; or those, a game and a puzzle."""

_SUFFIX = "-deletions.txt"
_LINE = re.compile(r"([0-9a-f]{32}) ([0-9a-f]{32}) (\d{10})")


class Deletion(Base):
    __tablename__ = "deletions"

    key: Mapped[str] = mapped_column(primary_key=True)
    """Made at the first deletion. A restore may bring in another database's."""
    digest: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[int] = mapped_column(index=True)
    """In whole seconds since 1970, like the time of a message."""


class Deleted(NamedTuple):
    key: str
    digest: str
    at: int


@dataclass(frozen=True, slots=True)
class Deletions:
    times: dict[str, dict[str, int]]
    """By key, then by digest."""

    @classmethod
    def of(cls, entries: Iterable[Deleted]) -> "Deletions":
        times: dict[str, dict[str, int]] = {}
        for key, digest, at in sorted(entries):
            times.setdefault(key, {})[digest] = at
        return cls(times)

    def time_of(self, subject: Subject) -> int:
        """When it was last deleted, or 0."""
        found = (times.get(_digest(key, subject), 0) for key, times in self.times.items())
        return max(found, default=0)

    def cover(
        self, person_id: int, chat_ids: Iterable[int], game: str, puzzle: int, sent_at: datetime
    ) -> bool:
        """Whether this result has been deleted since it was sent, alone or with its player."""
        subjects: list[Subject] = [(person_id,)]
        for chat_id in chat_ids:
            subjects += (person_id, chat_id), (person_id, chat_id, game, puzzle)
        return max(map(self.time_of, subjects)) >= int(sent_at.timestamp()) > 0


async def read(work: Work, since: datetime | None = None) -> Deletions:
    return Deletions.of(await entries(work, since))


async def entries(work: Work, since: datetime | None = None) -> set[Deleted]:
    query = select(Deletion.key, Deletion.digest, Deletion.at)
    found = await work.rows(query.where(Deletion.at >= (int(since.timestamp()) if since else 0)))
    return {Deleted(*row) for row in found}


async def record(work: Work, subjects: Iterable[Subject], at: datetime) -> None:
    """The file is written first, so that no deletion is ever confirmed and missing from it."""
    in_use = await work.rows(select(Deletion.key).order_by(Deletion.key).limit(1))
    key = in_use[0].key if in_use else secrets.token_hex(16)
    new = [Deleted(key, _digest(key, subject), int(at.timestamp())) for subject in subjects]
    await asyncio.to_thread(_append, _file_of(work.database), new)
    store(work, new)


def store(work: Work, new: Iterable[Deleted]) -> None:
    insert = work.database.insert(Deletion)
    upsert = insert.on_conflict_do_update(
        index_elements=["key", "digest"],
        set_={"at": insert.excluded.at},
        where=Deletion.at < insert.excluded.at,
    )
    for entry in new:
        work.execute(upsert, [entry._asdict()])


async def copy_to_file(database: Database) -> None:
    """Add what the file lacks: it may have been lost, or another instance may have its own."""
    path, stored = _file_of(database), await entries(Work(database))
    await asyncio.to_thread(lambda: _append(path, stored - set(_lines(path))))


def filed_for(database: Database, backup: Path) -> set[Deleted]:
    """From the files among this database's backups, and beside the one being restored.

    Two bots may share a folder, so other names count only if this database is new to it.
    """
    own = _file_of(database)
    files = [path for folder in (own.parent, backup.parent) for path in folder.glob(f"*{_SUFFIX}")]
    chosen = [path for path in files if path.name == own.name] or files
    return {entry for path in chosen for entry in _lines(path)}


def _file_of(database: Database) -> Path:
    return backup_folder(database) / f"{backup_stem(database)}{_SUFFIX}"


def _append(path: Path, new: Iterable[Deleted]) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(path, "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write("".join(f"{key} {digest} {at}\n" for key, digest, at in new))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:  # The deletion goes ahead, and `copy_to_file` tries again.
        log.error("Can't write %s, which a restore needs: %s", path, error.strerror)


def _lines(path: Path) -> Iterator[Deleted]:
    """A line that a power cut left half written is passed over."""
    content = path.read_text("ascii", "replace") if path.exists() else ""
    return (Deleted(key, digest, int(at)) for key, digest, at in _LINE.findall(content))


def _digest(key: str, subject: Subject) -> str:
    return hmac.digest(key.encode(), " ".join(map(str, subject)).encode(), "sha256")[:16].hex()
