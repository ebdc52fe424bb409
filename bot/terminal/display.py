"""Printing replies, and remembering which button has which number."""

import itertools
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.messages.replies import Button, Edit, File, React, Reply, Screen, Send, Toast
from bot.terminal.markup import Spoilers, printable, to_text


@dataclass(frozen=True, slots=True)
class NumberedButton:
    message_id: int
    button: Button


class Display:
    def __init__(self, console: Console, chat_id: int) -> None:
        self.choices: dict[int, NumberedButton] = {}
        """The buttons of the latest answer that had any, by number."""
        # Boards remember messages by id, so a later run must not use the same ones.
        self.message_ids = itertools.count(time.time_ns() // 1_000_000)
        self._console = console
        self._chat_id = chat_id
        self._spoiled: list[str] = []

    def say(self, text: str | Text = "") -> None:
        self._console.print(
            Text(printable(text)) if isinstance(text, str) else text, soft_wrap=True
        )

    def show(self, replies: Sequence[Reply]) -> None:
        fresh: dict[int, NumberedButton] = {}
        self._spoiled = []
        for reply in replies:
            match reply:
                case Toast(text=text) | React(emoji=text) if text:
                    self.say(f"{text}\n")
                case Send(chat_id=self._chat_id):
                    self._show_screen(next(self.message_ids), reply.screen, fresh)
                case Edit(chat_id=self._chat_id):
                    self._withdraw_buttons(reply.message_id)
                    self._show_screen(reply.message_id, reply.screen, fresh)
        self.choices = fresh or self.choices

    def reveal(self) -> None:
        """Print the latest answer again, with its spoilers uncovered."""
        for html in self._spoiled or ["Nothing is hidden."]:
            self.say(to_text(html, "shown"))

    def _show_screen(
        self, message_id: int, screen: Screen, choices: dict[int, NumberedButton]
    ) -> None:
        # Whoever reads a pipe has no way to ask for a second look.
        spoilers: Spoilers = "covered" if self._console.is_terminal else "marked"
        self.say(to_text(screen.text, spoilers))
        if "<tg-spoiler>" in screen.text:
            self._spoiled.append(screen.text)
            if spoilers == "covered":
                self.say(Text("(:show uncovers it)", "dim"))
        for kind, file in (("Picture", screen.picture), ("File", screen.document)):
            if file:
                self.say(f"{kind} saved: {self._save(file)}")
        for row in screen.keyboard:
            self.say(Text("  ").join(_number(row, message_id, choices)))
        self.say()

    def _withdraw_buttons(self, message_id: int) -> None:
        self.choices = {
            n: each for n, each in self.choices.items() if each.message_id != message_id
        }

    def _save(self, file: File) -> Path:
        path = self._folder / f"{len(list(self._folder.iterdir())) + 1}-{Path(file.name).name}"
        path.write_bytes(file.content)
        return path

    @cached_property
    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="wordler-"))


def _number(
    row: Sequence[Button], message_id: int, choices: dict[int, NumberedButton]
) -> Iterator[Text]:
    for button in row:
        number = len(choices) + 1
        choices[number] = NumberedButton(message_id, button)
        yield Text.assemble((f"[{number}]", "bold"), f" {printable(button.label)}")
