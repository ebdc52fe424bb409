"""Anyone can send any data as a press, and a real button may be pressed late or twice."""

import importlib
import pkgutil

import pytest
from sqlalchemy import select

import bot
from bot.chat.actions import Action
from bot.chat.catalogue import catalogue
from bot.messages.replies import Toast
from bot.store.base import schema
from bot.store.db.work import Work


async def stored(world):
    """Everything but the marks that any update leaves on its sender."""
    contents = {}
    for name, table in schema().tables.items():
        columns = [each for each in table.columns if each.name not in ("version", "seen_at")]
        contents[name] = sorted(map(repr, await Work(world.database).rows(select(*columns))))
    return contents


def test_every_button_that_a_view_can_make_has_a_handler():
    names = [each.name for each in pkgutil.walk_packages(bot.__path__, "bot.")]
    names = [name for name in names if name.startswith(("bot.chat.", "bot.features."))]
    values = [value for name in names for value in vars(importlib.import_module(name)).values()]
    made = {value for value in values if isinstance(value, Action)}
    assert made == {route.action for route in catalogue().buttons.values()}


@pytest.mark.parametrize(
    "data",
    [
        "",
        "nonsense",
        "undo",
        "undo:1",
        "undo:1:1",
        "undo:x:1",
        f"undo:{2**63}:1",
        "set:id:on",
        "zone:Mars",
    ],
)
async def test_forged_data_changes_nothing(world, ann, data):
    await ann.says("learn .g.y.")
    before = await stored(world)
    [toast] = (await ann.sends_data(data)).replies
    assert isinstance(toast, Toast)
    assert await stored(world) == before


async def test_a_win_cannot_be_claimed_with_a_word_that_does_not_fit(ann):
    advice = (await ann.says("learn .g.y.")).shown[0]
    claim = advice.button("That was it").data[:-5] + "crane"
    assert "the board is as it was" in await ann.sends_data(claim)


async def test_a_second_tap_on_undo_takes_back_nothing_more(ann):
    advice = await ann.says("learn .g.y. metes .g...")
    await ann.presses("Undo", on=advice)
    assert "out of date" in await ann.presses("Undo", on=advice)
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_one_persons_buttons_are_useless_to_another(world, ann, bob):
    await bob.says("crane ....g")
    shown = [*(await ann.says("learn .g.y.")).shown[:1], *(await ann.presses("More")).shown]
    shown += (await ann.says("/play")).shown
    before = await stored(world)
    for button in (button for each in shown for button in each.buttons):
        answer = await bob.sends_data(button.data)
        assert not answer.shown, button
    assert await stored(world) == before


async def test_a_private_button_does_nothing_in_a_group(ann, group):
    advice = (await ann.says("learn .g.y.")).shown[0]
    assert not (await ann.within(group).sends_data(advice.button("More").data)).shown
