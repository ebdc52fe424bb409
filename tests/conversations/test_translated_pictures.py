"""Pictures are laid out in English, and must hold every other language's longer words."""

from datetime import timedelta

import pytest

from bot.locales import translated
from bot.pictures.lettering import shortened


@pytest.mark.parametrize("code", translated()[1:])
async def test_no_wording_is_cut_short(world, group, monkeypatch, code):
    drawn = []

    def note(text, face, width):
        drawn.append(shortened(text, face, width))
        return drawn[-1]

    monkeypatch.setattr("bot.pictures.canvas.shortened", note)
    world.now -= timedelta(days=82)  # to the end of September, a long name in every language
    ann, bob = world.person("Ann", code), world.person("Bob", code)
    await group.adds_bot(ann)
    for days_ago, guesses in enumerate((1, 4, None)):
        await ann.within(group).shared(days_ago, guesses)
        await bob.within(group).shared(days_ago, 4)
    in_group = [(ann.within(group), each) for each in ("/leaderboard", "/year", "/stats")]
    in_private = [(ann, each) for each in ("/review fuzzy mommy stoke", "/year", "/stats")]
    for speaker, command in in_group + in_private:
        [shown] = (await speaker.says(command)).shown
        assert shown.screen.picture, command
    assert "Ann" in drawn
    assert not [text for text in drawn if text.endswith("…")]
