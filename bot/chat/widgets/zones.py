"""Asking for a time zone: people pick the clock that matches their own."""

import re
from collections.abc import Iterable
from datetime import datetime

from bot.chat.actions import Action
from bot.chat.widgets import text
from bot.games.zones import zone_named
from bot.locales import _, current
from bot.locales.formats import country_name, zone_name
from bot.messages.replies import Button, Screen
from bot.reading.places import Place, Whereabouts
from words.language import ENGLISH, Language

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
CHOOSE = Action("zone", re.compile(r"UTC|\w+(/[\w-]+){1,2}"))


def question(now: datetime, *, in_group: bool = False) -> Screen:
    if in_group:
        body = _("🕰 Which time zone is this group's? It decides when the day turns for the scores.")
    else:
        body = _("🕰 Which time zone are you in? I start a new board when your day turns.")
    elsewhere = text.keyboard([ASK_FURTHER.button(_("Somewhere else"))])
    return Screen(body, text.in_rows(_clocks(_nearest(), now), 2) + elsewhere)


def further_question(now: datetime) -> Screen:
    body = _("🕰 Pick the time zone that matches your clock, or send {example}.", example=_by_name())
    zones = [zone for zone in (*ENGLISH.zones, *_FURTHER) if zone not in _nearest()]
    return Screen(body, text.in_rows([*_clocks(zones, now), ASK.button(_("‹ Back"))], 2))


def found(where: Whereabouts, now: datetime) -> Screen:
    choices = text.in_rows([_choice(place, now) for place in where.choices], 1)
    if where.zone is None:
        which = _("🕰 Tap the place that you mean, or send {example}.", example=_by_name())
        return Screen(which, choices)
    chosen = _(
        "🕰 Time zone: {city}, where it is {time}. /settings changes it.",
        city=zone_name(where.zone),
        time=_clock(where.zone, now),
    )
    if not choices:
        return Screen(chosen)
    if "/" in where.zone:
        return Screen(text.paragraphs(chosen, _("Or did you mean another place?")), choices)
    seasons = _("If your clocks change for summer, pick a city that keeps your time.")
    return Screen(text.paragraphs(chosen, seasons), choices)


def unknown(typed: str) -> str:
    return _(
        "I don't know the place {place}. Name a big city, or the time where you are: {example}",
        place=text.quote(typed),
        example=_by_name(),
    )


def _nearest() -> tuple[str, ...]:
    return Language(current().code).zones


def _by_name() -> str:
    return _("<code>/timezone Lisbon</code> or <code>/timezone 14:30</code>")


def _clocks(zones: Iterable[str], now: datetime) -> list[Button]:
    return [_choice(Place(zone), now) for zone in zones]


def _choice(place: Place, now: datetime) -> Button:
    name = country_name(place.country) if place.country else zone_name(place.zone)
    state = f" ({place.state})" if place.state else ""
    return CHOOSE.button(f"{name}{state} {_clock(place.zone, now)}", place.zone)


def _clock(zone: str, now: datetime) -> str:
    return f"{now.astimezone(zone_named(zone)):%H:%M}"
