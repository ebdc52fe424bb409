import pytest

from bot.messages.events import Entity
from bot.messages.replies import React
from tests.conversations.harness import share


@pytest.fixture(params=["> ", ">", ">>> ", "blockquote", "expandable_blockquote"])
def quoting(request):
    """The fields of a message that quotes some text, after a command or before a remark."""

    def fields(quoted, before="", after=""):
        mark = request.param
        if mark.startswith(">"):
            return {"text": before + mark + quoted.replace("\n", f"\n{mark}") + after}
        quote = Entity(mark, len(before), len(before + quoted))
        return {"text": before + quoted + after, "entities": (quote,)}

    return fields


async def test_a_quoted_result_neither_counts_nor_blocks_ones_own(world, ann, group, quoting):
    ann = ann.within(group)
    quote = await ann.says(**quoting(share(world.puzzle, 1), after="\nno way"))
    assert not quote
    assert "quoted" in await ann.says("/score", reply_to=quote.message)
    assert "quoted" in await ann.says(**quoting(share(world.puzzle, 1), before="/score "))
    assert (await ann.says(share(world.puzzle, 4))).of(React)


async def test_quoted_rows_stay_off_the_board(ann, group, quoting):
    assert not await ann.within(group).says(**quoting("learn .g.y."))
    assert "quoted" in await ann.says(**quoting("learn .g.y."))
    assert (await ann.says("/next")).rows == []


async def test_ones_own_result_counts_beside_a_quote_or_a_face(world, ann):
    await ann.says(
        f"> {share(world.puzzle, 1).replace(chr(10), ' ')}\n>_< {share(world.puzzle, 4)}"
    )
    assert "already counted, as 4/6" in await ann.says(share(world.puzzle, 3))


async def test_a_score_without_its_grid_asks_for_the_grid(world, ann, group):
    heading = f"Wordle {world.puzzle:,} 3/6"
    assert "need the grid" in await ann.within(group).says(f"/score {heading}")
    assert "need the grid" in await ann.says(heading)
    chatter = await ann.within(group).says(heading)
    assert not chatter
    assert "need the grid" in await ann.within(group).says("/score", reply_to=chatter.message)
