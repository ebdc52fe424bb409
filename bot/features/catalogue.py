"""Every feature's declarations, gathered."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import bot.features
from bot.declarations import ButtonRoute, Chore, Command, Feature, Handler, Where

Key = TypeVar("Key")
Declared = TypeVar("Declared")


@dataclass(frozen=True, slots=True)
class Catalogue:
    commands: dict[tuple[str, Where], Command]
    """By name and place: a name may mean one thing in private and another in a group."""
    buttons: dict[str, ButtonRoute]
    links: dict[str, Handler]
    chores: list[Chore]

    def listed(self, place: Where) -> list[Command]:
        """For `/help` and Telegram's menu."""
        here = (command for (_, where), command in self.commands.items() if where is place)
        return sorted((each for each in here if each.listed), key=lambda each: each.section)


@cache
def catalogue() -> Catalogue:
    features = list(_features())
    commands = (command for feature in features for command in feature.commands)
    return Catalogue(
        _unique(((each.name, place), each) for each in commands for place in each.where),
        _unique((each.action.name, each) for feature in features for each in feature.buttons),
        _unique(link for feature in features for link in feature.links.items()),
        [chore for feature in features for chore in feature.chores],
    )


def _features() -> Iterator[Feature]:
    for module in pkgutil.walk_packages(bot.features.__path__, "bot.features."):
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
