"""Which time zone someone means by a city, a zone's name, an offset or the time on their clock."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone
from itertools import chain
from typing import NamedTuple

from babel import Locale
from babel.languages import get_official_languages

from bot.games.zones import read_zone, zone_named
from words.cities import City, cities_named, every_city, name_key
from words.language import ENGLISH, Language

MAX_CHOICES = 6
FAR_LARGER = 5
"""A city with this many times the people of any namesake is taken to be the one meant."""
CLOCK_ERROR = timedelta(minutes=10)
WAKING_HOUR = 7

CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:(?:[:.hu -]| h )?(?P<minute>[0-5]\d))?"
    r"\s*(?:(?P<half>[ap])\.? ?m\.?|h|uhr|uur|u|ч|час(?:а|ов)?)?"
)
_DAY = timedelta(days=1)


class Place(NamedTuple):
    zone: str
    country: str = ""
    """Given, with any `state`, where it tells cities of one name apart."""
    state: str = ""


class Whereabouts(NamedTuple):
    zone: str | None
    """None if nothing fits, or if the choices are too even to pick from."""
    choices: tuple[Place, ...] = ()
    """What else may be meant."""


def locate(typed: str, now: datetime, language: Language = ENGLISH) -> Whereabouts:
    """`language` is the sender's: it orders the choices, and may name a country after a comma."""
    typed = typed.strip()
    if not typed.isdigit() and (clock := CLOCK.fullmatch(typed.lower())):
        return _by_clock(_times_of_day(clock, language), now, language)
    zone = read_zone(typed)
    if zone and not re.fullmatch(r"[^/\d]+", typed):
        return Whereabouts(zone)
    name, _, region = typed.partition(",")
    if not (region or zone or cities_named(name)):  # Portland OR
        name, _, region = typed.rpartition(" ")
    cities = cities_named(name)
    if name_key(region) and cities:
        within = [city for city in cities if name_key(region) in _regions(city, language)]
        if not within:  # Paris, Texas
            return Whereabouts(None, _namesakes(cities, now))
        cities = within
    return _by_name(name, cities, zone, now)


def _by_name(name: str, cities: list[City], zone: str | None, now: datetime) -> Whereabouts:
    """`zone` is one that is itself called so, which may be an island and no city."""
    places = _namesakes(cities, now)
    if zone and all(_rules(zone, now) != _rules(place.zone, now) for place in places):
        return Whereabouts(None, (Place(zone), *places)) if places else Whereabouts(zone)
    if not cities:
        return Whereabouts(None)
    largest, *rivals = _one_for_each_clock(cities, now)
    # A city's usual name counts for more than another's foreign or former one.
    if largest.name == name_key(name):
        rivals = [city for city in rivals if city.name == largest.name]
    elif any(city.name == name_key(name) for city in rivals):
        return Whereabouts(None, places)
    if all(largest.population >= FAR_LARGER * city.population for city in rivals):
        return Whereabouts(largest.zone, _namesakes(rivals, now))
    return Whereabouts(None, places)


def _namesakes(cities: list[City], now: datetime) -> tuple[Place, ...]:
    countries = dict.fromkeys(city.country for city in cities)
    apart = (_one_for_each_clock((c for c in cities if c.country == at), now) for at in countries)
    largest = sorted(chain(*apart), key=lambda city: -city.population)[:MAX_CHOICES]
    return tuple(Place(city.zone, city.country, city.state) for city in largest)


def _regions(city: City, language: Language) -> set[str]:
    names = (Locale(each.code).territories.get(city.country, "") for each in (language, ENGLISH))
    return set(map(name_key, (city.country, city.state, *names)))


def _times_of_day(clock: re.Match[str], language: Language) -> list[timedelta]:
    """The likeliest first. In English, 2:30 may be in the afternoon."""
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if hour > (12 if clock["half"] else 24):
        return []
    if clock["half"]:
        hours = [hour % 12 + 12 * (clock["half"] == "p")]
    elif language == ENGLISH and hour <= 12 and not clock["hour"].startswith("0"):
        hours = [hour, hour + 12] if hour >= WAKING_HOUR else [hour + 12, hour]
    else:
        hours = [hour]
    return [timedelta(hours=each, minutes=minute) for each in hours]


def _by_clock(times: list[timedelta], now: datetime, language: Language) -> Whereabouts:
    """A clock tells today's offset, but not whether it changes in summer: hence the choices."""
    largest_of_each_zone = {city.zone: city for city in reversed(every_city())}
    cities = sorted(
        largest_of_each_zone.values(),
        key=lambda city: (not _is_at_home(language, city), -city.population),
    )
    found = [
        _one_for_each_clock((city for city in cities if _shows(city.zone, time, now)), now)
        for time in times
    ]
    places = tuple(Place(city.zone) for each in found for city in each[: MAX_CHOICES // len(found)])
    if not found or not found[0]:
        return Whereabouts(None, places)
    if len(found[0]) == 1 or sum(_is_at_home(language, city) for city in found[0]) == 1:
        return Whereabouts(places[0].zone, places[1:])
    offset = now.astimezone(zone_named(places[0].zone)).utcoffset() or timedelta()
    return Whereabouts(timezone(offset).tzname(None), places)


def _is_at_home(language: Language, city: City) -> bool:
    """English is spoken everywhere, so it favours no city."""
    spoken = get_official_languages(city.country, de_facto=True)
    return language != ENGLISH and language.code in spoken


def _shows(zone: str, time: timedelta, now: datetime) -> bool:
    there = now.astimezone(zone_named(zone))
    gap = (timedelta(hours=there.hour, minutes=there.minute) - time) % _DAY
    return min(gap, _DAY - gap) <= CLOCK_ERROR


def _one_for_each_clock(cities: Iterable[City], now: datetime) -> list[City]:
    first: dict[tuple[timedelta | None, ...], City] = {}
    for city in cities:
        first.setdefault(_rules(city.zone, now), city)
    return list(first.values())[:MAX_CHOICES]


def _rules(zone: str, now: datetime) -> tuple[timedelta | None, ...]:
    """Its offset in each week of the coming year."""
    weeks = (now.astimezone(UTC) + timedelta(weeks=week) for week in range(53))
    return tuple(week.astimezone(zone_named(zone)).utcoffset() for week in weeks)
