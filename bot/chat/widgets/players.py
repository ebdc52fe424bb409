"""The names of a group's players. They are plain text, so nobody is pinged."""

from collections.abc import Callable, Sequence

from bot.chat.widgets import text
from bot.locales import ngettext
from bot.locales.formats import and_list
from bot.services.scores.roster import Player

_NAME_LENGTHS = (text.LONGEST_NAME, 18, 14, 11, 8, 5, 2)


def name(player: Player, longest: int = text.LONGEST_NAME) -> str:
    return text.sentences(text.name(player.name, longest), player.tag and text.name(player.tag))


def whole_name(player: Player) -> str:
    """For a file, so with no markup and nothing to keep it from pinging."""
    shown = text.plain(text.name(player.name, len(player.name))).replace("@\u2060", "@")
    return text.sentences(shown, player.tag)


def listed(names: Sequence[str], most: int) -> str:
    """Such as "Ann, Bob and 3 others"."""
    if len(names) > most:
        others = ngettext("{count} other", "{count} others", len(names) - most + 1)
        names = [*names[: most - 1], others]
    return and_list(names)


def fitted(write: Callable[[int], str], limit: int) -> str:
    """What `write` makes with the longest names that keep it within `limit` characters."""
    for longest in _NAME_LENGTHS:
        if text.length(markup := write(longest)) <= limit:
            break
    return markup
