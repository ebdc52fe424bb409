import random
from statistics import fmean

import pytest

import words
from solver import AnswerSet, Position, Row, Rules, Solver, answer_set, explain, review_game, score
from solver.review.rating import GuessToRate, luck, rate
from solver.study.strategies import strategy

SOLVER = Solver()
RILL = ["drill", "frill", "grill", "krill", "prill"]
LEARN = Position(answer_set(), rows=[Row("learn", ".g.y.")])


def rating(position, guess):
    [only] = rate(SOLVER, [GuessToRate(position, guess)])
    return only


def small_set(seed, size=120):
    """Real words with uneven weights: few enough to simulate many games."""
    chance = random.Random(seed)
    chosen = chance.sample(sorted(words.classic_answers()), size)
    return AnswerSet.from_words({word: chance.choice([1, 10, 40]) for word in chosen})


def play(choose, start, answer):
    while not start.solved:
        guess = choose(start)
        start = start.after(Row(guess, score(guess, answer)))
    return start


def reviews(player, answers, games):
    # Not the seed of the random strategy, which would then draw the very secrets.
    start, chance = Position(answers), random.Random(1)
    secrets = chance.choices(answers.words, answers.weights.tolist(), k=games)
    return [review_game(SOLVER, play(player.choose, start, secret)) for secret in secrets]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["pious", "foyer", "krill"])
def test_the_advised_guess_is_99(answer, hard):
    game = play(SOLVER.choose, Position(answer_set(), Rules(hard)), answer)
    rows = review_game(SOLVER, game).rows
    assert {(rated.skill, rated.given_up, rated.lesson) for rated in rows} == {(99, 0, None)}


def test_a_guess_valued_as_high_as_the_advice_is_99():
    position = Position(AnswerSet.from_words(RILL, ["fudgk", "gfkxp"]))
    assert [rating(position, probe).skill for probe in ("fudgk", "gfkxp")] == [99, 99]


def test_skill_falls_evenly_with_the_guesses_given_up():
    position = Position(AnswerSet.from_words({"drill": 3, "frill": 1}, ["fuzzy"]))
    rated = {guess: rating(position, guess) for guess in ("drill", "frill", "fuzzy")}
    assert [(each.given_up, each.skill) for each in rated.values()] == [
        (0, 99),
        (0.5, 50),
        (0.75, 25),
    ]


def test_guesses_that_split_the_words_alike_score_alike():
    position = Position(answer_set("classic"), rows=LEARN.rows)
    alike = {}
    for guess in position.guesses[::7]:
        if guess not in position.candidates:
            alike.setdefault(frozenset(position.split(guess).values()), []).append(guess)
    twins = [guesses[:3] for guesses in alike.values() if len(guesses) > 1][:25]
    skills = [{rating(position, guess).skill for guess in guesses} for guesses in twins]
    assert {len(each) for each in skills} == {1}
    assert len(set.union(*skills)) > 5


@pytest.mark.parametrize("guess", ["learn", "nalla"])
def test_a_guess_that_can_tell_nothing_is_0(guess):
    assert len(LEARN.split(guess)) == 1
    assert rating(LEARN, guess).skill == 0


def test_a_probe_is_best_with_guesses_to_spare_and_0_as_the_last():
    answers = AnswerSet.from_words(RILL, ["fudgk"])
    assert rating(Position(answers), "fudgk").skill == 99
    assert rating(Position(answers, Rules(guesses=1)), "fudgk").skill == 0
    assert rating(Position(answers, Rules(guesses=1)), "prill").skill == 99


def test_risking_a_loss_costs_skill():
    answers = AnswerSet.from_words(["drill", "frill", "grill"], ["fudge"])
    assert rating(Position(answers), "drill").skill == 99
    assert rating(Position(answers, Rules(guesses=2)), "drill").skill == 0


def test_hard_mode_is_not_marked_down_for_a_probe_that_it_forbids():
    answers, rows = AnswerSet.from_words(RILL, ["fudgk"]), [Row("trill", ".gggg")]
    assert rating(Position(answers, Rules(), rows), "grill").skill == 40
    assert rating(Position(answers, Rules(hard=True), rows), "grill").skill == 99


def test_skill_depends_only_on_what_was_known_before_the_guess():
    def second_row(answer):
        game = LEARN.after(Row("tiger", score("tiger", answer)))
        return review_game(SOLVER, game, answer).rows[1]

    rows = [second_row(answer) for answer in ("merit", "decor", "jerky")]
    assert len({(rated.skill, rated.given_up, rated.best, rated.lesson) for rated in rows}) == 1
    assert len({rated.luck for rated in rows}) > 1


def test_luck_ranks_a_hint_by_the_guesses_still_needed_with_ties_at_their_midpoint():
    answers = AnswerSet.from_words({"aaaa": 1, "aabb": 2, "accc": 3, "dddd": 2, "eeee": 2})
    outlook = explain(SOLVER, Position(answers), "aaaa")
    lucks = {branch.hint: luck(outlook, branch.hint) for branch in outlook.branches}
    assert lucks == {"gggg": 95, "gg..": 65, "g...": 65, "....": 20}


def test_a_hint_that_had_to_come_is_luck_50():
    assert luck(explain(SOLVER, LEARN, "learn"), ".g.y.") == 50


@pytest.mark.parametrize("guess", ["tiger", "merit", "fuzzy"])
def test_luck_averages_50_over_the_hints_that_could_come(guess):
    outlook = explain(SOLVER, LEARN, guess)
    mean = sum(branch.chance * luck(outlook, branch.hint) for branch in outlook.branches)
    assert mean == pytest.approx(50, abs=0.5)


@pytest.mark.parametrize("name", ["best", "random"])
def test_luck_averages_50_in_simulated_games_however_well_they_are_played(name):
    games = reviews(Solver(strategy(name, seed=2)), small_set(1), 120)
    lucks = [rated.luck for review in games for rated in review.rows]
    assert fmean(lucks) == pytest.approx(50, abs=4)


def mean_skill(name, answers, games):
    rated = reviews(Solver(strategy(name, seed=2)), answers, games)
    return fmean(review.skill for review in rated if review.skill is not None)


def test_weaker_strategies_get_lower_mean_skill():
    names = ("best", "entropy", "letter-frequency")
    best, entropy, weakest = (mean_skill(name, small_set(2, 400), 30) for name in names)
    assert 99 == best > entropy > weakest
