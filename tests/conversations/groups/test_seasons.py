"""Any period's table, the year's cards and the group's export."""

import csv
import io
import re
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from itertools import combinations, groupby

import pytest

from bot.services.history.importer import import_listing
from bot.services.history.listing import read_listing
from bot.services.scores import spreadsheet
from tests import exports, simulated_group
from tests.conversations.groups.test_deletions import forget, result, upload
from tests.conversations.groups.test_other_games import connections
from tests.conversations.groups.test_tables import plays
from tests.conversations.harness import share


async def exported(admin, asked="", separator=","):
    [shown] = (await admin.says(f"/export {asked}")).shown
    assert shown.screen.document.content.startswith(b"\xef\xbb\xbf")
    file = io.StringIO(shown.screen.document.content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(file, delimiter=separator))


@pytest.fixture
async def three_years(world, here):
    """Imported, and then as the export has them."""
    posts = list(simulated_group.posts(world.now.date() - timedelta(days=1), 3 * 365))
    world.spoken.allow(*(member.name for member in simulated_group.MEMBERS), "Featherstone")
    file = exports.as_file(exports.chat(here.chat.id, [post.message for post in posts]))
    await here.sends_file(file, "/import")
    await here.says("/settings")
    await here.presses("Pictures")
    rows = await exported(here)

    def is_late(post):
        return post.at >= datetime(*post.day.timetuple()[:3], 15, tzinfo=UTC) + timedelta(days=1)

    assert Counter((r["date"], r["score"], "late" in r["marks"]) for r in rows) == Counter(
        (str(post.day), str(post.guesses or "X"), is_late(post)) for post in posts
    )
    assert 200 < sum("late" in row["marks"] for row in rows) < len(rows) / 4
    return rows


def counted(rows, first, last):
    """Each player's guesses by day. It shares no code with the bot."""
    played = defaultdict(dict)
    for row in rows:
        if first <= row["date"] <= last and "late" not in row["marks"]:
            name = row["player"].lstrip("'")[:10]
            played[name][date.fromisoformat(row["date"])] = int(row["score"].replace("X", "7"))
    return played


def by_points(played):
    points = {name: sum(8 - each for each in days.values()) for name, days in played.items()}
    return {
        name: (1 + sum(other > own for other in points.values()), own, len(played[name]))
        for name, own in points.items()
    }


def lines_of(table):
    found = re.findall(r"(?m)^(=?)(\d+)\. (.+) ([\d,]+) pts? · \S+ in (\d+) game", table.text)
    ranks = [rank for _, rank, *_ in found]
    assert [bool(tie) for tie, *_ in found] == [ranks.count(rank) > 1 for rank in ranks]
    return {
        name[:10]: (int(rank), int(points.replace(",", "")), int(games))
        for _, rank, name, points, games in found
    }


@pytest.mark.database
async def test_three_years_of_tables_and_a_card_agree_with_the_export(world, here, three_years):
    async def check(table, first, last):
        assert lines_of(table) == by_points(counted(three_years, str(first), str(last)))

    for year in range(2023, 2027):
        await check(await here.says(f"/leaderboard {year}"), f"{year}-01-01", f"{year}-12-31")
    table = await here.says("/leaderboard month")
    for months in reversed(range(2023 * 12 + 11, 2027 * 12)):
        month = f"{months // 12}-{months % 12 + 1:02}"
        await check(table, f"{month}-01", f"{month}-31")
        table = await here.presses("‹", on=table) if table.shown[0].button("‹") else None
        world.wait(seconds=10)
    assert table is None
    # Back through the weeks in which America's and Europe's clocks went back.
    table, monday = await here.says("/leaderboard"), date(2026, 12, 21)
    for _ in range(10):
        table, monday = await here.presses("‹", on=table), monday - timedelta(days=7)
        await check(table, monday, monday + timedelta(days=6))

    ever = counted(three_years, "2000", "2999")
    means = {name: sum(days.values()) / len(days) for name, days in ever.items()}
    shown = re.findall(r"(?m)^\d\. (.+) (\S+) in", (await here.says("/leaderboard all")).text)
    assert [name[:10] for name, _ in shown] == sorted(means, key=means.get)
    assert [float(mean) for _, mean in shown] == pytest.approx(sorted(means.values()), abs=0.005)
    assert len({mean for _, mean in shown}) == len(shown)

    await here.says("/leaderboard 2025")
    check_card((await here.presses("🎉")).text, three_years)


def check_card(card, rows):
    said = dict(re.findall(r"(?m)^\W*(\w[^:\n]+): (.+)", card))
    played = counted(rows, "2025-01-01", "2025-12-31")

    def leaders(first, last):
        return [name for name, own in by_points(counted(rows, first, last)).items() if own[0] == 1]

    assert all(name in said["Champion"] for name in leaders("2025-01-01", "2025-12-31"))
    for month in range(1, 13):
        line = said[f"{date(2025, month, 1):%B}"]
        winners = leaders(f"2025-{month:02}-01", f"2025-{month:02}-31")
        assert {name for name in played if name in line} == set(winners)

    def streak(days):
        year = (date(2025, 1, 1) + timedelta(days=n) for n in range(365))
        return max(len([*run]) for won, run in groupby(days.get(d, 7) < 7 for d in year) if won)

    name = max(played, key=lambda each: streak(played[each]))
    assert re.match(f"{name}.* · {streak(played[name])} days", said["Longest streak"])
    aces = [[*days.values()].count(1) for days in played.values()]
    assert said["Aces (1/6)"].endswith(f"{max(aces)} of {sum(aces)} in all")

    days = defaultdict(list)
    for day, guesses in (each for own in played.values() for each in own.items()):
        days[day].append(guesses)
    means = [sum(each) / len(each) for each in days.values() if len(each) >= 3]
    assert said["Hardest day"].endswith(f"{max(means):.2f}")
    assert said["Easiest day"].endswith(f"{min(means):.2f}")

    def gap(pair):
        leads = [pair[0][day] - pair[1][day] for day in pair[0].keys() & pair[1]]
        return abs(sum(n > 0 for n in leads) - sum(n < 0 for n in leads))

    wins, losses = map(int, re.search(r"(\d+):(\d+)", said["Closest rivalry"]).groups())
    assert abs(wins - losses) == min(map(gap, combinations(played.values(), 2)))


async def test_today_takes_a_day_a_number_or_a_game(world, here):
    await plays(here, 2, 3, 4)
    await here.says(connections(world, 1))
    for typed in ("yesterday", "20 december", "2026-12-20", "2,010", "#2010", "2010 wordle"):
        assert "Wordle 2,010 · Sun 20 Dec 2026 · 1 played\n3/6" in await here.says(
            f"/today {typed}"
        )
    assert "2/6 Ann" in (earliest := await here.presses("‹"))
    assert earliest.labels == ["20 Dec ›"]
    assert "Wordle" not in await here.says("/today connections 1289")
    assert "nobody played" in await here.says("/today 1 jan 2020")
    assert "isn't out until Sun 3 Jan 2027" in await here.says("/today 2024")
    assert "/today yesterday" in await here.says("/today november")


async def test_a_period_that_is_unreadable_or_empty_says_so(here):
    await plays(here, 3)
    assert "/leaderboard december 2026" in await here.says("/leaderboard nowember")
    for typed in ("november", "wordle 2020", "9999"):
        assert "No results for this period" in await here.says(f"/leaderboard {typed}")
    for data in ("standings:wordle:week:0:0", f"day:all:{2**62}:0", f"year:mini:{2**62}"):
        assert "wrong" not in await here.sends_data(data)


async def test_the_first_recaps_of_a_month_and_a_year_bring_their_champions(
    world, here, bob, group
):
    async def recap_on(*day):
        world.now = datetime(*day, 7, tzinfo=UTC)
        await world.tick()
        await plays(here, 3, 3, 0)
        await plays(bob.within(group), 3, 3, 0)
        world.wait(hours=1)
        return await world.tick()

    await plays(here, 6)
    await here.says("/recap 8:00")
    news, card = (await recap_on(2027, 1, 1)).shown
    assert "Champion of December 2026: Ann, with 12 points" in news.text
    assert "Champion of 2026: Ann" in news.text
    assert card.screen.picture
    assert "Champion: Ann" in card.text
    assert "Champion" not in await recap_on(2027, 1, 3)
    [news] = (await recap_on(2027, 2, 2)).shown  # the bot was down on the first
    assert "Champions of January 2027: Ann and Bob" in news.text


async def test_a_new_year_shows_the_old_ones_card_until_it_has_a_result(world, ann, here):
    await plays(here, 3)
    world.wait(days=11)
    await ann.says("/stats")
    for card in (await here.says("/year"), await ann.says("/year"), await ann.presses("🎉")):
        assert "🎉 Wordle · 2026" in card
    await plays(here, 3)
    for card in (await here.says("/year"), await ann.says("/year")):
        assert "🎉 Wordle · 2027" in card


async def test_a_card_tells_nothing_of_a_puzzle_that_can_still_count(world, here):
    await import_listing(world.database, read_listing("2026-12-20 mango\n2026-12-21 lemon"))
    await plays(here, 3, 4, None, 1)
    card = await here.says("/year")
    assert "Hardest day: 19 December · mean 4.00\nEasiest day: 18 December" in card
    world.wait(hours=6)
    card = await here.says("/year")
    assert "Hardest day: MANGO" in card
    assert "Easiest day: 18 December" in card


@pytest.mark.parametrize("name", ["@" * 64, "Я" * 128])
async def test_a_card_fits_its_caption_when_namesakes_tie_for_everything(world, here, name):
    ids = range(7_000_000_001, 7_000_000_005)
    await upload(here, *(result(world, i, ago, name) for i in ids for ago in range(2, 350, 25)))
    [card] = (await here.says("/year")).shown
    assert card.screen.picture
    assert "and 2 others" in card.text


async def test_a_person_has_a_card_of_their_own_year(world, ann, here):
    assert "No results" in await ann.says("/year")
    await plays(here, 1, 4, None)
    await ann.says(share(world.puzzle - 400, 2))
    await ann.says(connections(world, 0))
    await ann.says("/stats")
    card = await ann.presses("🎉 My year")
    assert card.shown[0].screen.picture
    assert "Days played: 3\nSolved: 67%\nMean score: 4.00\nLongest streak: 2 days" in card
    assert "Aces (0 mistakes): 1" in await ann.presses("Connections")
    assert "Best month: November" in await ann.presses("‹ 2025", on=card)


async def test_the_export_has_this_groups_results_and_nobody_forgotten(
    world, ann, here, bob, group
):
    await here.says(share(world.puzzle, None, hard=True))
    await here.says(connections(world, 2))
    await bob.within(group).says(share(world.puzzle, 3))
    await forget(here, bob)
    for elsewhere in (ann, ann.within(world.group())):
        await elsewhere.shared(1, 2)
    assert [[*row.values()] for row in await exported(group.anonymous_admin)] == [
        ["2026-12-21", "Wordle", "2011", "Ann", "X", "1", "hard"],
        ["2026-12-21", "Connections", "1289", "Ann", "2", "3", ""],
    ]
    assert len(await exported(here, "connections december")) == 1
    assert "no results" in await here.says("/export 2025")
    [pointed] = (await bob.within(group).says("/export")).shown
    assert pointed.screen.document is None
    assert pointed.buttons[0].url.endswith("do-export")


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
async def test_names_stay_text_in_a_spreadsheet(world, group, language, separator):
    admin = group.admin(world.person("Ann", language))
    kept = ["Щёкина", 'O"Neil, <Jr>; & co']
    guarded = ["=1+1", "+79001234567", "-x", "@everyone", "1/2", "＝2"]
    names = [*kept, *guarded, "\t=cmd", "a,=1;=2"]
    await upload(admin, *(result(world, 9000 + n, 0, name) for n, name in enumerate(names)))
    cells = [row["player"] for row in await exported(admin, separator=separator)]
    split = "a,=1;'=2" if separator == "," else "a,'=1;=2"
    assert [re.sub(r" #\d+$", "", cell) for cell in cells] == [
        *kept,
        *(f"'{name}" for name in guarded),
        "'=cmd",
        split,
    ]


async def test_an_export_past_the_limit_is_refused(here, monkeypatch):
    monkeypatch.setattr(spreadsheet, "MOST_MEGABYTES", 0)
    await plays(here, 3)
    assert "Name a game, a year or a month" in await here.says("/export")
