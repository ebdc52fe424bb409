"""A group's players, with their results' marks. Names are plain text, so nobody is pinged."""

from collections.abc import Callable, Sequence

from bot.chat.widgets import text
from bot.chat.widgets.puzzles import HELP_MARK, LATE_MARK, help_key
from bot.locales import _, ngettext
from bot.locales.formats import and_list
from bot.services.scores.roster import Player
from bot.store.results.scores import Result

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


def marks(shared: Result, shows_help: bool) -> str:
    """To follow a result's line."""
    return f" {HELP_MARK}" * (shared.helped and shows_help) + f" {LATE_MARK}" * shared.late


def key_to_marks(shared: Sequence[Result], shows_help: bool) -> str:
    late = _("<i>{mark} late, so not counted</i>", mark=LATE_MARK)
    return text.lines(
        help_key() if shows_help and any(each.helped for each in shared) else None,
        late if any(each.late for each in shared) else None,
    )
