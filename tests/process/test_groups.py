"""A group's day, as Telegram would carry it: what privacy mode hides, and what an upgrade moves."""

from datetime import UTC, datetime, timedelta

from bot.games.daily_game import WORDLE
from tests.conversations.harness import share
from tests.standin.people import Telegram
from tests.standin.process import BotProcess

PUZZLE = WORDLE.puzzle_on(datetime.now(UTC).date())
"""Asked for by number, since midnight may pass during a test."""


def result(guesses):
    return share(PUZZLE, guesses)


def test_shares_count_by_command_until_the_bot_is_made_an_admin(telegram, ann):
    bob = telegram.person("Bob")
    group = telegram.group(ann, bob)
    assert "can't see pasted results" in group.posts[0].text
    ann, bob = ann.within(group), bob.within(group)

    unseen = bob.says(result(4)).said
    assert unseen.reaction is None
    assert not ann.says("/score", reply_to=unseen).posts
    assert unseen.reaction

    assert "I can see pasted results" in ann.makes_bot("administrator").text
    assert ann.says(result(3)).said.reaction
    assert "3/6 Ann\n4/6 Bob" in bob.says(f"/today {PUZZLE}").text


def test_a_hint_reaches_the_asker_alone(telegram, ann):
    bob = telegram.person("Bob")
    group = telegram.group(ann, bob)
    [advice] = [line for line in ann.says("learn .g.y.").text.splitlines() if line[:4] == "Try "]
    ann.within(group).says("/hint")

    assert "Try" not in bob.within(group).presses("Suggest a guess").toast
    heard = ann.within(group).presses("Suggest a guess")
    assert (heard.toast, heard.alert, heard.posts) == (advice, True, [])
    ann.within(group).says("/solve learn")
    for word in ("LEARN", advice.split()[1]):
        assert not any(word in post.unspoilt for post in group.posts)


def test_guesses_sent_at_once_both_count_in_order(telegram, ann):
    bob = telegram.person("Bob")
    group = telegram.group(ann, bob)
    [board] = ann.within(group).says("/play").posts
    bob.within(group).sends("xylyl", reply_to=board)
    last = ann.within(group).says("/guess qajaq").posts[-1].text
    assert last.index("XYLYL") < last.index("QAJAQ")


def test_scores_follow_a_group_that_becomes_a_supergroup(telegram, ann):
    group = telegram.group(ann, kind="group", bot="administrator")
    ann.within(group).says(result(3))
    group.upgrade()
    assert "1. Ann 5 pts" in ann.within(group).says("/leaderboard").text


def test_an_upgrade_that_begins_with_a_join_is_not_greeted(telegram, ann):
    group = telegram.group(ann, kind="group", bot="administrator")
    ann.within(group).says(result(3))
    group.upgrade(by=ann)
    assert not group.posts
    assert "3/6 Ann" in ann.within(group).says(f"/today {PUZZLE}").text


def test_a_reaction_does_not_bring_back_a_row(ann):
    row = ann.says("learn .g.y.", at=datetime.now(UTC) - timedelta(hours=1)).said
    ann.says("/undo")
    assert not ann.reacts(row).posts
    assert "LEARN" not in ann.says("/next").text


def test_replies_stay_in_a_channel_posts_comments(telegram, ann):
    group = telegram.group(ann)
    ann, post = ann.within(group), group.channel_post()
    [board] = ann.says("/play", reply_to=post).posts
    [turn] = ann.says("xylyl", reply_to=board).posts
    [table] = ann.says("/today", reply_to=ann.writes("hi", reply_to=post)).posts
    assert [each.thread_root for each in (board, turn, table)] == [post] * 3


def test_a_listed_group_is_not_turned_away_by_its_upgrade(tmp_path):
    with Telegram() as telegram:
        ann = telegram.person("Ann")
        group = telegram.group(ann, kind="group")
        url = f"sqlite:///{tmp_path / 'wordler.db'}"
        with BotProcess(telegram, url, allowed_chats=group.id):
            telegram.settle()
            group.upgrade(by=ann)
            assert not group.posts
            assert "private bot" not in ann.within(group).says("/today").text
            assert "private bot" in telegram.group(ann).posts[0].text
