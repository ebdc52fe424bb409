"""Loading a backup, which is also the way from SQLite to PostgreSQL and back."""

import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import delete, select

from bot.host import SetupError
from bot.host.files import whole_or_absent
from bot.store import deletions, personal
from bot.store.db.database import Database
from bot.store.db.files import snapshot, sole_instance
from bot.store.db.work import Work
from bot.store.delivery.inbox import InboxEntry
from bot.store.delivery.outbox import OutboxEntry
from bot.store.delivery.webhooks import OwnWebhook
from bot.store.people import Person
from bot.store.results import imports
from bot.store.results.scores import Score, delete_player
from bot.store.upkeep.revisions import changing_schema, migrate_to, read_revision
from bot.store.upkeep.transfer import copy_database


async def restore(backup: Path, database: Database) -> Path | None:
    """Put the content of `backup`, which is only read, in `database`.

    Whatever was forgotten or removed since the backup was taken is deleted from the copy.
    PostgreSQL must be empty. A SQLite file must be out of use; it is set aside, and the place
    returned.
    """
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "backup.db")
        snapshot(backup, copy)
        with Database.of_file(copy) as source:
            with changing_schema(source) as connection:
                if read_revision(connection, str(backup)) is None:
                    raise SetupError(f"{backup} is not a backup of wordler's")
                migrate_to(connection, "head")
                # The copy may be for a trial, while the webhook still serves the live bot.
                connection.execute(delete(OwnWebhook))
            filed = deletions.filed_for(database, backup)
            await _delete_again(Work(source), filed)
            if database.path is None:
                copy_database(source, database)
                return None
        with sole_instance(database):
            return _replace(database.path.resolve(), copy)


async def _delete_again(work: Work, filed: set[deletions.Deleted]) -> None:
    """A deletion that the backup doesn't know of came after all that it holds."""
    known = (await deletions.read(work)).times
    missing = [each for each in filed if each.at > known.get(each.key, {}).get(each.digest, 0)]
    if not missing:
        return
    since = deletions.Deletions.of(missing)
    deletions.store(work, missing)
    await imports.finish(work.database)
    scores = await work.rows(select(Score.person_id, Score.chat_id, Score.game, Score.puzzle))
    for person_id, chat_id, game, puzzle in scores:
        if since.time_of((person_id, chat_id, game, puzzle)):
            same = Score.person_id == person_id, Score.game == game, Score.puzzle == puzzle
            work.execute(delete(Score).where(Score.chat_id == chat_id, *same))
    for person_id, chat_id in {(score.person_id, score.chat_id) for score in scores}:
        if since.time_of((person_id, chat_id)):
            delete_player(work, chat_id, person_id)
    for person in await work.all(select(Person)):
        if since.time_of((person.id,)):
            personal.forget(work, person)
            for queue in (InboxEntry, OutboxEntry):
                work.execute(delete(queue).where(queue.chat_id == person.id))
    await work.commit()


def _replace(path: Path, copy: Path) -> Path | None:
    # The old file is renamed, never opened: damage to it is the usual reason to restore.
    aside = path.with_name(f"{path.stem}-replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.db")
    with whole_or_absent(path) as partial:
        shutil.copyfile(copy, partial)
        for suffix in ("", "-wal", "-shm"):
            part = Path(f"{path}{suffix}")
            if part.exists() and part.stat().st_size:
                part.rename(f"{aside}{suffix}").touch()  # It expires counting from today.
    return aside if aside.exists() else None
