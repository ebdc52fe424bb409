"""Explains the colours of a doubled letter, which people often take for a bug."""

from bot.reading.conflicts import times
from solver import Row


def doubled_letter(row: Row) -> str | None:
    """One line on a letter that `row` has twice or more, if it is lit at all and not all green."""
    lit = row.lit
    for letter, count in lit.items():
        if count < row.guess.count(letter):
            name = letter.upper()
            which = f"one {name} is" if count == 1 else f"{count} {name}s are"
            return (
                f"The answer has {name} exactly {times(count)}, so only {which} lit: "
                "greens come first, then yellows from the left."
            )
    for letter, count in lit.items():
        if count > max(1, list(row.greens.values()).count(letter)):
            name = letter.upper()
            return f"{name} is lit {times(count)}, so the answer has it at least {times(count)}."
    return None
