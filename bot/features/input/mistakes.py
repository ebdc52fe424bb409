"""Holding back rows that can't be right, and questioning those that hardly can."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.context import Context
from bot.features.input import drafts
from bot.reading.conflicts import conflict
from bot.reading.corrections import Correction, corrections, is_unlikely
from bot.reading.spelling import near_spellings
from bot.replies import Reply
from bot.store.boards import Board, Entry
from bot.views.input import mistakes as view
from solver import Position, Row

_SPELLINGS = 3


async def objection(
    context: Context,
    board: Board,
    entries: Sequence[Entry],
    position: Position,
    trusted: bool,
    day: date | None,
) -> list[Reply]:
    """Why the board can't take `entries`, with ways to mend them; nothing if it can.

    `position` is the board with those entries, and the rest is as for `entering.save`.
    """
    unknown = [] if trusted else _unknown_guesses(board, position)
    rows = position.rows
    # A game with another list can be won with a word that is not in ours.
    if not unknown and (position.remaining or (position.solved and not conflict(rows))):
        return []
    lines = drafts.lines_of(entries)
    draft = await drafts.keep(context, "mistake", lines, board, trusted=trusted, day=day)
    guesses = [rows[index].guess for index in unknown]
    cause = view.not_listed(guesses) if unknown else view.misfit(conflict(rows))
    if context.group:
        screen = view.in_group(context.person, cause, context.me)
    elif unknown:
        spellings = _spellings(position, unknown[0])
        screen = view.unknown(context.person, draft.token, rows, cause, spellings)
    else:
        offers = _retyped(position) or await context.services.workers.advise(
            context.person.id, corrections, position
        )
        alone = _standing_alone(board, position)
        screen = view.impossible(context.person, board, draft.token, rows, cause, offers, alone)
    return [context.send(screen)]


async def second_thoughts(context: Context, board: Board, position: Position) -> list[Reply]:
    """Corrections to a board that was saved, if only unlikely words fit it."""
    if context.group or board.status != "open" or not is_unlikely(position):
        return []
    offers = await context.services.workers.advise(context.person.id, corrections, position)
    if not offers:
        return []
    lines = drafts.lines_of(board.entries)
    draft = await drafts.keep(context, "mistake", lines, board, trusted=True)
    return [context.send(view.unlikely(context.person, board, draft.token, offers))]


def _unknown_guesses(board: Board, position: Position) -> list[int]:
    """The indices of the rows whose guess is in no list, and new to the board."""
    known = {row.guess for row in board.rows}
    return [
        index
        for index, row in enumerate(position.rows)
        if row.guess not in position.answers and row.guess not in known
    ]


def _retyped(position: Position) -> tuple[Correction, ...]:
    """A guess that comes again with other colours is most likely its own correction."""
    *earlier, last = position.rows
    before = replace(position, rows=tuple(earlier))
    offers = (
        Correction(index, last) for index, row in enumerate(earlier) if row.guess == last.guess
    )
    return tuple(offer for offer in offers if offer.applied_to(before).remaining)


def _standing_alone(board: Board, position: Position) -> tuple[Row, ...]:
    """The new rows, if they fit a word by themselves: the person may be on another puzzle."""
    new = tuple(row for row in position.rows if row not in board.rows)
    return new if new != position.rows and replace(position, rows=new).remaining else ()


def _spellings(position: Position, index: int) -> list[Correction]:
    """Near spellings of one row's guess, those that leave some word first."""
    row = position.rows[index]
    near = near_spellings(row.guess, position.answers, count=2 * _SPELLINGS)
    offers = [Correction(index, Row(word, row.hint)) for word in near]
    return sorted(offers, key=lambda offer: not offer.applied_to(position).remaining)[:_SPELLINGS]
