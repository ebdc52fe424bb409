import sqlite3
from contextlib import closing
from shutil import copy

import pytest
from sqlalchemy import select

from bot.services.scores.roster import roster_of
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.members import Member
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.transfer import copy_database
from tests.store.lived_in import ANN, GROUP, RELEASES, contents


@pytest.mark.database
async def test_a_stored_name_is_kept_only_if_one_group_has_its_results(empty_url, home):
    with closing(sqlite3.connect(copy(RELEASES / "0.2.0.db", home / "old.db"))) as file, file:
        file.executescript(f"""
            CREATE TEMP TABLE person AS SELECT * FROM people WHERE id = 9001;
            UPDATE person SET id = 9002, name = 'Landlord Mobile';
            INSERT INTO people SELECT * FROM person;
            CREATE TEMP TABLE score AS SELECT * FROM scores WHERE person_id = 9001;
            UPDATE score SET person_id = 9002;
            INSERT INTO scores SELECT * FROM score;
            UPDATE score SET chat_id = -5;
            INSERT INTO scores SELECT * FROM score;
            UPDATE score SET person_id = {ANN.id};
            INSERT INTO scores SELECT * FROM score;
        """)
    with Database.of_file(home / "old.db") as old, Database(empty_url) as database:
        copy_database(old, database)
        upgrade(database)
        roster = await roster_of(Work(database), GROUP.id)
        assert [roster[each].name for each in (ANN.id, 9001, 9002)] == [ANN.name, "Gran", ""]
        labels = await Work(database).rows(select(Member.person_id, Member.chat_id, Member.label))
        assert {(ANN.id, GROUP.id, None), (ANN.id, -5, ANN.name), (9002, -5, "")} <= set(labels)
        assert "Landlord" not in str(await contents(database))
