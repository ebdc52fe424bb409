from datetime import date, timedelta

import pytest

from bot.features.scores.periods import game_and, title
from bot.games.daily_game import GAMES
from bot.games.periods import Period, Span
from bot.locales import current, in_language, translated
from bot.locales.formats import day_and_month
from bot.reading.periods import LAST_WEEK, YESTERDAY, example, read_period

TODAY = date(2026, 3, 4)  # a Wednesday


def read(typed):
    return read_period(typed, TODAY)


@pytest.mark.parametrize(
    ("language", "typed", "first", "last"),
    [
        ("en", "Yesterday", "2026-03-03", "2026-03-03"),
        ("en", "thursday", "2026-02-26", "2026-02-26"),
        ("en", "this week", "2026-03-02", "2026-03-08"),
        ("en", " last  week! ", "2026-02-23", "2026-03-01"),
        ("en", "last month", "2026-02-01", "2026-02-28"),
        ("en", "all-time", "2000-01-01", "2026-03-04"),
        ("en", "march", "2026-03-01", "2026-03-31"),
        ("en", "November", "2025-11-01", "2025-11-30"),
        ("en", "last november", "2025-11-01", "2025-11-30"),
        ("en", "last march", "2025-03-01", "2025-03-31"),
        ("en", "last monday", "2026-03-02", "2026-03-02"),
        ("en", "last wednesday", "2026-02-25", "2026-02-25"),
        ("fr", "lundi dernier", "2026-03-02", "2026-03-02"),
        ("en", "Sat", "2026-02-28", "2026-02-28"),
        ("pt", "na sexta passada", "2026-02-27", "2026-02-27"),
        ("ru", "в субботу", "2026-02-28", "2026-02-28"),
        ("ru", "во вторник", "2026-03-03", "2026-03-03"),
        ("ru", "в прошлую среду", "2026-02-25", "2026-02-25"),
        ("ru", "в прошлом ноябре", "2025-11-01", "2025-11-30"),
        ("ru", "в мае 2024 года", "2024-05-01", "2024-05-31"),
        ("ru", "за прошлый ноябрь", "2025-11-01", "2025-11-30"),
        ("en", "2024 feb", "2024-02-01", "2024-02-29"),
        ("en", "2024-11", "2024-11-01", "2024-11-30"),
        ("en", "11/2024", "2024-11-01", "2024-11-30"),
        ("en", "２０２４", "2024-01-01", "2024-12-31"),
        ("en", "2024-11-05", "2024-11-05", "2024-11-05"),
        ("en", "Nov 5th, 2024", "2024-11-05", "2024-11-05"),
        ("en", "the 5th of march", "2025-03-05", "2025-03-05"),
        ("en", "29 feb", "2024-02-29", "2024-02-29"),
        ("en", "11/25/24", "2024-11-25", "2024-11-25"),
        ("en", "25/11", "2025-11-25", "2025-11-25"),
        ("en", "5.11.2024", "2024-11-05", "2024-11-05"),
        ("fr", "5/11/2024", "2024-11-05", "2024-11-05"),
        ("fr", "1er aout", "2025-08-01", "2025-08-01"),
        ("fr", "l'année dernière", "2025-01-01", "2025-12-31"),
        ("de", "im März 2024", "2024-03-01", "2024-03-31"),
        ("es", "el mes pasado", "2026-02-01", "2026-02-28"),
        ("nl", "mrt 2025", "2025-03-01", "2025-03-31"),
        ("ru", "за ноябрь 2024 года", "2024-11-01", "2024-11-30"),
        ("ru", "2024 год", "2024-01-01", "2024-12-31"),
        ("ru", "9 мая", "2025-05-09", "2025-05-09"),
        ("ru", "last week", "2026-02-23", "2026-03-01"),
    ],
)
def test_it_reads_what_people_type(language, typed, first, last):
    with in_language(language):
        period = read(typed)
    assert (str(period.first), str(period.last)) == (first, last)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "the", "soon", "ma", "5", "5/11/2024", "30 february", "2024-13", "0000", "1999"),
        *("last", "last 2024", "2023 2024", "may june", "1 2 3 4", "may 1 2 2024", "9" * 5000, "²"),
    ],
    ids=lambda typed: typed[:20],
)
def test_it_guesses_nothing(typed):
    assert read(typed) is None


@pytest.mark.parametrize("language", translated())
def test_it_reads_the_periods_and_examples_that_we_write(language):
    with in_language(language):
        for month in Period.of(Span.YEAR, date(2025, 1, 1)).months:
            assert read(title(month)) == month
            assert read(f"{day_and_month(month.last)} 2025") == Period.of(Span.DAY, month.last)
        for day in (TODAY - timedelta(days=ago) for ago in range(7)):
            typed = current().messages.gettext("mon|tue|wed|thu|fri|sat|sun").split("|")
            assert read(typed[day.weekday()]) == read(f"{day:%A}") == Period.of(Span.DAY, day)
        assert read(example(LAST_WEEK)) == Period.of(Span.WEEK, TODAY).before
        assert read(example(YESTERDAY)).first == TODAY - timedelta(days=1)


@pytest.mark.parametrize("language", translated())
def test_a_game_and_a_period_come_in_either_order(language):
    with in_language(language):
        october = read("oct 2024")
        assert game_and("oct 2024", read) == (None, october)
        for game in GAMES.values():
            assert game_and(game.name, read) == (game, None)
            for typed in (f"{game.name} {title(october)}", f"{title(october)} {game.key}"):
                assert game_and(typed, read) == (game, october)
