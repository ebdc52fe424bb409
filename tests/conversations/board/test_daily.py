from bot.services.history.importer import import_listing
from bot.services.history.listing import read_listing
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
