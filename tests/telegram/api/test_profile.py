import zlib

import pytest

from bot.app import App
from bot.host.config import Settings
from bot.locales import in_language, translated
from bot.telegram.api import profile
from solver import Solver


@pytest.fixture
def conversation(database, client):
    return App(Settings(), database, Solver()).conversation(client)


def writes(telegram):
    """The calls that changed something since this was last asked."""
    methods = [call.method for call in telegram.calls if not call.method.startswith("get")]
    telegram.calls.clear()
    return methods


async def test_only_the_menus_that_differ_are_sent(telegram, client, conversation):
    await profile.set_menus(client.bot, conversation)
    assert len(writes(telegram)) == 2 * len(translated())
    await profile.set_menus(client.bot, conversation)
    assert writes(telegram) == []
    hint = telegram.translated_menus["de"]["default"].pop("hint")
    await profile.set_menus(client.bot, conversation)
    assert writes(telegram) == ["setMyCommands"]
    assert telegram.translated_menus["de"]["default"]["hint"] == hint


async def test_every_description_is_known_as_ours(conversation):
    for code in translated():
        with in_language(code):
            checksums = {zlib.crc32(text.encode()) for text in conversation.descriptions()}
        assert checksums <= profile.OUR_DESCRIPTIONS, "add the new ones, and keep the old"


async def test_our_descriptions_make_way_for_the_hosts(telegram, client, conversation):
    await profile.set_descriptions(client.bot, conversation)
    ours = dict(telegram.descriptions)
    assert len(writes(telegram)) == len(ours) == 2 * len(translated())
    await profile.set_descriptions(client.bot, conversation)
    assert writes(telegram) == []

    telegram.descriptions |= {("long", None): "Our club's bot", ("long", "fr"): "Notre bot"}
    await profile.set_descriptions(client.bot, conversation)
    for code in translated():
        expected = "Notre bot" if code == "fr" else "Our club's bot"
        assert telegram.description_for("long", code) == expected
    assert telegram.description_for("short", "de") == ours["short", "de"]

    del telegram.descriptions["long", None]
    await profile.set_descriptions(client.bot, conversation)
    assert telegram.descriptions == ours | {("long", "fr"): "Notre bot"}
