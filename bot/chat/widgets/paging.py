"""Long lists, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.chat.actions import Action
from bot.locales import _, number
from bot.messages.replies import Button

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    """From 0."""
    size: int
    total: int

    @classmethod
    def nearest(cls, number: int, size: int, total: int) -> "Page":
        """The page asked for, or the last one if the list has shrunk since."""
        return cls(min(number, max(total - 1, 0) // size), size, total)

    @property
    def start(self) -> int:
        return self.number * self.size

    @property
    def span(self) -> str:
        first, last = number(self.start + 1), number(min(self.start + self.size, self.total))
        return _("{first}–{last} of {total}", first=first, last=last, total=number(self.total))

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.start : self.start + self.size]

    def buttons(self, action: Action, *fields: int | str) -> list[Button]:
        """Previous and Next, where there is one. The page is the action's last field."""
        buttons = []
        if self.number > 0:
            buttons.append(action.button(_("‹ Previous"), *fields, self.number - 1))
        if self.start + self.size < self.total:
            buttons.append(action.button(_("Next ›"), *fields, self.number + 1))
        return buttons
