"""A family of twelve's November, through the real process, checked against a ledger kept here.

Set WORDLER_TEST_SAVE_TO to a folder to read everything that the bot posted, and see its pictures.
"""

import os
import random
import re
import sys
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from statistics import mean

import pytest

from bot.games.daily_game import CONNECTIONS, STRANDS, WORDLE
from tests import exports
from tests.conversations.harness import share
from tests.standin.people import Telegram
from tests.standin.process import BotProcess

pytestmark = pytest.mark.slow

NOVEMBER = [date(2026, 11, day) for day in range(1, 31)]
PAST = [NOVEMBER[0] - timedelta(days=days) for days in range(730, 0, -1)]
LUCKY_SUNDAY = date(2026, 11, 22)
HOLIDAY = NOVEMBER[8:18]
# Each one's usual score, and how many days in ten they play.
HABITS = {
    "Mum": (3.9, 10), "Dad": (4.4, 8), "Gran": (4.1, 10), "Sam @sam_b": (3.8, 9),
    "Sam @samantha": (4.3, 8), "Priya": (3.6, 7), "Uncle Bartholomew": (4.6, 5), "Jo": (3.7, 10),
    "Kit": (3, 6), "Nina": (3.4, 10), "Oli": (3.2, 10), "Len": (2, 0),
}  # fmt: skip
JOINED = {"Nina": NOVEMBER[15], "Oli": NOVEMBER[26], "Kit": NOVEMBER[0]}
ALSO_PLAY = {CONNECTIONS: ("Mum", "Priya", "Sam @sam_b", "Nina"), STRANDS: ("Gran", "Dad")}

# The bot's clock follows a file, and it looks for recaps without the usual wait.
SERVE = """
import datetime, pathlib, sys, threading, time, time_machine
import bot.telegram.service
from bot.cli.main import main

def follow(clock, now):
    while True:
        if (wanted := clock.read_text()) not in ("", now):
            traveller.move_to(float(now := wanted))
        time.sleep(0.02)

clock = pathlib.Path(sys.argv.pop(1))
traveller = time_machine.travel(float(clock.read_text())).start()
threading.Thread(target=follow, args=(clock, ""), daemon=True).start()
bot.telegram.service.LOOK_FOR_DUE_EVERY = datetime.timedelta(seconds=0.1)
main()
"""


def at(day, hour):
    return datetime.combine(day, time(hour), UTC)


class Family:
    def __init__(self, telegram, clock):
        self.telegram, self._clock, self._dice = telegram, clock, random.Random(14)
        self.ledger = {game: defaultdict(dict) for game in (WORDLE, *ALSO_PLAY)}
        """By game, person and day."""
        people = {name: telegram.person(name.split(" @")[0]) for name in HABITS}
        for name, person in people.items():
            if found := re.search(r"@(\w+)", name):
                person.user["username"] = found[1]
        self.set_clock(at(NOVEMBER[0], 9))
        self.group = telegram.group(*people.values(), bot=None)
        self.members = {name: person.within(self.group) for name, person in people.items()}

    def set_clock(self, moment):
        self.telegram.now = moment.timestamp
        self._clock.write_text(str(moment.timestamp()))

    def results_on(self, day):
        """Each (name, text), which also goes in the ledger."""
        for name, (usual, days_in_ten) in HABITS.items():
            is_away = day < JOINED.get(name, PAST[0]) or (name == "Jo" and day in HOLIDAY)
            if not is_away and self._dice.randrange(10) < days_in_ten:
                score = usual if name == "Kit" else max(2, round(self._dice.gauss(usual, 1.1)))
                yield name, self.wordle(name, day, score if score <= 6 else None)
                if day in NOVEMBER:
                    yield from self._other_games(name, day)

    def wordle(self, name, day, guesses):
        self.ledger[WORDLE][name][day] = guesses or 7
        return share(WORDLE.puzzle_on(day), guesses)

    def _other_games(self, name, day):
        for game in (game for game, players in ALSO_PLAY.items() if name in players):
            slips = self.ledger[game][name][day] = self._dice.randrange(4)
            if game is STRANDS:
                yield name, f"Strands #{game.puzzle_on(day)}\n“Kin”\n{'💡' * slips}🔵🔵🟡🔵🔵"
            else:
                rows = ["🟨🟩🟨🟨"] * slips + [square * 4 for square in "🟨🟩🟦🟪"]
                yield name, "\n".join([f"Connections\nPuzzle #{game.puzzle_on(day)}", *rows])

    def expected(self, game, days):
        """Each player's (points, mean, games) over these days."""
        most = 8 if game is WORDLE else 5
        played = {
            name: [results[day] for day in days if day in results]
            for name, results in self.ledger[game].items()
        }
        return {
            name: (sum(most - each for each in own), mean(own), len(own))
            for name, own in played.items()
            if own
        }

    def table(self, words):
        """Each line's name, and then its figures."""
        text = self.members["Dad"].says(f"/leaderboard {words}").text.replace("\u2060", "")
        lines = re.findall(r"(?m)^(?:=?\d+\.|–) (\D+) (\d.*)", text)
        return {name: re.findall(r"[\d.]+", figures.replace(",", "")) for name, figures in lines}

    def check_points(self, game, period, days):
        table, expected = self.table(f"{game.key} {period}"), self.expected(game, days)
        assert table.keys() == expected.keys()
        for name, (points, average, games) in expected.items():
            assert [float(each) for each in table[name]] == pytest.approx(
                [points, average, games], abs=0.0051
            )
        points = [expected[name][0] for name in table]
        assert points == sorted(points, reverse=True)
        return list(table)


@pytest.fixture
def family(tmp_path):
    with Telegram() as telegram:
        family = Family(telegram, clock := tmp_path / "clock")
        command = sys.executable, "-c", SERVE, str(clock), "serve"
        with BotProcess(telegram, f"sqlite:///{tmp_path / 'wordler.db'}", command=command):
            yield family
    if folder := os.environ.get("WORDLER_TEST_SAVE_TO"):
        posts = family.group.posts
        Path(folder, "posts.txt").write_text("\n\n".join(f"[{p.id}] {p.text}" for p in posts))
        for post in (post for post in posts if post.upload):
            Path(folder, f"{post.id}.png").write_bytes(post.upload)


def bring_in_the_past(family):
    mum = family.members["Mum"]
    mum.makes_bot("member")
    messages = [
        exports.message(family.members[name].id, name.split(" @")[0], at(day, 8), text)
        for day in PAST
        for name, text in family.results_on(day)
    ]
    file = exports.as_file(exports.chat(family.group.id, messages))
    # Privacy mode is still on, so the file arrives only with the command, or in reply to it.
    assert f"Added {len(messages):,} results" in mum.uploads(file, "/import@wordler_test_bot").text
    unseen = mum.uploads(file)
    assert not unseen.posts
    assert "Added 0 results" in mum.says("/import@wordler_test_bot", reply_to=unseen.said).text
    mum.makes_bot("administrator")
    mum.says("/timezone London")
    mum.says("/recap 8:00")


def wake_to_the_recap(family, day):
    before = len(family.group.posts)
    family.set_clock(at(day, 9))
    [recap] = family.telegram.wait_for(lambda: family.group.posts[before:])
    text, yesterday = recap.text.replace("\u2060", ""), day - timedelta(days=1)
    scores = {name: own[1] for name, own in family.expected(WORDLE, [yesterday]).items()}
    winners = re.search("🏆 (.*)", text)[1]
    assert {name for name in scores if name in winners} == {
        name for name, score in scores.items() if score == min(scores.values())
    }
    assert float(re.search(r"mean: ([\d.]+)", text)[1]) == pytest.approx(
        mean(scores.values()), abs=0.0051
    )
    champions = re.search("champions?: (.*)", text)
    assert bool(champions) == (day.weekday() == 0)
    if champions:
        week = family.expected(WORDLE, [day - timedelta(days=n) for n in range(1, 8)])
        best = max(points for points, _, _ in week.values())
        assert {name for name in week if name in champions[1]} == {
            name for name, own in week.items() if own[0] == best
        }
        assert "Len" not in champions[1]
    return text


def test_a_familys_month(family):
    bring_in_the_past(family)
    members = family.members
    for number, day in enumerate(NOVEMBER):
        if number:
            wake_to_the_recap(family, day)
        pasted = [members[name].sends(text) for name, text in family.results_on(day)]
        if day == LUCKY_SUNDAY:
            pasted.append(members["Len"].sends(family.wordle("Len", day, 2)))
        family.telegram.settle()
        assert all(post.reaction for post in pasted)
        if day == HOLIDAY[1]:
            played, _, waiting = members["Gran"].says("/today").text.partition("Yet to play")
            assert ("Jo" in played, "Jo" in waiting, "Len" in waiting) == (False, True, False)
        if day == LUCKY_SUNDAY:
            assert family.check_points(WORDLE, "week", NOVEMBER[15:22])[-1] == "Len"

    # A late joiner digs out an old result, which changes no table.
    dug_out = family.wordle("Oli", NOVEMBER[9], 2)
    assert "earns no points" in members["Oli"].says(dug_out).text
    del family.ledger[WORDLE]["Oli"][NOVEMBER[9]]
    assert len(family.check_points(WORDLE, "month", NOVEMBER)) == 12
    family.check_points(WORDLE, "week", NOVEMBER[-7:])
    for game in ALSO_PLAY:
        family.check_points(game, "month", NOVEMBER)

    table, expected = family.table("all"), family.expected(WORDLE, PAST + NOVEMBER)
    for name, (_, average, games) in expected.items():
        assert [float(each) for each in table[name]] == pytest.approx([average, games], abs=0.0051)
    assert table["Kit"][0] == "3.00"
    assert list(table)[-3:] == ["Nina", "Oli", "Len"]  # too few games to be ranked

    assert len(members["Mum"].says("/stats Sam").buttons) == 2
    assert "Priya" in members["Mum"].says("/stats Priya").text
    winner = next(iter(family.table("november")))
    assert f"of November 2026: {winner}" in wake_to_the_recap(
        family, NOVEMBER[-1] + timedelta(days=1)
    )
