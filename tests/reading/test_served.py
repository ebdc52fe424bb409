"""Taps, formatting and pictures all the way through the real process, flood limits on."""

import pytest

from benchmarks.boards import Scene, draw, recompressed, saved
from solver import Row
from tests.standin.people import Telegram
from tests.standin.process import BotProcess

pytestmark = pytest.mark.slow

LEARN = "⬛🟩⬛🟨⬛ LEARN"


@pytest.fixture(scope="module")
def telegram(tmp_path_factory):
    database_url = f"sqlite:///{tmp_path_factory.mktemp('served') / 'wordler.db'}"
    with Telegram(flood_limits=True) as telegram, BotProcess(telegram, database_url):
        yield telegram


def test_quick_taps_are_merged_into_few_edits_and_none_is_lost(telegram):
    ann = telegram.person()
    [grid] = ann.says("learn").posts
    prefix = grid.buttons["Done"]["callback_data"].replace("done", "tap")
    taps = [(place, colour) for colour in "g." for place in range(5)] + [(1, "g"), (3, "y")]
    for place, colour in taps:
        ann.taps(on=grid, data=f"{prefix}:{place}:{colour}")
    telegram.settle()
    assert LEARN in grid.text
    assert ann.room.chat.changes.count(grid) < len(taps)
    ann.taps("Done", on=grid)
    telegram.settle()
    assert sum(LEARN in post.text and "Try " in post.text for post in ann.room.posts) == 1


def test_tiles_that_arrive_as_italics_are_read_after_an_emoji(telegram):
    italic = {"type": "italic", "offset": 9, "length": 1}
    assert "⬛⬛🟩⬛⬛ CRANE" in telegram.person().says("🙂 crane g", entities=[italic]).text


@pytest.mark.parametrize("as_file", [False, True])
def test_a_photo_or_a_file_becomes_the_board(telegram, as_file):
    image = draw(Scene((Row("learn", ".g.y."),)))
    picture = saved(image) if as_file else recompressed(image)
    assert LEARN in telegram.person().shows(picture, as_file=as_file).text
