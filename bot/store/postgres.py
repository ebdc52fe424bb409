"""Connecting to PostgreSQL with a URL as libpq spells it, which is how hosts hand them out."""

from typing import Any

from sqlalchemy import URL

_CONNECT_SECONDS = 10
# An instance that freezes in mid-commit would otherwise keep its rows from whoever takes over.
_MAX_IDLE_IN_TRANSACTION = "60s"

ALLOW_IDLING = "SET LOCAL idle_in_transaction_session_timeout=0"
"""For a transaction that waits while a whole database is copied."""


async def connect_to_server(url: URL, lock_wait: float) -> Any:
    """Raises `ConnectionError` for any failure, a bad option in the URL included."""
    import asyncpg  # An extra, which a SQLite host doesn't have.

    options = {"sslmode" if name == "ssl" else name: value for name, value in url.query.items()}
    try:
        timeout = float(str(options.pop("connect_timeout", _CONNECT_SECONDS)))
        return await asyncpg.connect(
            url.set(drivername="postgresql", query=options).render_as_string(hide_password=False),
            timeout=timeout or None,
            server_settings={
                "lock_timeout": str(round(lock_wait * 1000)),
                "idle_in_transaction_session_timeout": _MAX_IDLE_IN_TRANSACTION,
            },
        )
    except OSError:
        raise
    except Exception as error:
        raise ConnectionError(str(error)) from error
