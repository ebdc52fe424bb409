import copy
import io
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from bot.chat.errors import unreadable
from bot.gateway.flood import FloodGuard
from bot.messages.replies import Screen, Send
from bot.network.server import listening
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery import inbox, outbox
from bot.store.delivery.health import backlog
from bot.telegram.incoming import webhook
from bot.telegram.incoming.intake import Intake
from bot.telegram.outgoing.feedback import Presses
from tests.standin.chats import BOT
from tests.standin.process import soon
from tests.store.lived_in import contents

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "secret"}


@pytest.fixture
def intake(client, database, metrics):
    return Intake(
        bot_id=1,
        ui_language_for=lambda event: "en",
        database=database,
        concerns=lambda event: getattr(event, "text", "") != "chatter",
        guard=FloodGuard(5),
        presses=Presses(client.bot),
        metrics=metrics,
        on_event_queued=lambda: None,
        on_query=lambda asked: None,
    )


async def take(intake, updates):
    await intake.store([intake.read(update) for update in updates])


async def notices(database):
    return [entry.reply() for entry in await outbox.heads(database, [], [], 10)]


async def test_the_same_update_twice_is_stored_once(telegram, ann, intake, database):
    ann.sends("once")
    await take(intake, [*telegram.updates, *telegram.updates])
    await take(intake, telegram.updates)
    assert await backlog(database) == (1, 0)


async def test_an_inline_query_is_passed_on_and_never_stored(telegram, ann, intake, database):
    passed_on = []
    intake.on_query = passed_on.append
    await take(intake, [ann.starts_typing("learn .g")])
    assert [asked.query.text for asked in passed_on] == ["learn .g"]
    assert not any((await contents(database)).values())


async def test_an_id_used_again_is_no_duplicate(telegram, ann, intake, database):
    ann.sends("first")
    ann.sends("second")
    await take(intake, [update | {"update_id": 7} for update in telegram.updates])
    assert await backlog(database) == (2, 0)


async def test_chatter_is_never_written_down(telegram, ann, intake, database):
    ann.sends("chatter")
    await take(intake, list(telegram.updates) * 20)
    with database.connect() as connection:
        assert not list(connection.scalars(select(inbox.SeenUpdate.key)))
    assert await backlog(database) == (0, 0)


async def test_a_flood_in_a_group_names_the_person_once(telegram, ann, intake, database):
    bob = telegram.person("<Bob>")
    group = telegram.group(ann, bob)
    telegram.updates.clear()
    for person in [bob] * 20 + [ann]:
        person.within(group).sends("/today", at=datetime(2026, 1, 1, tzinfo=UTC))
    await take(intake, telegram.updates)
    assert await backlog(database) == (5 + 1, 1)
    [notice] = await notices(database)
    assert notice.screen.text.startswith("&lt;Bob&gt;: I can take 5 messages a minute")


async def test_what_piled_up_while_the_bot_was_away_is_no_flood(telegram, ann, intake, database):
    for minutes in range(20, 0, -1):
        ann.sends("hello", at=datetime.now(UTC) - timedelta(minutes=minutes))
    await take(intake, telegram.updates)
    assert await backlog(database) == (20, 0)


async def test_presses_past_the_limit_are_answered_all_the_same(telegram, ann, intake, database):
    ann.room.chat.add(BOT, 1, text="grid")
    refused = [ann.taps(data="x") for _ in range(13)][10:]
    await take(intake, telegram.updates)
    await soon(lambda: all(telegram.answers[press] for press in refused))
    assert [telegram.answers[press]["alert"] for press in refused] == [True, False, False]
    assert await backlog(database) == (10, 0)


async def test_an_unreadable_update_gets_an_apology_only_in_private(
    telegram, ann, intake, database, caplog
):
    for chat_id in (ann.id, -ann.id):
        telegram.push(message={"chat": {"id": chat_id}, "date": "private words"})
    await take(intake, telegram.updates)
    assert await notices(database) == [Send(ann.id, Screen(unreadable()))]
    assert "unreadable" in caplog.text
    assert "private words" not in caplog.text


async def test_an_upgrade_is_handled_in_the_order_of_each_chat_that_reports_it(
    telegram, ann, intake, database
):
    group = telegram.group(ann, kind="group")
    old = group.id
    telegram.updates.clear()
    group.upgrade()
    await take(intake, telegram.updates)
    assert [entry.chat_id for entry in await inbox.heads(database, [], 10)] == [old, group.id]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
) | st.sampled_from([2**63, -(2**63), 10**30, "\0", "\ud800"])


@settings(suppress_health_check=list(HealthCheck), max_examples=150)
@given(data=st.data())
async def test_whatever_is_put_in_any_field_is_stored_or_set_aside(telegram, ann, intake, data):
    if not telegram.updates:
        intake.guard, intake.presses.answer = None, lambda *_: None
        ann.sends("/hint 🟩", reply_to=ann.room.chat.add(BOT, 1, text="earlier"))
        ann.shows(b"picture")
        ann.taps(data="x")
        telegram.group(ann)
    update = holder = copy.deepcopy(data.draw(st.sampled_from(list(telegram.updates))))
    update["update_id"] = next(telegram.update_ids)
    while isinstance(holder[field := data.draw(st.sampled_from(sorted(holder)))], dict):
        if data.draw(st.integers(0, 4)) == 4:
            break
        holder = holder[field]
    holder[field] = data.draw(JSON)
    arrival = intake.read(update)
    await intake.store([arrival])
    assert (arrival.incoming is not None) == (arrival.outcome == "accepted")


class TestWebhook:
    @pytest.fixture
    async def post(self, intake):
        async with (
            listening(webhook.web_app(intake, "secret"), "127.0.0.1", 0) as port,
            aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
        ):

            async def post(headers=SECRET, **body):
                async with http.post("/any/path", headers=headers, **body) as response:
                    return response.status

            yield post

    @pytest.fixture
    def update(self, telegram, ann):
        ann.sends("hello")
        return telegram.updates[0]

    async def test_200_means_stored(self, post, update, database):
        assert [await post(json=update), await post(json=update)] == [200, 200]
        assert await backlog(database) == (1, 0)

    @pytest.mark.parametrize("secret", [None, "", "secre", "secrets", "sécret"])
    async def test_the_secret_is_required(self, post, update, database, secret):
        headers = {} if secret is None else dict.fromkeys(SECRET, secret)
        assert await post(headers, json=update) == 403
        assert await backlog(database) == (0, 0)

    async def test_a_big_body_is_refused_whether_or_not_it_says_so(self, post):
        async def endless():
            while True:
                yield bytes(65536)

        assert await post(data=io.BytesIO(bytes(webhook.MAX_BODY_BYTES + 1))) == 413
        assert await post(data=endless()) == 413

    @pytest.mark.parametrize("body", [b"", b"{", b"\xff\xff", b"[" * 100_000], ids=len)
    async def test_what_is_not_json_is_refused(self, post, body):
        assert await post(data=body) == 400

    async def test_an_unreadable_update_is_taken_so_that_it_blocks_nothing(self, post):
        assert await post(json={"update_id": 1, "message": 5}) == 200

    async def test_503_leaves_it_with_telegram(self, post, update, intake, database, monkeypatch):
        intake.is_full = True
        assert await post(json=update) == 503
        intake.is_full = False

        def unavailable(**_):
            raise DatabaseUnavailableError("full")

        monkeypatch.setattr(database, "transaction", unavailable)
        assert await post(json=update) == 503
