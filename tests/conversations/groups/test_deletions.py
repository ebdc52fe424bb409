"""What `/forget` and `/remove` deleted stays deleted, and an imported name stays in its group."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.store import deletions
from bot.store.db.database import Database
from bot.store.results import imports
from bot.store.upkeep.backup import back_up, backup_folder, rotate_backups
from bot.store.upkeep.restore import restore
from tests import exports
from tests.conversations.harness import World, share
from tests.store.lived_in import contents


def result(world, person_id, days_ago, name="Gran"):
    at = world.now - timedelta(days=days_ago)
    return exports.message(person_id, name, at, share(world.puzzle - days_ago, 3))


async def upload(admin, *messages):
    admin.world.spoken.allow("Landlord Mobile Peter")
    file = exports.as_file(exports.chat(admin.chat.id, messages))
    return await admin.sends_file(file, "/import")


async def forget(admin, person):
    await person.says("/forget")
    await person.presses("Yes")


async def remove_player(admin, person):
    await admin.says("/remove")
    for label in (person.sender.name, "Remove the player", "Yes"):
        await admin.presses(label)


async def remove_score(admin, person):
    await admin.says("/remove")
    for label in (person.sender.name, f"{admin.world.puzzle:,}"):
        await admin.presses(label)


async def scorers(database):
    return sorted(score.person_id for score in (await contents(database))["scores"])


each_deletion = pytest.mark.parametrize("delete", [forget, remove_player, remove_score])


@each_deletion
async def test_only_a_new_message_brings_a_result_back(world, here, bob, group, delete):
    exported = result(world, bob.id, 0)
    shared = await bob.within(group).says(share(world.puzzle, 3))
    await delete(here, bob)
    assert "Deleted with /forget or /remove: 1" in await upload(here, exported)
    assert "was deleted" in await here.says("/score", reply_to=shared.message)
    await bob.within(group).edits(shared, share(world.puzzle, 2))
    assert await scorers(world.database) == []

    world.wait(seconds=1)
    assert "Added 1" in await upload(here, exported, result(world, bob.id, 0))
    await bob.within(group).says(share(world.puzzle, 4))
    assert "4/6 Bob" in await here.says("/today")


async def test_a_removal_keeps_out_only_what_was_removed(world, ann, here, bob, group):
    await bob.within(group).says(share(world.puzzle, 3))
    await remove_score(here, bob)
    messages = result(world, bob.id, 0), result(world, bob.id, 1)
    assert "Added 2" in await upload(world.group().admin(ann), *messages)
    await group.upgrades_to(supergroup := world.group())
    assert "Added 1" in await upload(supergroup.admin(ann), *messages)


@each_deletion
@pytest.mark.parametrize("target", ["damaged", "new"])
async def test_a_restore_deletes_it_again(world, ann, here, bob, group, home, delete, target):
    for player in (here, bob.within(group)):
        await player.says(share(world.puzzle, 3))
    backup = back_up(world.database)
    await delete(here, bob)
    world.database.close()
    path = world.database.path if target == "damaged" and world.database.path else home / "new.db"
    path.write_bytes(b"\xff" * 5000)
    with Database.of_file(path) as restored:
        await restore(backup, restored)
        assert await scorers(restored) == [ann.id]
        assert ("Bob" in str(await contents(restored))) == (delete is not forget)
        after = World(restored, world.solver)
        after.messenger = world.messenger
        after.restart()
        assert "Added 0" in await upload(replace(here, world=after), result(world, bob.id, 0))


async def test_so_does_a_restore_into_postgres(world, ann, here, bob, group, postgres_url):
    for player in (here, bob.within(group)):
        await player.says(share(world.puzzle, 3))
    backup = back_up(world.database)
    await forget(here, bob)
    with Database(postgres_url) as restored:
        await restore(backup, restored)
        assert await scorers(restored) == [ann.id]


async def test_a_restore_keeps_someone_who_came_back_before_the_backup(world, here, bob, home):
    await forget(here, bob)
    await bob.says(share(world.puzzle, 3))
    with Database.of_file(home / "new.db") as restored:
        await restore(back_up(world.database), restored)
        assert await scorers(restored) == [bob.id]


async def test_a_lost_file_of_deletions_is_written_again_and_names_nobody(world, here):
    person = world.person("Cyrilla")
    await forget(here, replace(person, sender=replace(person.sender, id=7_000_000_009)))
    shutil.rmtree(backup_folder(world.database))
    await deletions.copy_to_file(world.database)
    [file] = backup_folder(world.database).iterdir()
    assert len(deletions.filed_for(world.database, file)) == 1
    assert "7000000009" not in file.read_text() + str(await contents(world.database))


async def test_the_file_that_a_restore_set_aside_expires(world, home):
    with Database.of_file(home / "other.db") as other:
        other.path.write_bytes(b"\xff" * 5000)
        aside = await restore(back_up(world.database), other)
        for days, is_kept in ((29, True), (31, False)):
            rotate_backups(other, datetime.now(UTC) + timedelta(days=days))
            assert aside.exists() == is_kept


async def test_an_imported_name_shows_only_in_its_group(world, ann, here, group):
    other = world.group().admin(ann)
    await upload(here, result(world, 9001, 0, "Landlord Mobile"))
    await upload(other, result(world, 9001, 0, "Peter"))
    assert "3/6 Peter" in await other.says("/today")
    await group.upgrades_to(supergroup := world.group())
    here = supergroup.admin(ann)
    assert "3/6 Landlord Mobile" in await here.says("/today")
    await here.says("/import")
    for label in ("Take out", "Yes"):
        await here.presses(label)
    assert "Landlord" not in str(await contents(world.database))


async def test_importing_again_gives_a_name_that_was_missing(world, here):
    await upload(here, result(world, 9001, 0, None))
    assert "3/6 Someone #01" in await here.says("/today")
    assert "Already known: 1" in await upload(here, result(world, 9001, 0, "Peter\0"))
    assert "3/6 Peter" in await here.says("/today")


async def test_a_large_import_is_whole_when_next_read_but_for_the_forgotten(
    world, here, bob, monkeypatch
):
    monkeypatch.setattr(imports, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(imports, "SCORES_A_BATCH", 2)
    await upload(here, *(result(world, each, 0) for each in (1, 2, 3, 4, 5, bob.id)))
    await forget(here, bob)
    assert "5 played" in await here.says("/today")
    await here.says("/import")
    for label in ("Take out", "Yes"):
        await here.presses(label)
    assert await scorers(world.database) == []
