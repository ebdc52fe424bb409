import re

from bot.messages.replies import Send


def assert_no_spoiler(answer, *secrets):
    """No public message shows a secret word, a word in capitals, or a quoted message."""
    for shown in (each for each in answer.shown if each.chat.is_group):
        assert not set(re.findall(r"\b[A-Z]{4,}\b", shown.public)), shown.public
        assert not set(re.findall("[a-z]+", shown.public.lower())) & set(secrets), shown.public
    assert all(reply.reply_to is None for reply in answer.of(Send))
