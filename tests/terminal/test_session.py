import io
import re
import tempfile
from pathlib import Path

import pytest
from rich.console import Console

from bot.chat.messenger import DownloadError
from bot.messages.replies import Button, Edit, File, Screen, Send, Toast
from bot.store.db.errors import DatabaseUnavailableError
from bot.terminal.session import CHAT, LocalMessenger, TerminalChat


def message(text, *buttons, **files):
    keyboard = tuple((Button(label, data=label.lower()),) for label in buttons)
    return Send(CHAT.id, Screen(text, keyboard, **files))


class Scripted:
    """A terminal whose bot answers with whatever the test hands it."""

    def __init__(self, is_terminal=False):
        self.events = []
        self._console = Console(file=io.StringIO(), force_terminal=is_terminal, color_system=None)
        self._session = TerminalChat(self, self._console)

    async def enter(self, text, *replies):
        self._replies, self._console.file = replies, io.StringIO()
        await self._session.enter(text)
        return self._console.file.getvalue()

    async def respond(self, event):
        self.events.append(event)
        if self._replies and isinstance(self._replies[0], Exception):
            raise self._replies[0]
        return self._replies

    def apology(self, event):
        return [message("Sorry")]


@pytest.fixture
def terminal():
    return Scripted()


async def test_markup_becomes_text_and_what_was_escaped_stays_literal(terminal):
    html = '<b>Try</b> &lt;b&gt; [red]:smile:\x1b <tg-spoiler>CRANE</tg-spoiler> <a href="u">in</a>'
    assert await terminal.enter("hi", message(html)) == "Try <b> [red]:smile: ||CRANE|| in (u)\n\n"


async def test_on_a_screen_a_spoiler_is_covered_until_asked_for():
    terminal = Scripted(is_terminal=True)
    assert "is ▒▒▒▒▒" in await terminal.enter("hi", message("is <tg-spoiler>CRANE</tg-spoiler>"))
    assert await terminal.enter(":show") == "is CRANE\n"


async def test_buttons_are_numbered_through_an_answer_and_outlast_one_with_none(terminal):
    shown = await terminal.enter("hi", message("a", "Undo", "More"), message("b", "London"))
    assert re.findall(r"\[\d\] \w+", shown) == ["[1] Undo", "[2] More", "[3] London"]
    await terminal.enter("[3]", Toast("Saved"))
    zone = terminal.events[-1]
    await terminal.enter("3", Edit(CHAT.id, zone.message_id, Screen("Done")))
    assert "no button 3" in await terminal.enter("3")
    await terminal.enter(" 2 ")
    more = terminal.events[-1]
    assert (zone.data, more.data) == ("london", "more")
    assert zone.message_id != more.message_id


@pytest.mark.parametrize("text", ["02010", "00001", "0001", "1 0 0 2 0", ":) hello"])
async def test_a_hint_in_digits_is_never_a_button(terminal, text):
    await terminal.enter("hi", message("a", "Undo"))
    await terminal.enter(text)
    assert terminal.events[-1].text == text


async def test_a_link_button_prints_its_address(terminal):
    await terminal.enter("hi", Send(CHAT.id, Screen("a", ((Button("Add", url="tg://x"),),))))
    assert await terminal.enter("1") == "tg://x\n\n"


async def test_an_edit_is_the_last_message_with_new_text(terminal):
    assert "no message to edit" in await terminal.enter(":edit crane .....")
    await terminal.enter("learn .g.y.")
    await terminal.enter(":edit learn .g...")
    first, edit = terminal.events
    assert (edit.id, edit.at, edit.edited, edit.text) == (first.id, first.at, True, "learn .g...")


async def test_a_picture_is_sent_by_its_path_within_the_limit(terminal, home):
    (home / "my board.png").write_bytes(b"pixels")
    assert "no file" in await terminal.enter(":picture " + "x" * 300)
    await terminal.enter(":picture 'my board.png'")
    file_id = terminal.events[-1].attachment.file_id
    assert await LocalMessenger().download(file_id, 6) == b"pixels"
    with pytest.raises(DownloadError):
        await LocalMessenger().download(file_id, 5)


async def test_files_are_saved_apart_and_their_paths_printed(terminal, home, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    shown = await terminal.enter(
        "hi", message("a", picture=File("x.png", b"1")), message("b", document=File("x.png", b"2"))
    )
    assert [Path(path).read_bytes() for path in re.findall("saved: (.*)", shown)] == [b"1", b"2"]  # noqa: ASYNC240


async def test_what_is_meant_for_another_chat_is_not_shown(terminal):
    assert await terminal.enter("hi", Send(5, Screen("theirs"))) == ""


async def test_a_failure_is_reported_and_the_session_goes_on(terminal):
    assert "Sorry" in await terminal.enter("hi", RuntimeError())
    assert "send it again" in await terminal.enter("hi", DatabaseUnavailableError("locked"))
    assert ":edit TEXT" in await terminal.enter(":nonsense")
