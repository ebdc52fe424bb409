import pytest

from bot.services.history.daily import Daily
from bot.services.history.importer import import_listing
from bot.services.history.listing import read_listing
from bot.services.nyt_record import days_played
from bot.store.db.work import Work
from solver import Solver, score
from tests.conversations.board.test_screenshots import picture
from tests.services.history.made_up import as_text, history_of, originals

FOUND_OR_ROUND = "bawls ..... pight ..... mound .gggg"


async def import_past(world, *also):
    used = [word for word in originals(1000) if word not in ("found", "round")]
    await import_listing(world.database, read_listing(as_text(history_of([*used, *also]))))
    world.restart()


async def test_an_import_changes_the_advice_for_new_boards_alone(world, ann, bob):
    await import_past(world)
    first = (await ann.says(FOUND_OR_ROUND)).suggestion
    await import_past(world, first)
    assert (await ann.says("/next")).suggestion == first
    assert (await bob.says(FOUND_OR_ROUND)).suggestion != first


async def test_the_bot_learns_from_its_players_but_keeps_todays_answer_secret(world, ann, bob):
    await import_past(world)
    first = (await ann.says(FOUND_OR_ROUND)).suggestion
    for name in ("Cat", "Dev", "Eve"):
        await world.person(name).says(f"{first} ggggg")
    world.wait(days=1)
    assert (await bob.says(FOUND_OR_ROUND)).suggestion == first
    world.wait(days=2)
    assert (await bob.says(FOUND_OR_ROUND)).suggestion != first


async def in_hard_mode(person):
    await person.says("/settings")
    await person.presses("Hard mode")


async def test_a_board_keeps_its_opener_for_the_day_though_the_history_moves(world, ann, bob):
    await in_hard_mode(ann)
    await in_hard_mode(bob)
    first = (await ann.says("/next")).suggestion
    await import_past(world)
    later = (await bob.says("/next")).suggestion
    assert (await ann.says("/next")).suggestion == first != later
    assert first.upper() in await ann.says("/why")
    world.wait(days=1)
    assert (await ann.says("/next")).suggestion == later


async def test_nobody_waits_for_an_opener_that_was_prepared(world, ann, monkeypatch):
    await import_past(world, "found", "round")
    await in_hard_mode(ann)
    await world.app.prepare_openers(world.now)
    monkeypatch.delattr(Solver, "_search")
    assert (await ann.says("/next")).suggestion


@pytest.mark.parametrize(
    ("word", "at_once", "later"),
    [("stoke", 1, 1), ("mango", 0, 0), ("lemon", 1, 0)],
    ids=["today's", "an old puzzle", "another site's"],
)
async def test_only_the_days_own_puzzle_stays_in_the_record(world, ann, word, at_once, later):
    async def played():
        days = await days_played(
            Work(world.database), Daily(world.database), ann.sender.id, world.now
        )
        return len(days)

    await import_listing(world.database, read_listing("2026-11-02 mango\n2026-12-21 stoke"))
    await ann.says(f"crane {score('crane', word)} {word} ggggg")
    assert await played() == at_once
    world.wait(days=3)
    assert await played() == later


def rows_for(word, guesses):
    return " ".join(f"{guess} {score(guess, word)}" for guess in guesses.split())


@pytest.mark.parametrize("guesses", ["crane stoke", "crane moist plumb fudge wacky vozhd"])
async def test_with_no_history_a_screenshot_counts_unless_it_shows_its_age(world, ann, guesses):
    async def shows(word, guesses):
        await ann.sends_picture(picture([rows_for(word, guesses)]))

    first = world.puzzle
    await shows("stoke", guesses)
    world.wait(days=1)
    await shows("stoke", guesses)
    world.wait(days=1)
    await shows("mango", "crane mango")
    await ann.says(rows_for("lemon", "crane moist lemon"))
    days = await days_played(Work(world.database), Daily(world.database), ann.sender.id, world.now)
    assert days == {first: 2 if "stoke" in guesses else None, first + 2: 3}


@pytest.mark.parametrize(("word", "losses"), [("stoke", 1), ("stole", 1), ("mango", 0)])
async def test_a_loss_counts_if_most_of_its_rows_fit_the_days_word(world, ann, word, losses):
    await import_listing(world.database, read_listing("2026-12-21 stoke"))
    await ann.says(rows_for(word, "crane moist plumb fudge wacky vozhd"))
    world.wait(days=3)
    days = await days_played(Work(world.database), Daily(world.database), ann.sender.id, world.now)
    assert list(days.values()) == [None] * losses
