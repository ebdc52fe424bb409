"""The commands, buttons and links of all features.

A feature imports no other. It reaches one as a person would: by its command or its button.
"""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply, stale_button
from bot.chat.feature import (
    ButtonRoute,
    Chore,
    Command,
    Explanation,
    Feature,
    Handler,
    Listed,
    Where,
)
from bot.chat.widgets import problems, text
from bot.messages.replies import Reply
from bot.reading.conflicts import Conflict
from bot.reading.reasons import Problem
from bot.services.refusal import Refusal, Stale

Key = TypeVar("Key")
Declared = TypeVar("Declared")


@dataclass(frozen=True, slots=True)
class Catalogue:
    commands: dict[tuple[str, Where], Command]
    """By name and place: a name may mean one thing in private and another in a group."""
    buttons: dict[str, ButtonRoute]
    links: dict[str, Handler]
    chores: list[Chore]
    explanations: list[Explanation]

    def listed(self, place: Where, listed: Listed) -> list[Command]:
        here = (command for (_, where), command in self.commands.items() if where is place)
        return sorted(
            (each for each in here if each.listed is listed), key=lambda each: each.section
        )

    async def run(self, context: Context, command: str, typed: str = "") -> list[Reply]:
        """Answer as though the person had sent this command here, with `typed` after it."""
        handler = self.commands[command, Where.GROUP if context.group else Where.PRIVATE].handler
        return await handler(replace(context, text=typed, entities=()))

    async def press(self, context: Context, action: Action, *fields: int | str) -> list[Reply]:
        """Answer as though the person had pressed this button."""
        return await self.buttons[action.name].handler(context, *fields)

    def in_words(self, error: Refusal) -> ErrorReply:
        if isinstance(error, ErrorReply):
            return error
        if error.reason is Stale.BUTTON:
            return ErrorReply(stale_button())
        reason = error.reason
        if isinstance(reason, Problem | Conflict):
            cause = reason.reason if isinstance(reason, Problem) else reason
            return ErrorReply(text.escape(problems.describe(cause)))
        [view] = (view for kinds, view in self.explanations if isinstance(reason, kinds))
        return view(reason)


@cache
def catalogue() -> Catalogue:
    features = list(_features())
    commands = (command for feature in features for command in feature.commands)
    return Catalogue(
        _unique(((each.name, place), each) for each in commands for place in each.where),
        _unique((each.action.name, each) for feature in features for each in feature.buttons),
        _unique(link for feature in features for link in feature.links.items()),
        [chore for feature in features for chore in feature.chores],
        [each for feature in features for each in feature.explanations],
    )


def _features() -> Iterator[Feature]:
    package = importlib.import_module("bot.features")
    for module in pkgutil.walk_packages(package.__path__, "bot.features."):
        feature = getattr(importlib.import_module(module.name), "feature", None)
        if isinstance(feature, Feature):
            yield feature


def _unique(pairs: Iterable[tuple[Key, Declared]]) -> dict[Key, Declared]:
    found: dict[Key, Declared] = {}
    for key, declared in pairs:
        if key in found:
            raise ValueError(f"{key!r} is declared twice")
        found[key] = declared
    return found
