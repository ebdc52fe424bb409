"""Three friends on three continents, through the week in which Europe's clocks go forward."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.games.daily_game import WORDLE
from bot.messages.replies import Send
from solver import score
from tests.conversations.groups.spoilers import assert_no_spoiler
from tests.conversations.harness import ME, share

LONDON = ZoneInfo("Europe/London")
ZONES = {"Kiri": "Pacific/Auckland", "Ann": "Europe/London", "Bob": "America/Los_Angeles"}
MONDAY = datetime(2027, 3, 22, tzinfo=UTC)
ANSWERS = ["merit", "plumb", "joker", "vivid", "ghost", "cabin", "dwarf"]
MISSES = ["crane", "sloth", "pudgy", "wimpy", "fjord", "quack"]
# Guesses on each day: 0 is a day off, None a loss. Bob's good days can't make up for the rest.
GUESSES = {
    "Kiri": [4, 4, 4, 4, 4, 4, 4],
    "Ann": [3, 3, None, 3, 3, 3, 3],
    "Bob": [2, 0, 0, 2, 0, 0, 2],
}


class Week:
    def __init__(self, world, privacy_mode):
        self.world, self.privacy_mode = world, privacy_mode
        self.group = world.group()
        self.people = {name: world.person(name) for name in ZONES}
        self.recaps = []

    def public(self, answer):
        assert_no_spoiler(answer, *ANSWERS, *MISSES)
        return answer

    async def begin(self):
        ann = self.people["Ann"]
        for name, zone in ZONES.items():
            await self.people[name].says(f"/timezone {zone}")
        assert ("can't see" in self.public(await self.group.adds_bot(ann))) == self.privacy_mode
        self.public(await self.group.admin(ann).says("/recap 1:30"))  # skipped on the Sunday

    async def half_hour(self):
        self.world.wait(minutes=30)
        for reply in self.public(await self.world.tick()).of(Send):
            self.recaps.append((self.world.now.astimezone(LONDON), reply.screen.text))
        for name, zone in ZONES.items():
            local = self.world.now.astimezone(ZoneInfo(zone))
            day = (local.date() - MONDAY.date()).days
            if (local.hour, local.minute) == (8, 0) and 0 <= day < 7 and GUESSES[name][day] != 0:
                await self.play(name, day)

    async def play(self, name, day):
        here = self.people[name].within(self.group)
        answer, guesses = ANSWERS[day], GUESSES[name][day]
        played = MISSES if guesses is None else [*MISSES[: guesses - 1], answer]
        hints = [score(guess, answer) for guess in played]
        if name == "Kiri":
            self.public(await here.says(f"/hint {played[0]} {hints[0]}"))
            if day % 2:
                assert self.public(await here.presses("Suggest a guess")).suggestion
        # In privacy mode Telegram delivers a share only with a command.
        pasted = share(WORDLE.puzzle_on(MONDAY.date()) + day, guesses, hints=hints)
        assert not self.public(await here.says("/score " * self.privacy_mode + pasted)).shown
        for command in (f"/solve {answer}", "/today", "/history"):
            self.public(await here.says(command))


@pytest.mark.parametrize("privacy_mode", [True, False])
async def test_a_week_of_scores_and_recaps_spoils_nothing(world, privacy_mode):
    world.messenger.me = replace(ME, reads_all_messages=not privacy_mode)
    world.now = MONDAY - timedelta(hours=12)
    week = Week(world, privacy_mode)
    await week.begin()
    while world.now < MONDAY + timedelta(days=7, hours=2):
        await week.half_hour()
        if world.now == MONDAY + timedelta(days=3, hours=1):
            world.wait(hours=3)  # down over Thursday's recap
            world.restart()

    assert [f"{at:%a %H:%M}" for at, _ in week.recaps] == [
        "Tue 01:30", "Wed 01:30", "Thu 04:30", "Fri 01:30", "Sat 01:30", "Sun 02:30", "Mon 01:30",
    ]  # fmt: skip
    texts = [text for _, text in week.recaps]
    assert "🏆 Bob · 2/6\n3 of 3 solved it. The group's mean: 3.00" in texts[0]
    assert "🏆 Kiri · 4/6\n1 of 2 solved it." in texts[2]
    assert "streak: 7 days" in texts[6]
    assert "champion</b>: Ann, with 31 points" in texts[6]
    assert not any("champion" in text for text in texts[:6])

    await week.people["Ann"].within(week.group).says("/leaderboard")
    table = week.public(await week.people["Ann"].within(week.group).presses("All time"))
    assert table.text.split("\n\n")[1:3] == [
        "1. Ann 3.57 in 7 games\n2. Kiri 4.00 in 7 games 💡3",
        "Too few games so far:\n– Bob 2.00 in 3 games",
    ]
