"""What every front end is promised, with no chat in the way."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import pytest

import words
from bot.app import App
from bot.games.turns import Turn
from bot.games.variant import Variant
from bot.gateway import Caller, Denied
from bot.host.config import Settings
from bot.services import settings
from bot.services.boards.entering import enter
from bot.services.play import challenges, games
from bot.services.refusal import Refusal, Stale
from bot.services.request import Origin
from bot.store.delivery import outbox
from solver import Solver, score
from tests.store.lived_in import contents

NOW = datetime(2026, 12, 21, 9, 0, tzinfo=UTC)
GROUP = -1
TWENTY = [word for word in words.ordinary_words(5, "en") if word != "crane"][:20]


def caller(person_id=1, language=None, **fields):
    return Caller(
        id=person_id, name="Ann", app_language=language, origin=Origin.PAGE, now=NOW, **fields
    )


@pytest.fixture
def app(database):
    return App(Settings(), database, Solver())


@pytest.fixture
def gateway(app):
    return app.local_gateway()


async def start(request):
    return games.create(request, Variant(), "crane")


def guess(word):
    async def action(request):
        await games.guess(request, await games.required(request), word)
        return word

    return action


async def reason(running):
    with pytest.raises(Refusal) as raised:
        await running
    return raised.value.reason


@pytest.mark.parametrize("allowed", [6, 30])
@pytest.mark.parametrize(
    "callers",
    [[caller()] * 20, [caller(n, group_id=GROUP) for n in range(1, 21)]],
    ids=["own game", "group game"],
)
async def test_of_twenty_guesses_at_once_none_is_lost_or_doubled(
    app, monkeypatch, callers, allowed
):
    monkeypatch.setattr("bot.games.variant.guesses_allowed", lambda boards: allowed)
    gateways = [app.local_gateway(), app.local_gateway()] * 10  # as two processes would have
    await gateways[0].run(callers[0], start)
    sent = zip(gateways, callers, TWENTY, strict=True)
    guesses = (gateway.run(who, guess(word)) for gateway, who, word in sent)
    outcomes = await asyncio.gather(*guesses, return_exceptions=True)
    taken = [each for each in outcomes if isinstance(each, str)]
    [game] = (await contents(app.database))["games"]
    assert sorted(game.guesses) == sorted(taken)
    assert len(taken) == min(20, allowed)
    assert {each.reason for each in outcomes if each not in taken} <= {games.CannotPlay.NO_GAME}


@pytest.mark.parametrize("answers", [["crane"], ["crane", "fuzzy"]], ids=["one word", "two words"])
async def test_of_twenty_rows_at_once_on_a_board_none_is_lost_or_doubled(app, monkeypatch, answers):
    monkeypatch.setattr("bot.games.variant.guesses_allowed", lambda boards: 30)
    turns = [Turn(word, tuple(score(word, each) for each in answers)) for word in TWENTY]
    await asyncio.gather(
        *(app.local_gateway().run(caller(), partial(enter, turns=[turn])) for turn in turns)
    )
    [board] = (await contents(app.database))["boards"]
    assert sorted(board.entries) == sorted(turns)


async def test_a_guess_that_names_its_turn_counts_once_however_often_it_is_sent(gateway):
    game = await gateway.run(caller(), start)

    async def first_guess(request):
        await games.guess(request, await games.at_turn(request, game.id, 0), "learn")

    sent = (gateway.run(caller(), first_guess) for _ in range(5))
    outcomes = await asyncio.gather(*sent, return_exceptions=True)
    assert [each.reason for each in outcomes if each] == [Stale.BUTTON] * 4
    assert (await gateway.run(caller(), games.required)).guesses == ["learn"]


async def test_a_refusal_drops_every_change(gateway, database):
    async def action(request):
        await start(request)
        settings.set_opener(request, "zzzzz")

    assert await reason(gateway.run(caller(), action)) == settings.UnfitOpener("zzzzz")
    assert not any((await contents(database)).values())


async def test_a_read_stores_nothing(gateway, database):
    await gateway.run(caller(), start, read_only=True)
    assert not any((await contents(database)).values())


@pytest.mark.parametrize(
    ("is_member", "denied"), [(True, None), (False, Denied.NOT_ALLOWED), (None, Denied.UNCHECKED)]
)
async def test_a_private_bot_admits_only_its_groups_members(database, is_member, denied):
    async def ask(group_id, person_id):
        return is_member

    app = App(Settings(allowed_chats={GROUP}), database, Solver())
    running = app.gateway(ask).run(caller(), start)
    assert await reason(running) is denied if denied else await running
    assert bool((await contents(database))["people"]) == (denied is None)


async def test_an_action_counts_once_in_the_flood_limit_however_often_it_is_retried(database):
    app = App(Settings(messages_per_minute=5), database, Solver())
    gateway = app.local_gateway()
    await gateway.run(caller(), start)
    await asyncio.gather(*(gateway.run(caller(), guess(word)) for word in TWENTY[:4]))
    assert await reason(app.local_gateway().run(caller(), guess("learn"))) is Denied.TOO_FAST
    assert len((await gateway.run(caller(), games.required, cost=0)).guesses) == 4


async def test_a_challenges_setter_hears_once_in_their_own_language(gateway, database):
    async def set_word(request):
        return challenges.set_word(request, "crane").token

    async def win():
        with suppress(Refusal):
            await gateway.run(caller(2), guess("crane"))

    token = await gateway.run(caller(1, "de"), set_word)
    await gateway.run(caller(2), lambda request: challenges.accept(request, token))
    await asyncio.gather(win(), win(), win())
    assert len((await contents(database))["outbox"]) == 1
    [notice] = [each.reply() for each in await outbox.heads(database, [], [], 10)]
    assert notice.chat_id == 1
    assert "CRANE" in notice.screen.text
    assert "gefunden" in notice.screen.text
