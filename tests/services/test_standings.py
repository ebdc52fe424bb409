import itertools
import random
from datetime import UTC, datetime
from fractions import Fraction

import pytest

from bot.games.records import tally_days, tally_games
from bot.services.scores.standings import PENALTY, standings, with_streaks
from bot.store.db.work import Work
from bot.store.people import Person
from bot.store.scores import Score
from bot.store.totals import group_streak

NOW = datetime.now(UTC)


@pytest.fixture
def stored(database):
    """Makes a new group from each player's guesses by puzzle, and returns its id."""
    chat_ids = itertools.count(-1, -1)

    async def store(archive=(), **players):
        work, chat_id = Work(database), next(chat_ids)
        for name, outcomes in players.items():
            if await work.get(Person, ord(name)) is None:
                work.add(Person(id=ord(name), name=name, seen_at=NOW, zone=name))
            for puzzle, guesses in outcomes.items():
                work.add(
                    Score(
                        chat_id=chat_id,
                        puzzle=puzzle,
                        person_id=ord(name),
                        guesses=guesses,
                        hard=False,
                        helped=guesses == 2,
                        from_archive=puzzle in archive,
                        message_id=None,
                        shared_at=NOW,
                    )
                )
        await work.commit()
        return chat_id

    return store


@pytest.fixture
def table(database, stored):
    async def of(first, last, today, **players):
        work, chat_id = Work(database), await stored(**players)
        in_play = today.get if isinstance(today, dict) else lambda zone: today
        ranked = await standings(work, chat_id, first, last, in_play)
        return await with_streaks(work, chat_id, ranked)

    return of


async def test_losses_and_missed_days_count_seven_but_today_is_not_yet_missed(table):
    [standing] = await table(first=2, last=8, today=8, A={4: 3, 5: None, 7: 4})
    assert standing.mean == Fraction(3 + 7 + 7 + 4, 4)
    assert (standing.games, standing.wins, standing.streak) == (3, 2, 1)


async def test_days_are_missed_from_a_first_result_before_the_period(table):
    [standing] = await table(first=6, last=8, today=8, A={1: 3, 8: 2})
    assert standing.mean == Fraction(7 + 7 + 2, 3)


async def test_equal_means_go_to_more_games_and_real_ties_share_a_rank(table):
    ranked = await table(first=0, last=2, today=2, A={2: 3}, B={1: 3, 2: 3}, C={1: 2, 2: 4})
    assert [(each.rank, each.name) for each in ranked] == [(1, "B"), (1, "C"), (3, "A")]


async def test_the_databases_sums_agree_with_going_through_the_days(table):
    chance = random.Random(0)
    for _ in range(40):
        first, last = chance.randint(0, 7), chance.randint(7, 10)
        archive = set(chance.sample(range(12), chance.choice([0, 4, 10])))
        today = {name: last + chance.randint(-2, 2) for name in "ABC"}
        players = {
            name: {
                day: chance.choice([None, 2, 3, 4, 5])
                for day in chance.sample(range(12), chance.randint(1, 12))
            }
            for name in today
        }
        expected = {}
        for name, everything in players.items():
            own = {day: guesses for day, guesses in everything.items() if day <= last}
            played = [guesses for day, guesses in own.items() if day >= first]
            began = min(own.keys() - archive, default=today[name])
            missed = set(range(max(first, began), min(last + 1, today[name]))) - own.keys()
            counted = [guesses or PENALTY for guesses in played] + [PENALTY] * len(missed)
            if played:
                mean, streak = (
                    Fraction(sum(counted), len(counted)),
                    tally_days(own, today[name]).streak,
                )
                expected[name] = mean, len(played), played.count(2), streak
        ranked = await table(first, last, today, archive=archive, **players)
        assert {s.name: (s.mean, s.games, s.helped, s.streak) for s in ranked} == expected


async def test_keeping_a_result_quiet_never_improves_a_mean(table):
    everything = {0: 4, 1: None, 2: 6, 4: 1, 9: None}
    [honest] = await table(0, 9, 10, A=everything)
    for hidden in everything.keys() - {0}:
        [quiet] = await table(0, 9, 10, A={d: g for d, g in everything.items() if d != hidden})
        assert quiet.mean >= honest.mean


def test_a_streak_of_days_ends_with_a_loss_or_a_gap():
    outcomes = {1: 3, 2: 3, 3: 3, 4: None, 5: 3, 7: 3, 8: 3}
    assert (tally_days(outcomes, 9).streak, tally_days(outcomes, 9).best_streak) == (2, 3)
    assert tally_days(outcomes, 10).streak == 0


def test_a_streak_of_games_ends_only_with_a_loss():
    tally = tally_games([3, None, 4, 4])
    assert (tally.games, tally.wins, tally.streak, tally.distribution) == (
        4,
        3,
        2,
        (0, 0, 1, 2, 0, 0),
    )


async def test_a_groups_streak_needs_one_win_a_day(database, stored):
    chat_id = await stored(A={1: 3, 2: None, 3: None, 4: 3}, B={3: 5})
    assert await group_streak(Work(database), chat_id, last=4) == 2
    assert await group_streak(Work(database), chat_id, last=5) == 0
