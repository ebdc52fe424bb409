from bot.store.db.work import Work
from bot.store.results.scores import Score
from tests.conversations.harness import share


async def import_score(world, group, person, guesses):
    await person.says("/start")
    work = Work(world.database)
    work.add(
        Score(
            chat_id=group.id,
            puzzle=world.puzzle,
            person_id=person.id,
            guesses=guesses,
            hard=False,
            helped=True,
            imported=True,
            message_id=None,
            shared_at=world.now,
        )
    )
    await work.commit()


async def test_an_imported_score_counts_in_its_group_alone(world, ann):
    group, other = world.group(), world.group()
    await import_score(world, group, ann, 6)
    assert "6/6 Ann" in await ann.within(group).says("/today")
    assert "results you shared: none yet" in await ann.says("/stats")
    await ann.within(other).says(share(world.puzzle, 3))
    assert "💡" not in await ann.within(other).says("/today")


async def test_a_live_result_replaces_an_imported_one(world, ann):
    group = world.group()
    await import_score(world, group, ann, 6)
    await ann.within(group).says(share(world.puzzle, 3))
    today = await ann.within(group).says("/today")
    assert "3/6 Ann" in today
    assert "6/6" not in today


async def test_so_it_does_when_the_group_becomes_a_supergroup(world, ann):
    group, supergroup = world.group(), world.group()
    await group.adds_bot(ann)
    await import_score(world, group, ann, 6)
    await ann.within(supergroup).says(share(world.puzzle, 3))
    await group.upgrades_to(supergroup)
    assert "3/6 Ann" in await ann.within(supergroup).says("/today")
