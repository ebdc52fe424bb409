import sqlite3
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from shutil import copy

import pytest

from bot.games.daily_game import GAMES
from bot.store.db.database import Database
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.transfer import copy_database
from tests.store.lived_in import RELEASES, contents


@pytest.mark.database
async def test_stored_results_are_judged_by_their_stored_time(empty_url, home):
    late_by_chat = {-1: False, -2: True, -3: False}
    with closing(sqlite3.connect(copy(RELEASES / "0.2.0.db", home / "old.db"))) as file, file:
        file.execute("DELETE FROM scores")
        for game in GAMES.values():
            deadline = datetime.combine(game.day_of(501), time(15))
            unknown = datetime.fromtimestamp(0, UTC).replace(tzinfo=None)
            times = deadline - timedelta(seconds=1), deadline, unknown
            file.executemany(
                "INSERT INTO scores (chat_id, game, puzzle, person_id, guesses, hard, helped, "
                "from_archive, imported, shared_at) VALUES (?, ?, 500, 9001, 3, 0, 0, 0, 0, ?)",
                [
                    (chat, game.key, f"{at}.000000")
                    for chat, at in zip(late_by_chat, times, strict=True)
                ],
            )
    with Database.of_file(home / "old.db") as old, Database(empty_url) as database:
        copy_database(old, database)
        upgrade(database)
        scores = (await contents(database))["scores"]
    assert len(scores) == 3 * len(GAMES)
    assert {(score.chat_id, score.late) for score in scores} == set(late_by_chat.items())
