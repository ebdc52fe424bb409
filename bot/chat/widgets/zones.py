"""Asking for a time zone: people pick the clock that matches their own."""

from collections.abc import Iterable
from datetime import datetime

from bot.chat.actions import Action
from bot.chat.widgets import text
from bot.games.zones import city, zone_named
from bot.locales import _
from bot.messages.replies import Button, Screen

_COMMON = (
    "America/Los_Angeles",
    "America/Denver",
    "America/Chicago",
    "America/New_York",
    "Europe/London",
    "Europe/Berlin",
    "Asia/Kolkata",
    "Australia/Sydney",
)
_FURTHER = (
    "Pacific/Honolulu",
    "America/Anchorage",
    "America/Phoenix",
    "America/Mexico_City",
    "America/Halifax",
    "America/Sao_Paulo",
    "UTC",
    "Africa/Lagos",
    "Africa/Johannesburg",
    "Europe/Kyiv",
    "Europe/Moscow",
    "Asia/Dubai",
    "Asia/Karachi",
    "Asia/Dhaka",
    "Asia/Bangkok",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Adelaide",
    "Australia/Brisbane",
    "Pacific/Auckland",
)

ASK = Action("zones")
ASK_FURTHER = Action("morezones")
CHOOSE = Action("zone", _COMMON + _FURTHER)


def question(now: datetime, *, in_group: bool = False) -> Screen:
    if in_group:
        body = _("🕰 Which time zone is this group's? It decides when the day turns for the scores.")
    else:
        body = _("🕰 Which time zone are you in? I start a new board when your day turns.")
    elsewhere = text.keyboard([ASK_FURTHER.button(_("Somewhere else"))])
    return Screen(body, text.in_rows(_clocks(_COMMON, now), 2) + elsewhere)


def further_question(now: datetime) -> Screen:
    body = _("🕰 Pick the time zone that matches your clock, or send {example}.", example=_by_name())
    return Screen(body, text.in_rows([*_clocks(_FURTHER, now), ASK.button(_("‹ Back"))], 2))


def chosen(zone: str, now: datetime) -> str:
    return _(
        "🕰 Time zone: {city}, where it is {time}. /settings changes it.",
        city=city(zone),
        time=_clock(zone, now),
    )


def unknown(typed: str) -> str:
    return _(
        "I don't know the time zone {zone}. Name a big city or an offset: {example}",
        zone=text.quote(typed),
        example=_by_name(),
    )


def _by_name() -> str:
    return _("<code>/timezone Lisbon</code> or <code>/timezone UTC+5:30</code>")


def _clocks(zones: Iterable[str], now: datetime) -> list[Button]:
    return [CHOOSE.button(f"{city(zone)} {_clock(zone, now)}", zone) for zone in zones]


def _clock(zone: str, now: datetime) -> str:
    return f"{now.astimezone(zone_named(zone)):%H:%M}"
