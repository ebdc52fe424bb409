"""Holding back rows that can't be right, and questioning those that hardly can."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.reading.conflicts import conflict
from bot.reading.corrections import Correction, corrections, is_unlikely, near_spellings
from bot.services.boards import drafts
from bot.services.request import Request
from bot.store.boards import Board, Entry
from solver import Position, Row
from words.language import Language
from words.lists import is_listed

_SPELLINGS = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    token: int
    """That of the draft in which the rows wait."""
    unknown: Sequence[str]
    """The guesses that are in no list. If there are none, then no word fits the rows."""
    offers: Sequence[Correction] = ()
    stand_alone: Sequence[Row] = ()
    """The new rows, if they would do on a board of their own."""
    own_language: Language | None = None
    """The person's, if every guess is a word in it."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """The rows were saved, but only unlikely words fit them."""

    token: int
    offers: Sequence[Correction]


async def hold_back(
    request: Request,
    board: Board,
    entries: Sequence[Entry],
    position: Position,
    trusted: bool,
    pictured: bool,
    day: date | None,
) -> Mistake | None:
    """Why the board can't take `entries`, with ways to mend them; None if it can.

    `position` is the board with those entries, and the rest is as for `entering.save`.
    """
    language = position.answers.language
    unknown = [] if trusted or not language.knows_every_guess else _unknown_guesses(board, position)
    rows = position.rows
    # A game with another list can be won with a word that is not in ours.
    if not unknown and (position.remaining or (position.solved and not conflict(rows))):
        return None
    lines = drafts.lines_of(entries)
    draft = await drafts.keep(
        request, "mistake", lines, board, trusted=trusted, pictured=pictured, day=day
    )
    mistake = Mistake(draft.token, [rows[index].guess for index in unknown])
    if request.group:  # corrections hold letters, so they are worked out in private
        return mistake
    if unknown:
        own = Language(request.talk)
        is_own = own != language and all(is_listed(row.guess, own) for row in rows)
        offers = _spellings(position, unknown[0])
        return replace(mistake, offers=offers, own_language=own if is_own else None)
    slips = _retyped(position) or await _corrections(request, position)
    return replace(mistake, offers=slips, stand_alone=_standing_alone(board, position))


async def doubt(request: Request, board: Board, position: Position) -> Doubt | None:
    if request.group or board.status != "open" or not is_unlikely(position):
        return None
    offers = await _corrections(request, position)
    if not offers:
        return None
    lines = drafts.lines_of(board.entries)
    return Doubt((await drafts.keep(request, "mistake", lines, board, trusted=True)).token, offers)


async def _corrections(request: Request, position: Position) -> Sequence[Correction]:
    return await request.workers.advise(request.person.id, corrections, position)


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
