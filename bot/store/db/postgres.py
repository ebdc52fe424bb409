"""Connecting to PostgreSQL with a URL as libpq spells it, which is how hosts hand them out.

asyncpg knows only some of libpq's options and sends the rest to the server, which refuses them.
"""

import os
import ssl
from typing import Any

import certifi
from sqlalchemy import URL

_CONNECT_SECONDS = 10
# An instance that freezes in mid-commit would otherwise keep its rows from whoever takes over.
_MAX_IDLE_IN_TRANSACTION = "60s"

ALLOW_IDLING = "SET LOCAL idle_in_transaction_session_timeout=0"
"""For a transaction that waits while a whole database is copied."""

_CONFIGURE = (
    "SELECT set_config(name, value, false) "
    "FROM unnest($1::text[], $2::text[]) AS wanted(name, value)"
)
# asyncpg doesn't expose its socket, so the server's end of the connection does these.
_DONE_BY_SERVER = {
    "keepalives_count": "tcp_keepalives_count",
    "keepalives_idle": "tcp_keepalives_idle",
    "keepalives_interval": "tcp_keepalives_interval",
    "tcp_user_timeout": "tcp_user_timeout",
}
_IGNORED = {
    "client_encoding",
    "gssdelegation",
    "keepalives",
    "load_balance_hosts",
    "max_protocol_version",
    "sslcompression",
    "sslkeylogfile",
    "sslsni",
}
# Safeguards that asyncpg lacks, each with the values that don't insist on it.
_SAFEGUARDS = {
    "gssencmode": {"disable", "prefer"},
    "min_protocol_version": {"3.0"},
    "require_auth": set(),
    "requirepeer": set(),
    "sslcertmode": {"allow"},
    "sslcrldir": set(),
}


async def connect_to_server(url: URL, lock_wait: float) -> Any:
    """Raises `ConnectionError` for any failure, a bad option in the URL included."""
    import asyncpg  # An extra, which a SQLite host doesn't have.

    try:
        options = _asyncpg_options(url)
        timeout = float(options.pop("connect_timeout", _CONNECT_SECONDS))
        settings = {
            "lock_timeout": str(round(lock_wait * 1000)),
            "idle_in_transaction_session_timeout": _MAX_IDLE_IN_TRANSACTION,
            **{new: options.pop(old) for old, new in _DONE_BY_SERVER.items() if old in options},
        }
        url = url.set(drivername="postgresql", host=options.pop("hostaddr", None), query=options)
        connection = await asyncpg.connect(
            url.render_as_string(hide_password=False), timeout=timeout or None
        )
        try:
            # Set afterwards, because PgBouncer refuses a connection that opens with settings.
            await connection.execute(
                _CONFIGURE, [*settings], [*settings.values()], timeout=timeout or None
            )
        except BaseException:
            connection.terminate()
            raise
    except OSError:
        raise
    except Exception as error:
        raise ConnectionError(str(error)) from error
    return connection


def security_warning(url: URL) -> str | None:
    """A warning if the URL asks for more security than the connection will have."""
    mode = url.query.get("sslmode")
    verified = mode == "verify-full" or url.query.get("sslrootcert") == "system"
    if url.query.get("channel_binding") != "require" or verified:
        return None
    return (
        "The database URL asks for channel binding, which asyncpg lacks. The connection is "
        "encrypted; to check the server's identity too, set sslmode=verify-full&sslrootcert=system"
    )


def _asyncpg_options(url: URL) -> dict[str, str]:
    options = {
        "sslmode" if name == "ssl" else name: values[-1]
        for name, values in url.normalized_query.items()
        if name not in _IGNORED
    }
    for name, harmless in _SAFEGUARDS.items():
        if name in options and options.pop(name) not in harmless:
            raise ValueError(f"asyncpg can't enforce {name}: take it out of the URL to go without")
    if fallback := options.pop("fallback_application_name", None):
        options.setdefault("application_name", fallback)
    _settle_encryption(options)
    return options


def _settle_encryption(options: dict[str, str]) -> None:
    binding = options.pop("channel_binding", "prefer")
    if binding not in {"disable", "prefer", "require"}:
        raise ValueError("channel_binding must be disable, prefer or require")
    needs_tls = options.pop("requiressl", "0") == "1" or binding == "require"
    mode = options.get("sslmode") or os.environ.get("PGSSLMODE", "prefer")
    if needs_tls and mode in {"disable", "allow", "prefer"}:
        options["sslmode"] = "require"
    if options.get("sslrootcert") == "system":
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
        options["sslmode"] = "verify-full"
