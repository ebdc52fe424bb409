import contextlib
import itertools
import sqlite3
import sys
import time

import pytest

from bot.store.db.database import Database
from tests.databases import POSTGRES_URL
from tests.process.traffic import boards_shown, expected_boards, sends_step
from tests.standin.errors import ApiError, bad_request, too_many_requests
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually
from tests.standin.server import DROP, HANG

STEPS = ("LEARN", "DURST", "/undo")
DATABASE_ERRORS = 'wordler_errors_total{kind="database"}'
on_sqlite = pytest.mark.skipif(bool(POSTGRES_URL), reason="a fault of SQLite's")
on_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="WORDLER_TEST_POSTGRES_URL is not set")


def sends_steps(person):
    for step in STEPS:
        sends_step(person, step)


def is_whole(person):
    person.telegram.settle()
    return boards_shown(person) == expected_boards(STEPS)


def execute(bot, *statements):
    with Database(bot.database_url) as database, database.transaction() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def test_the_same_update_twice_counts_once(telegram, ann):
    ann.says("learn .g.y.\ndurst ..g..\nmight .....")
    update = telegram.push(message=ann.writes("/undo").as_json())
    telegram.settle()
    telegram.push(**update)
    telegram.settle()
    assert boards_shown(ann) == [("LEARN", "DURST", "MIGHT"), ("LEARN", "DURST")]


def test_update_ids_may_restart_lower(telegram, ann):
    sends_step(ann, "LEARN")
    telegram.settle()
    telegram.update_ids = itertools.count(5)
    sends_step(ann, "DURST")
    sends_step(ann, "/undo")
    assert is_whole(ann)


def test_an_unreadable_update_gets_an_apology_and_blocks_nothing(telegram, ann):
    telegram.push(message=ann.writes("hello").as_json() | {"date": "yesterday"})
    telegram.push(message="not even an object")
    telegram.push(a_kind_from_the_future={})
    sends_steps(ann)
    assert is_whole(ann)
    assert ann.room.posts[0].text.startswith("Sorry")


def test_a_handler_that_raises_gets_an_apology_and_blocks_nothing(telegram, bot, ann):
    ann.says("learn .g.y.")
    execute(bot, f"UPDATE boards SET refused = '7' WHERE person_id = {ann.id}")
    assert ann.presses("More").toast.startswith("Sorry")
    assert ann.says("durst ..g..").text.startswith("Sorry")
    assert "/play" in ann.says("/help").text
    assert "Set aside" in bot.log
    assert "durst" not in bot.log.lower()


@pytest.mark.parametrize(
    "fault", [ApiError(500, "Internal Server Error"), too_many_requests(1), DROP], ids=str
)
def test_a_send_that_fails_for_a_while_arrives_once_and_in_order(telegram, ann, fault):
    with telegram.failing(fault, "sendMessage", times=1) as failing:
        sends_steps(ann)
        assert is_whole(ann)
    assert failing.hits == 1


def test_a_429_is_waited_out(telegram, ann):
    with telegram.failing(too_many_requests(1), "sendMessage", times=1):
        ann.says("/help")
    refused, accepted = (call for call in telegram.calls if call.chat_id == ann.id)
    assert accepted.at - refused.at >= 1


@pytest.mark.parametrize(
    "fault", [ApiError(409, "Conflict: terminated"), ApiError(502, "Bad Gateway"), DROP], ids=str
)
def test_polling_outlasts_its_failures(telegram, ann, fault):
    with telegram.failing(fault, "getUpdates", times=2) as failing:
        sends_steps(ann)
        assert is_whole(ann)
    assert failing.hits == 2


def test_a_reply_that_can_never_be_sent_is_dropped(telegram, ann):
    with telegram.failing(bad_request("something permanent"), "sendMessage") as fault:
        assert not ann.says("/help").posts
    assert fault.hits == 1
    assert ann.says("/help").posts


def test_someone_who_blocks_the_bot_holds_up_nobody_and_can_come_back(telegram, ann):
    ann.room.chat.members[telegram.get_me()["id"]] = "kicked"
    assert not ann.says("learn .g.y.").posts
    assert telegram.person().says("/help").posts
    ann.makes_bot("member")
    assert "LEARN" in ann.says("/next").text


def test_a_hanging_chat_holds_up_no_other(telegram, ann):
    bob = telegram.person()
    with telegram.failing(HANG, chat_id=ann.id) as fault:
        sends_steps(ann)
        telegram.wait_for(lambda: fault.hits)
        sends_steps(bob)
        telegram.wait_for(lambda: len(boards_shown(bob)) == len(STEPS))
        assert not ann.room.posts
    assert is_whole(ann)


@pytest.mark.slow
def test_a_call_that_hangs_is_given_up_and_made_again(telegram, ann):
    with telegram.failing(HANG, "sendMessage", times=1):
        sends_steps(ann)
        assert is_whole(ann)


def check_nothing_is_confirmed_during(outage, bot, person):
    errors = bot.metric(DATABASE_ERRORS)
    with outage:
        sends_steps(person)
        eventually(lambda: bot.metric(DATABASE_ERRORS) > errors)
        assert len(bot.telegram.updates) == len(STEPS)
        assert bot.get("/health").status_code == 503
    assert is_whole(person)


@on_sqlite
@pytest.mark.slow
def test_a_locked_database_confirms_nothing_and_recovers(bot, ann):
    @contextlib.contextmanager
    def locked():
        path = Database(bot.database_url).path
        with contextlib.closing(sqlite3.connect(path, timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    check_nothing_is_confirmed_during(locked(), bot, ann)


@contextlib.contextmanager
def full_disk(bot):
    import resource

    _, most = limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, most))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


@on_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
class TestFullDisk:
    def test_it_confirms_nothing_and_recovers(self, bot, ann):
        check_nothing_is_confirmed_during(full_disk(bot), bot, ann)

    def test_a_reply_that_cannot_be_recorded_is_not_sent_again(self, telegram, bot, ann):
        errors = bot.metric(DATABASE_ERRORS)
        with contextlib.ExitStack() as later:
            with telegram.failing(ApiError(500, "Not yet"), "sendMessage") as fault:
                sends_steps(ann)
                telegram.wait_for(lambda: fault.hits and not telegram.updates)
                eventually(lambda: bot.health()["inbox"] == 0)
                later.enter_context(full_disk(bot))
            eventually(lambda: bot.metric(DATABASE_ERRORS) >= errors + 2)
            assert len(ann.room.posts) == 1
        assert is_whole(ann)


@on_postgres
def test_it_recovers_when_postgres_drops_every_connection(bot, ann):
    ann.says("/help")
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    execute(bot, f"SELECT pg_terminate_backend(pid) FROM {others}")
    sends_steps(ann)
    assert is_whole(ann)


def test_forged_and_stale_buttons_change_nothing(telegram, ann):
    [first, *_] = ann.says("learn .g.y.").posts
    stale = first.buttons["Undo"]["callback_data"]
    current = ann.says("durst ..g..").buttons["Undo"]["callback_data"]
    for data in (stale, "", "undo", current + "0", current[:-2], "\0", "🟩" * 16, "' OR 1=1 --"):
        assert not ann.presses(data=data).posts
    thief = telegram.person()
    thief.says("learn .g.y.")
    assert not thief.presses(data=current).posts
    ann.says("/next")
    assert boards_shown(ann)[-1] == ("LEARN", "DURST")


def test_a_flood_meets_one_notice_while_others_are_served(database_url):
    with Telegram(flood_limits=True) as telegram, BotProcess(telegram, database_url) as bot:
        flooder, bob = telegram.person(), telegram.person()
        telegram.now = itertools.repeat(time.time()).__next__
        for _ in range(300):
            flooder.sends("/help")
        bob.sends("/help")
        telegram.wait_for(lambda: bob.room.posts and not telegram.updates)
        assert len(flooder.room.posts) < 60
        assert bot.metric('wordler_updates_total{outcome="flood"}') == 240

        def notices():
            return [post for post in flooder.room.posts if "60 messages a minute" in post.text]

        telegram.wait_for(notices)
        eventually(lambda: bot.health()["inbox"] == 0)
        assert len(notices()) == 1
        assert bot.health()["outbox"] <= 60
        assert 429 not in {call.status for call in telegram.calls}
