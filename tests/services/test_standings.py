import itertools
import random
from datetime import UTC, datetime

import pytest

from bot.games.daily_game import GAMES, MINI, WORDLE
from bot.games.periods import Period, Span
from bot.games.records import longest_run, run_ending, tally_days, tally_games, wins
from bot.services.scores.roster import roster_of
from bot.services.scores.standings import read_table, streaks_of
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.people import Person
from bot.store.results.scores import Score
from bot.store.results.totals import ledger_of

NOW = datetime(2026, 12, 30, 12, tzinfo=UTC)
TODAY = WORDLE.puzzle_on(NOW.date())
DAYS = {"week": 7, "month": 30}
SPANS = {"week": Span.SEVEN_DAYS, "month": Span.MONTH, "all": Span.ALL}


@pytest.fixture
def stored(database):
    """Makes a new group from each player's guesses by puzzle, and returns its id."""
    chat_ids = itertools.count(-1, -1)

    async def store(game=WORDLE, **players):
        work, chat_id = Work(database), next(chat_ids)
        for name, outcomes in players.items():
            if await work.get(Person, ord(name)) is None:
                work.add(Person(id=ord(name), name=name, seen_at=NOW))
            for puzzle, guesses in outcomes.items():
                work.add(
                    Score(
                        chat_id=chat_id,
                        game=game.key,
                        puzzle=puzzle,
                        person_id=ord(name),
                        guesses=guesses,
                        hard=False,
                        helped=guesses == 2,
                        message_id=None,
                        shared_at=NOW,
                    )
                )
        await work.commit()
        return chat_id

    return store


@pytest.fixture
def table(database, stored):
    """From each player's results by how many days ago they were."""

    async def of(period, game=WORDLE, **players):
        today = game.puzzle_on(NOW.date())
        by_puzzle = {n: {today - ago: r for ago, r in own.items()} for n, own in players.items()}
        work, group = Work(database), Group(id=await stored(game, **by_puzzle))
        roster = await roster_of(work, group.id)
        found = await read_table(
            work, group, roster, game, Period.of(SPANS[period], NOW.date()), NOW.date()
        )
        return {each.player.name: each for each in found.standings}

    return of


def any_results(chance, days, game=WORDLE):
    steps = game.scoring.steps
    possible = [*range(steps[0], steps[-1] + 1), None if game.scoring.can_lose else 999]
    return {ago: chance.choice(possible) for ago in days}


async def test_points_are_for_the_games_played_and_so_is_the_mean(table):
    [standing] = (await table("week", A={1: 3, 2: None, 4: 1, 7: 2})).values()
    assert (standing.points, standing.mean, standing.games) == (5 + 1 + 7, 11 / 3, 3)


@pytest.mark.parametrize("period", ["week", "month", "all"])
async def test_three_in_every_game_is_a_mean_of_three(table, period):
    assert (await table(period, A={0: 3, 5: 3, 20: 3, 400: 3}))["A"].mean == 3


async def test_equal_points_share_a_rank(table):
    ranked = await table("week", A={0: 6}, B={0: 5, 1: 5}, C={0: 2})
    assert [(each.rank, name) for name, each in ranked.items()] == [(1, "C"), (1, "B"), (3, "A")]
    assert [each.is_tied for each in ranked.values()] == [True, True, False]


async def test_so_do_equal_means_however_many_games_they_took(table):
    ranked = await table("all", A={0: 3, 1: 3}, B={0: 2, 1: 4, 2: 3})
    assert [(each.rank, each.is_tied) for each in ranked.values()] == [(1, True)] * 2


@pytest.mark.parametrize(("keenest", "enough"), [(10, 6), (100, 20), (300, 30), (760, 50)])
async def test_all_time_ranks_those_with_enough_games_and_lists_the_rest(table, keenest, enough):
    games = {"A": (4, keenest), "B": (3, enough), "C": (2, enough - 1), "D": (1, 1)}
    players = {name: dict.fromkeys(range(count), each) for name, (each, count) in games.items()}
    ranked = await table("all", **players)
    assert [(s.rank, n) for n, s in ranked.items()] == [
        (1, "B"),
        (2, "A"),
        (None, "C"),
        (None, "D"),
    ]


@pytest.mark.parametrize("game", list(GAMES.values())[:6], ids=lambda game: game.key)
async def test_a_tables_sums_agree_with_going_through_the_days(table, game):
    chance = random.Random(0)
    for period, days in (DAYS | {"all": 99}).items():
        players = {n: any_results(chance, chance.sample(range(-1, 35), 30), game) for n in "ABC"}
        for name, standing in (await table(period, game, **players)).items():
            played = [result for ago, result in players[name].items() if 0 <= ago < days]
            assert standing.mean == sum(map(game.scoring.cost, played)) / len(played)
            assert (standing.games, standing.helped) == (len(played), played.count(2))
            if period != "all":
                assert standing.points == sum(map(game.scoring.points, played))


@pytest.mark.parametrize("period", DAYS)
async def test_one_more_result_lowers_no_points_and_sharing_never_costs_a_place(table, period):
    chance = random.Random(1)
    for _ in range(15):
        game = chance.choice(list(GAMES.values()))
        players = {n: any_results(chance, {0, *chance.sample(range(9), 4)}, game) for n in "ABCD"}
        day = chance.choice([ago for ago in range(DAYS[period] + 2) if ago not in players["A"]])
        worst = None if game.scoring.can_lose else 999
        extra = chance.choice([{day: worst}, any_results(chance, [day], game)])
        hidden = await table(period, game, **players)
        shared = await table(period, game, **players | {"A": players["A"] | extra})
        assert all(shared[name].points >= hidden[name].points for name in players)
        assert shared["A"].rank <= hidden["A"].rank


@pytest.mark.parametrize("period", ["week", "month", "all"])
async def test_one_lucky_game_tops_no_table_in_an_active_group(table, period):
    chance = random.Random(2)
    for game in GAMES.values():
        players = {n: any_results(chance, chance.sample(range(7), 5), game) for n in "ABC"}
        lucky = {chance.randrange(7): game.scoring.steps[0]}
        assert (await table(period, game, **players, L=lucky))["L"].rank != 1


async def test_the_streaks_in_a_table_are_those_of_stats(database, stored):
    chance, days = random.Random(3), range(TODAY - 5, TODAY + 2)
    players = {
        n: any_results(chance, chance.sample(days, chance.randint(1, 7))) for n in "ABCDEFGHIJKL"
    }
    work, group = Work(database), Group(id=await stored(**players))
    roster, today = await roster_of(work, group.id), NOW.date()
    expected = {ord(name): tally_days(own, TODAY).streak for name, own in players.items()}
    table = await read_table(work, group, roster, WORDLE, Period.of(Span.MONTH, today), today)
    assert await streaks_of(work, group, table, list(roster.values()), NOW) == expected
    assert len(set(expected.values())) > 2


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


@pytest.mark.database
@pytest.mark.parametrize("game", list(GAMES.values())[:4], ids=lambda game: game.key)
async def test_a_ledger_agrees_with_going_through_each_history(database, stored, game):
    chance = random.Random(4)
    players = {n: any_results(chance, chance.sample(range(30), 24), game) for n in "ABCD"}
    players["E"] = {29: 359_999 if game is MINI else 1}
    played = {ord(name): own for name, own in players.items()}
    ledger = await ledger_of(Work(database), await stored(game, **players), game, played)
    assert {each: ledger.history(each) for each in played} == played
    assert ledger.longest_streaks() == {p: longest_run(wins(own)) for p, own in played.items()}
    for puzzle, games, won, cost in ledger.days():
        results = [own[puzzle] for own in played.values() if puzzle in own]
        assert (games, games - won) == (len(results), results.count(None))
        assert cost == sum(map(game.scoring.cost, results))
        assert ledger.streaks_at(puzzle) == {
            p: run_ending(wins(own), puzzle) for p, own in played.items() if puzzle in own
        }
    nobody = ledger.within(range(0))
    assert (nobody.totals(), nobody.days(), nobody.longest_streaks()) == ([], [], {})
