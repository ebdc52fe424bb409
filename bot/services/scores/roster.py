"""Who plays in a group, and which games."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.games.daily_game import DailyGame
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results.totals import Account, accounts_in, latest_puzzles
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
    namesakes = defaultdict(list)
    for account in await accounts_in(work, chat_id):
        namesakes[letters_of(account.name)[:_SHOWN_LETTERS]].append(account)
    players = (
        Player(each.id, each.name, _tag(each, alike), each.username, each.zone)
        for alike in namesakes.values()
        for each in alike
    )
    return {each.id: each for each in sorted(players, key=lambda p: (p.name.casefold(), p.id))}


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


async def games_played(work: Work, group: Group) -> dict[DailyGame, int]:
    """Each game that has a score here and is not turned off, with its latest puzzle."""
    latest = await latest_puzzles(work, group.id)
    return {game: latest[game] for game in group.counted_games if game in latest}


def letters_of(name: str) -> str:
    """Without case, accents, spaces or emoji."""
    return "".join(filter(str.isalnum, ENGLISH.fold(name)))


def _tag(account: Account, alike: Sequence[Account]) -> str:
    others = [each for each in alike if each is not account]
    if not others:
        return ""
    username = account.username
    # A username that was given up may be stored for two people.
    is_own = all(each.username != username for each in others)
    if username and is_own and len(username) <= _LONGEST_USERNAME:
        return f"@{username}"
    digits = 2
    while any(str(each.id)[-digits:] == str(account.id)[-digits:] for each in others):
        digits += 1
    return f"#{str(account.id)[-digits:]}"
