"""Changing a setting, together with whatever depends on it."""

from dataclasses import dataclass
from datetime import time
from typing import Literal, get_args

from bot.games.variant import Answers
from bot.reading.places import Whereabouts, locate
from bot.services import reminders
from bot.services.boards import changes
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.services.scores import recaps
from bot.store.groups import Group
from words.language import Language

Switch = Literal["hard", "nudges_only", "high_contrast", "pictures", "strongest_words"]
SWITCHES: tuple[Switch, ...] = get_args(Switch)


@dataclass(frozen=True)
class UnfitOpener:
    word: str


@dataclass(frozen=True)
class UnknownZone:
    typed: str


async def switch(request: Request, setting: Switch, on: bool) -> None:
    match setting:
        case "hard":
            await changes.set_hard_mode(request, on)
        case "strongest_words":
            await changes.set_strongest_words(request, on)
        case "nudges_only" | "high_contrast" | "pictures":
            setattr(request.person, setting, on)


async def set_answers(request: Request, answers: Answers) -> None:
    request.person.answers = answers
    await changes.set_answers(request, answers)


def set_opener(request: Request, word: str | None) -> None:
    """None leaves it to the solver."""
    variant = request.variant
    if word is not None and (word not in variant.words or variant.language.is_slur(word)):
        raise Refusal(UnfitOpener(word))
    request.person.opener = word


async def set_zone(request: Request, typed: str) -> Whereabouts:
    """For the group, or else for the person. Nothing is set while only choices are found."""
    found = await request.workers.run(locate, typed, request.now, Language(request.ui_language))
    if not (found.zone or found.choices):
        raise Refusal(UnknownZone(typed))
    if found.zone and request.group:
        request.group.zone = found.zone
        recaps.schedule(request.group, request.now)
    elif found.zone:
        request.person.zone = found.zone
        await reminders.follow_zone(request)
    return found


def set_recap_time(request: Request, at: time | None) -> None:
    """None turns it off. It is posted in the topic where it was turned on."""
    group = request.this_group
    if group.recap_time is None:
        group.recap_topic = request.topic
    group.recap_time = at
    recaps.schedule(group, request.now)


def count_game(group: Group, key: str, counts: bool) -> None:
    """Whether results of this daily game count in the group."""
    others = [each for each in group.games_off if each != key]
    group.games_off = others if counts else [*others, key]
