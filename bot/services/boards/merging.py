"""How a message's rows join those already on a board."""

from collections.abc import Sequence

from bot.store.boards import Board, Entry
from solver import Row


def merged(entries: Sequence[Entry], rows: Sequence[Row], source: str | None) -> list[Entry]:
    """The entries, then those of `rows` that aren't among them already."""
    result = list(entries)
    unmatched: list[Row | None] = [entry.row for entry in entries]
    for row in rows:
        if row in unmatched:
            place = unmatched.index(row)
            unmatched[place] = None
            result[place] = result[place].repeated_in(source)
        else:
            result.append(Entry(row, source))
    return result


def corrected(entries: Sequence[Entry], rows: Sequence[Row], source: str) -> list[Entry]:
    """The entries once the message `source`, which held some of them, is edited to hold `rows`."""
    places = [place for place, entry in enumerate(entries) if entry.was_in(source)]
    result = list(entries)
    if len(rows) == len(places):
        for place, row in zip(places, rows, strict=True):
            result[place] = result[place]._replace(row=row)
        return result
    # Rows came or went. Those that another message holds as well are not this one's to remove.
    others = [entry for entry in entries if entry.messages != source]
    result = merged(others, rows, source)
    own = result[len(others) :]
    before = sum(entry.messages != source for entry in entries[: places[-1] + 1])
    return result[:before] + own + result[before : len(others)]


def completed(board: Board, rows: Sequence[Row], source: str | None) -> list[Entry] | None:
    """A finished board's entries, if `rows` only end the same game again; otherwise None.

    They may also be the rows that were still missing when a share closed it.
    """
    entries = merged(board.entries, rows, source)
    last = entries[-1].row
    same_end = last == rows[-1] and last.solved == (board.status == "won")
    return entries if same_end and len(entries) == board.turns else None
