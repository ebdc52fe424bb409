"""Who plays in a group, and which games."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.games.daily_game import DailyGame
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results import imports
from bot.store.results.totals import Account, accounts_in, puzzles_played
from words.language import ENGLISH

_SHOWN_LETTERS = 10
"""A long name is cut short, so names that begin with this many alike may look the same."""
_LONGEST_USERNAME = 15


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    tag: str = ""
    """For one who shares a name: their @username, or the last digits of their id."""
    username: str | None = None
    zone: str | None = None


Roster = Mapping[int, Player]


async def roster_of(work: Work, chat_id: int) -> Roster:
    """Everyone with a score here, by id and in the order of their names."""
    await imports.finish(work.database, chat_id)
    return await asyncio.to_thread(_roster, await accounts_in(work, chat_id))


def called(typed: str, players: Iterable[Player]) -> list[Player]:
    """Those whom `typed` may mean: by username or whole name, or failing that by part of one."""
    wanted, everyone = letters_of(typed), list(players)
    by_username = [each for each in everyone if letters_of(each.username or "") == wanted != ""]
    if typed.startswith("@") and by_username:
        return by_username
    if not wanted:
        return [each for each in everyone if each.name == typed]
    whole = [p for p in everyone if wanted in (letters_of(p.name), letters_of(p.name + p.tag))]
    part = [
        each
        for each in everyone
        if any(letters_of(word).startswith(wanted) for word in (each.name, *each.name.split()))
    ]
    return whole or by_username or part


async def games_played(work: Work, group: Group) -> dict[DailyGame, range]:
    """Each game that has a score here and is not turned off, from its first puzzle to its last."""
    played = await puzzles_played(work, group.id)
    return {game: played[game] for game in group.counted_games if game in played}


def letters_of(name: str) -> str:
    """Without case, accents, spaces or emoji."""
    return "".join(filter(str.isalnum, ENGLISH.fold(name)))


def _roster(accounts: Iterable[Account]) -> Roster:
    namesakes = defaultdict(list)
    for account in accounts:
        namesakes[letters_of(account.name)[:_SHOWN_LETTERS]].append(account)
    players = (
        Player(each.id, each.name, tag, each.username, each.zone)
        for alike in namesakes.values()
        for each, tag in zip(alike, _tags(alike), strict=True)
    )
    return {each.id: each for each in sorted(players, key=lambda p: (p.name.casefold(), p.id))}


def _tags(alike: Sequence[Account]) -> list[str]:
    if len(alike) == 1 and alike[0].name:
        return [""]
    digits = 2
    while len({str(each.id)[-digits:] for each in alike}) < len(alike):
        digits += 1
    # A username that was given up may be stored for two people.
    holders = Counter(each.username for each in alike)
    return [
        f"@{each.username}"
        if each.username and holders[each.username] == 1 and len(each.username) <= _LONGEST_USERNAME
        else f"#{str(each.id)[-digits:]}"
        for each in alike
    ]
