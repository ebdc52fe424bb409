"""Which instance does what, when several share a database.

An instance claims a chat while it handles one of its events, and one instance leads: it alone
sends and runs the timed jobs. Claims are PostgreSQL's advisory locks, held on one connection, so
an instance that dies loses them all at once and leaves nothing to clean up.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Collection
from typing import Any

from bot.store.db.database import Database
from bot.store.db.engines import conninfo
from bot.store.db.errors import DatabaseUnavailableError

SILENCE_SECONDS = 10
"""An instance that says nothing for this long, being frozen or cut off, loses its claims."""

_CHANNEL = "wordler_outbox"
_EACH_CHAT = "SELECT chat FROM unnest(CAST(%(chats)s AS bigint[])) AS chat"
_TAKE = f"{_EACH_CHAT} WHERE pg_try_advisory_lock(chat)"
_RELEASE = f"{_EACH_CHAT} WHERE pg_advisory_unlock(chat)"
# A lock named by two numbers can't clash with a chat's, which is named by one.
_LEAD = "SELECT pg_try_advisory_lock(1464816196, 1)"
# PostgreSQL has had this setting since version 14.
_LIMIT_SILENCE = (
    f"SELECT set_config(name, '{SILENCE_SECONDS}s', false) "
    "FROM pg_settings WHERE name = 'idle_session_timeout'"
)


class Claims:
    """For a single instance, as on SQLite: it has every chat, and it is the leader."""

    shared = False

    def __init__(self) -> None:
        self.on_replies_queued: Callable[[], None] = lambda: None

    async def take(self, chats: Collection[int]) -> set[int]:
        """Claims those of `chats` that no other instance has, and returns them."""
        return set(chats)

    async def keep_only(self, chats: Collection[int]) -> None:
        """Releases every other chat."""

    async def lead(self) -> bool:
        """Leads if nobody does, and says whether this instance does. Ask every second or so."""
        return True

    async def announce_replies(self) -> None:
        """Tells the leader that replies are waiting, through its `on_replies_queued`."""
        self.on_replies_queued()

    async def close(self) -> None:
        """Gives up every claim."""


class SharedClaims(Claims):
    """Any method may raise `DatabaseUnavailableError`, and then every claim is lost."""

    shared = True

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._turn = asyncio.Lock()
        self._connection: Any = None
        self._chats: set[int] = set()
        self._leading = False
        self._listener: asyncio.Task[None] | None = None

    async def take(self, chats: Collection[int]) -> set[int]:
        # PostgreSQL counts a lock taken twice, and would want it released twice.
        if wanted := set(chats) - self._chats:
            taken = await self._ask(_TAKE, chats=list(wanted))
            self._chats.update(taken)
        return self._chats.intersection(chats)

    async def keep_only(self, chats: Collection[int]) -> None:
        if finished := self._chats.difference(chats):
            self._chats -= finished
            await self._ask(_RELEASE, chats=list(finished))

    async def lead(self) -> bool:
        if self._leading:
            await self._ask("SELECT 1")
        else:
            [self._leading] = await self._ask(_LEAD)
        if self._leading and (self._listener is None or self._listener.done()):
            self._listener = asyncio.create_task(self._listen())
        return self._leading

    async def announce_replies(self) -> None:
        if self._leading:
            self.on_replies_queued()
        else:
            await self._ask(f"SELECT pg_notify('{_CHANNEL}', '')")

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        self._chats, self._leading = set(), False
        if listener := self._listener:
            listener.cancel()
            await asyncio.wait([listener])
        if connection:
            await connection.close()

    async def _ask(self, query: str, **parameters: object) -> list[Any]:
        async with self._turn:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    if self._connection is None:
                        self._connection = await self._connect()
                        await self._connection.execute(_LIMIT_SILENCE)
                    rows = await self._connection.execute(query, parameters)
                    return [value async for (value,) in rows]
            except BaseException as error:
                # Nobody knows whether a query that was cut short took its lock.
                await self.close()
                if not isinstance(error, Exception):
                    raise
                cause = f"Lost the connection to the database {self._database.name}"
                raise DatabaseUnavailableError(cause) from error

    async def _connect(self) -> Any:
        """Outside the pool, where a connection would keep its locks."""
        import psycopg

        return await psycopg.AsyncConnection.connect(conninfo(self._database.url), autocommit=True)

    async def _listen(self) -> None:
        """Waiting for notices takes a whole connection. If that fails, `lead` starts again."""
        import psycopg

        with contextlib.suppress(psycopg.OperationalError):
            async with await self._connect() as connection:
                await connection.execute(f"LISTEN {_CHANNEL}")
                self.on_replies_queued()  # For any that came while nobody listened.
                async for _ in connection.notifies():
                    self.on_replies_queued()


@contextlib.asynccontextmanager
async def open_claims(database: Database) -> AsyncIterator[Claims]:
    claims = Claims() if database.is_sqlite else SharedClaims(database)
    try:
        yield claims
    finally:
        await claims.close()
