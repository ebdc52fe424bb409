"""Our game through the API."""

import pytest

from bot.store.delivery import outbox

USUAL = {"language": "en", "length": 5, "count": 1, "hard": False}


@pytest.fixture(autouse=True)
def _the_word_is_stoke(monkeypatch):
    monkeypatch.setattr("words.ordinary_words", lambda *_: ("stoke",))


async def test_the_word_is_not_sent_until_the_game_is_over(ann):
    game = await ann.sends("POST", "game/resume")
    sent = [game, game := await ann.moves(game, "guess", guess="learn")]
    sent += [await ann.moves(game, "clues", seen=seen) for seen in range(3)]
    sent += [await ann.sends("GET", path) for path in ("person", "board", "stats", "boards")]
    sent.append(await ann.sends("POST", "review", 409, kind="game", id=game["id"]))
    assert "stoke" not in str(sent).lower()
    over = await ann.moves(game, "end")
    assert (over["status"], over["answers"]) == ("lost", ["stoke"])
    assert over["share"] == "wordler X/6 💡\n\n⬛🟨⬛⬛⬛"


async def test_a_game_goes_from_chat_to_the_page_and_back(ann):
    await ann.chat.says("/play")
    await ann.chat.says("learn")
    await ann.board()  # Looking at the board must not turn chat away from the game.
    assert (await ann.sends("GET", "person"))["is_playing"]
    game = await ann.sends("POST", "game/resume")
    await ann.moves(game, "guess", guess="moist")
    await ann.moves(game, "guess", 409, guess="moist")
    assert "You got it in 3" in await ann.chat.says("stoke")
    assert (await ann.sends("POST", "game/resume", id=game["id"]))["status"] == "won"


async def test_a_guess_against_the_rules_costs_no_turn(ann):
    game = await ann.sends("POST", "game", **USUAL | {"hard": True})
    game = await ann.moves(game, "guess", guess="learn")
    for word, cause in (("xxxxx", "word list"), ("moist", "hard mode"), ("learn", "already")):
        assert cause in (await ann.moves(game, "guess", 422, guess=word))["error"]
    assert "e" in (await ann.moves(game, "suggestion"))["guess"]
    for odd in ({"count": 3}, {"count": -1}, {"length": 99}):
        await ann.sends("POST", "game", 409, **USUAL | odd)


async def test_neither_anothers_game_nor_a_groups_can_be_seen(world, ann, bob):
    game = await ann.moves(await ann.sends("POST", "game/resume"), "end")
    here = bob.chat.within(world.group())
    await here.says("/play")
    await here.says("/guess learn")
    seen = await bob.sends("POST", "game/resume", id=game["id"])
    assert (seen["turns"], seen["answers"]) == ([], None)
    await bob.moves(game, "end", 409)


async def test_a_challenge_is_set_and_played_on_the_page(world, ann, bob):
    await ann.sends("POST", "challenge", 422, word="xxxxx")
    world.spoken.allow("Ann")
    await bob.chat.follows((await ann.sends("POST", "challenge", word=" Plumb"))["link"])
    game = await bob.sends("POST", "game/resume")
    assert "Ann has set you a word" in game["greeting"]
    await bob.moves(game, "guess", guess="plumb")
    [notice] = await outbox.heads(world.database, skip=(), at_limit=(), limit=9)
    assert notice.chat_id == ann.chat.id
    assert "found PLUMB in 1" in notice.reply().screen.text


async def test_their_own_words_are_offered_once_and_replace_a_game_not_yet_begun(ann, monkeypatch):
    person = await ann.sends("PATCH", "person", ui_language="es")
    english = await ann.sends("POST", "game/resume")
    assert (person["offered_language"], english["language"]) == ("es", "en")
    assert (await ann.sends("PATCH", "person", language="es"))["offered_language"] is None
    monkeypatch.setattr("words.ordinary_words", lambda *_: ("campo",))
    game = await ann.sends("POST", "game/resume", id=english["id"])
    assert game["language"] == "es"
    assert "UOIEA" in (await ann.moves(game, "guess", 422, guess="uoiea"))["error"]
    assert len((await ann.moves(game, "guess", guess="uoiea", anyway=True))["turns"]) == 1


async def test_a_shared_city_name_is_refused_with_the_way_out(ann):
    assert "Add the country" in (await ann.sends("PATCH", "person", 422, zone="Valencia"))["error"]
    assert (await ann.sends("PATCH", "person", zone="Valencia, Spain"))["zone"] == "Europe/Madrid"
