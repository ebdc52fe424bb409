"""Who a request is from: Telegram's signature says so, or the local page's secret key."""

import hmac
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Protocol
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.gateway import Caller
from bot.services.request import Origin

VALID_FOR = timedelta(days=1)
_CLOCK_SKEW = timedelta(minutes=5)


class Access(Protocol):
    @property
    def frame_ancestors(self) -> str:
        """Who may show the page in a frame, as a content security policy says it."""

    def caller(self, headers: Mapping[str, str], now: datetime) -> Caller | None:
        """None unless the headers prove who it is."""


class _User(BaseModel):
    id: int = Field(gt=0, lt=2**52)
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None


@dataclass(frozen=True)
class TelegramAccess:
    """Takes `Authorization: tma INIT_DATA`. That can be replayed, so it must never be logged."""

    token: str = field(repr=False)
    frame_ancestors = "https://web.telegram.org"

    def caller(self, headers: Mapping[str, str], now: datetime) -> Caller | None:
        fields = signed_fields(_credentials(headers, "tma"), self.token)
        if fields is None:
            return None
        try:
            age = timedelta(seconds=now.timestamp() - int(fields["auth_date"]))
            user = _User.model_validate_json(fields["user"])
        except (KeyError, ValueError, OverflowError):
            return None
        if not -_CLOCK_SKEW <= age <= VALID_FOR:
            return None
        name = f"{user.first_name} {user.last_name}".strip()
        return _caller(user.id, name, user.language_code, now)


@dataclass(frozen=True)
class LocalAccess:
    """Takes `Authorization: Bearer KEY`. Coming from loopback proves nothing."""

    person_id: int
    name: str
    key: str = field(default_factory=lambda: secrets.token_urlsafe(18), repr=False)
    frame_ancestors = "'none'"

    def caller(self, headers: Mapping[str, str], now: datetime) -> Caller | None:
        if not _is_same(_credentials(headers, "bearer"), self.key):
            return None
        language = headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
        return _caller(self.person_id, self.name, language or None, now)


def signed_fields(init_data: str, token: str) -> dict[str, str] | None:
    """The fields of a Mini App's `initData`, if Telegram signed them for this token."""
    if not init_data.isascii():
        return None
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = dict(pairs)
    if len(fields) != len(pairs):
        return None
    offered = fields.pop("hash", "")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return (
        fields if _is_same(offered, hmac.digest(secret, lines.encode(), "sha256").hex()) else None
    )


def _credentials(headers: Mapping[str, str], scheme: str) -> str:
    given, _, credentials = headers.get("Authorization", "").partition(" ")
    return credentials.strip() if given.lower() == scheme else ""


def _is_same(offered: str, expected: str) -> bool:
    return offered.isascii() and hmac.compare_digest(offered, expected)


def _caller(person_id: int, name: str, language: str | None, now: datetime) -> Caller:
    return Caller(id=person_id, name=name, app_language=language, origin=Origin.PAGE, now=now)
