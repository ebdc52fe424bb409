from datetime import UTC, datetime

from bot.games.daily_game import WORDLE
from tests.conversations.harness import share


def test_help_in_any_chat_marks_the_result_that_is_then_posted_inline(telegram, ann):
    now = datetime.now(UTC)
    puzzle = WORDLE.puzzle_on(now.date())
    ann.says(f"/timezone UTC{12 - now.hour:+}")  # far from midnight, and the group takes it too
    group = telegram.group(ann)  # where privacy mode hides what is pasted
    answer = ann.types("learn .g.y.")
    assert (answer["is_personal"], answer["cache_time"]) == (True, 0)
    assert any(result["title"].startswith("Try ") for result in answer["results"])
    assert not ann.within(group).picks(answer["results"][-1]).posts
    assert not ann.picks(answer["results"][-1]).posts

    ann.says("learn .g.y. beret ggggg")
    posted = ann.within(group).picks(ann.types("")["results"][0]).said
    assert posted.text == share(puzzle, 2, hints=[".g.y.", "ggggg"])
    assert posted.reaction
    assert "💡" in ann.within(group).says("/today").text
