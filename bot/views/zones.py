"""Asking for a time zone: people pick the clock that matches their own."""

from collections.abc import Iterable
from datetime import datetime

from bot.replies import Button, Screen
from bot.views import text
from bot.views.actions import Action
from bot.zones import city, zone_named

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
_BY_NAME = "<code>/timezone Lisbon</code> or <code>/timezone UTC+5:30</code>"

ASK = Action("zones")
ASK_FURTHER = Action("morezones")
CHOOSE = Action("zone", _COMMON + _FURTHER)


def question(now: datetime, *, in_group: bool = False) -> Screen:
    if in_group:
        body = "🕰 Which time zone is this group's? It decides when the day turns for the scores."
    else:
        body = "🕰 Which time zone are you in? I start a new board when your day turns."
    elsewhere = text.keyboard([ASK_FURTHER.button("Somewhere else")])
    return Screen(body, text.in_rows(_clocks(_COMMON, now), 2) + elsewhere)


def further_question(now: datetime) -> Screen:
    body = f"🕰 Pick the time zone that matches your clock, or send {_BY_NAME}."
    return Screen(body, text.in_rows([*_clocks(_FURTHER, now), ASK.button("‹ Back")], 2))


def chosen(zone: str, now: datetime) -> str:
    return f"🕰 Time zone: {city(zone)}, where it is {_clock(zone, now)}. /settings changes it."


def unknown(typed: str) -> str:
    return (
        f"I don't know the time zone {text.quote(typed)}. Name a big city or an offset: {_BY_NAME}"
    )


def _clocks(zones: Iterable[str], now: datetime) -> list[Button]:
    return [CHOOSE.button(f"{city(zone)} {_clock(zone, now)}", zone) for zone in zones]


def _clock(zone: str, now: datetime) -> str:
    return f"{now.astimezone(zone_named(zone)):%H:%M}"
