"""The messages for tiles that contradict each other, and for a doubled letter."""

from typing import assert_never

from bot.locales import _, ngettext
from bot.reading import conflicts
from bot.reading.conflicts import Conflict, DoubledLetter, Tile


def describe_conflict(conflict: Conflict) -> str:
    match conflict:
        case conflicts.LengthsDiffer(first, second):
            return ngettext(
                "There is {count} letter in row {row}, but {length} in row {other_row}.",
                "There are {count} letters in row {row}, but {length} in row {other_row}.",
                len(first.guess),
                length=len(second.guess),
                **_named(first, second),
            )
        case conflicts.YellowAfterGrey(grey, yellow):
            return _(
                "In row {row}, {letter} is grey in place {place} but yellow in place "
                "{other_place}. Of two like letters, the first gets the yellow.",
                **_named(grey, yellow),
            )
        case conflicts.PlaceClash(green, other):
            return _place_clash(other.colour, _named(green, other))
        case conflicts.CountClash():
            return _count_clash(conflict)
        case conflicts.TooManyGreens(greens, grey):
            return ngettext(
                "{letter} is green in {count} place, but its grey in place {place} of row {row} "
                "says there are fewer.",
                "{letter} is green in {count} places, but its grey in place {place} of row {row} "
                "says there are fewer.",
                greens,
                **_named(grey),
            )
        case conflicts.NoRoom(yellow, others_green):
            return _no_room(yellow, others_green)
        case _:
            assert_never(conflict)


def describe_double(double: DoubledLetter) -> str:
    names = {"letter": double.letter.upper(), "times": _times(double.lit)}
    if not double.exact:
        return _("{letter} is lit {times}, so the answer has it at least {times}.", **names)
    return ngettext(
        "The answer has {letter} exactly {times}, so only one {letter} is lit: "
        "greens come first, then yellows from the left.",
        "The answer has {letter} exactly {times}, so only {count} {letter}s are lit: "
        "greens come first, then yellows from the left.",
        double.lit,
        **names,
    )


def _place_clash(colour: str, names: dict[str, object]) -> str:
    if colour == "g":
        return _(
            "In place {place}, {letter} is green in row {row}, "
            "but {other_letter} is green in row {other_row}.",
            **names,
        )
    if colour == "y":
        return _(
            "In place {place}, {letter} is green in row {row}, "
            "but {other_letter} is yellow in row {other_row}.",
            **names,
        )
    return _(
        "In place {place}, {letter} is green in row {row}, "
        "but {other_letter} is grey in row {other_row}.",
        **names,
    )


def _count_clash(clash: conflicts.CountClash) -> str:
    names = _named(clash.lit, clash.grey)
    if clash.allowed:
        return _(
            "{letter} is lit {times} in row {row}, but its grey in place {other_place} of "
            "row {other_row} says it is there only {fewer_times}.",
            times=_times(clash.needed),
            fewer_times=_times(clash.allowed),
            **names,
        )
    if clash.lit.colour == "g":
        return _(
            "{letter} is green in place {place} of row {row}, "
            "but grey in place {other_place} of row {other_row}.",
            **names,
        )
    return _(
        "{letter} is yellow in place {place} of row {row}, "
        "but grey in place {other_place} of row {other_row}.",
        **names,
    )


def _no_room(yellow: Tile, others_green: bool) -> str:
    greens = len(yellow.guess) - 1
    if not others_green:
        return _(
            "Every other place is taken or ruled out, "
            "so the yellow {letter} in place {place} of row {row} has nowhere to go.",
            **_named(yellow),
        )
    if greens == 4:
        return _(
            "Four greens and a yellow can't happen: "
            "the yellow {letter} in place {place} of row {row} has nowhere to go.",
            **_named(yellow),
        )
    return ngettext(
        "{count} green and a yellow can't happen: "
        "the yellow {letter} in place {place} of row {row} has nowhere to go.",
        "{count} greens and a yellow can't happen: "
        "the yellow {letter} in place {place} of row {row} has nowhere to go.",
        greens,
        **_named(yellow),
    )


def _named(tile: Tile, other: Tile | None = None) -> dict[str, object]:
    """A tile's `row`, such as "1 (LEARN)", `place` and `letter`; and `other_row` and so on."""
    row = f"{tile.row_number} ({tile.guess.upper()})"
    names = {"row": row, "place": tile.place, "letter": tile.letter.upper()}
    return names | {
        f"other_{name}": value for name, value in (_named(other) if other else {}).items()
    }


def _times(count: int) -> str:
    return _("twice") if count == 2 else ngettext("once", "{count} times", count)
