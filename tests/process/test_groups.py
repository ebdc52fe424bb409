"""A group's day, as Telegram would carry it: what privacy mode hides, and what an upgrade moves."""

from datetime import UTC, datetime

from bot.reading.puzzles import puzzle_number
from tests.conversations.harness import share


def result(guesses):
    return share(puzzle_number(datetime.now(UTC).date()), guesses)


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
    assert "3/6 Ann\n4/6 Bob" in bob.says("/today").text


def test_a_hint_reaches_the_asker_alone(telegram, ann):
    bob = telegram.person("Bob")
    group = telegram.group(ann, bob)
    [advice] = [line for line in ann.says("learn .g.y.").text.splitlines() if line[:4] == "Try "]
    ann.within(group).says("/hint")

    assert "Try" not in bob.within(group).presses("Show the word").toast
    heard = ann.within(group).presses("Show the word")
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
    assert "1. Ann 3.00" in ann.within(group).says("/leaderboard").text
