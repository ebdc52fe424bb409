from datetime import UTC, datetime

import pytest

from bot.games.zones import zone_named
from bot.reading.places import locate
from words.cities import every_city
from words.language import Language

WINTER = datetime(2026, 12, 30, 13, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Boston", "America/New_York"), ("mumbai", "Asia/Kolkata"), ("Bombay", "Asia/Kolkata"),
        ("Munich", "Europe/Berlin"), ("MÜNCHEN", "Europe/Berlin"), ("Koeln", "Europe/Berlin"),
        ("Москва", "Europe/Moscow"), ("Казань", "Europe/Moscow"), ("東京", "Asia/Tokyo"),
        ("Bogotá", "America/Bogota"), ("Wien", "Europe/Vienna"), ("Paris", "Europe/Paris"),
        ("São Paulo", "America/Sao_Paulo"), (" sao  paulo.", "America/Sao_Paulo"),
        ("Den Haag", "Europe/Amsterdam"), ("Valencia, Spain", "Europe/Madrid"),
        ("Portland ME", "America/New_York"), ("Europe/Berlin", "Europe/Berlin"),
        ("UTC+5:30", "UTC+05:30"), ("19:00", "Asia/Kolkata"), ("7 pm", "Asia/Kolkata"),
        ("19 h 00", "Asia/Kolkata"), ("19-00", "Asia/Kolkata"),
        ("Калининград", "Europe/Kaliningrad"),
    ],
)  # fmt: skip
def test_a_place_with_one_meaning_needs_no_question(typed, zone):
    assert locate(typed, WINTER) == (zone, ())


@pytest.mark.parametrize(
    ("typed", "zone", "choice"),
    [
        ("Manchester", "Europe/London", "America/New_York"),
        ("Лондон", "Europe/London", "America/Toronto"),
        ("Valencia", None, "Europe/Madrid"),
        ("San Jose", None, "America/Costa_Rica"),
        ("Cambridge", None, "America/New_York"),
        ("Paris, Texas", None, "Europe/Paris"),
        ("14:30", "UTC+01:00", "Europe/Berlin"),
        ("14h33", "UTC+01:00", "Europe/Berlin"),
        ("2:30", "UTC+01:00", "Europe/Berlin"),
    ],
)
def test_a_shared_name_or_time_comes_with_choices(typed, zone, choice):
    found = locate(typed, WINTER)
    assert found.zone == zone
    assert choice in [place.zone for place in found.choices]


def test_a_time_favours_cities_that_speak_the_language():
    assert locate("14:30", WINTER, Language("de")).zone == "Europe/Berlin"
    assert locate("14:30", WINTER, Language("es")).choices[0].zone == "Europe/Madrid"


@pytest.mark.parametrize("typed", ["", ",", "Narnia", "New Narnia", "25:00", "14:47", "5", "EST"])
def test_anything_else_is_nowhere(typed):
    assert locate(typed, WINTER) == (None, ())


def test_every_citys_zone_can_be_opened():
    zones = {city.zone for city in every_city()}
    assert len({zone_named(zone) for zone in zones}) > 250
