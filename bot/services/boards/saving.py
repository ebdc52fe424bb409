"""Giving a board its rows or holding them back, and what a person can then do about them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.games.turns import Turn, merged, new_among
from bot.services.boards import drafts, mistakes, selection
from bot.services.boards.mistakes import Flaw, Mistake
from bot.services.boards.reasons import CannotChange
from bot.services.history.votes import cast_vote
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.drafts import Draft
from solver import Row
from words.language import Language

PAUSE = timedelta(hours=1)
"""A game with no longer a pause than this carries on past midnight."""
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Outcome:
    board: Board
    mistake: Mistake | None = None
    token: int = 0
    """That of the draft in which questioned rows wait."""
    stand_alone: Sequence[Turn] = ()
    """The rows that were held back, if they would do as a game of their own."""
    left_behind: Board | None = None
    """The unfinished board of an earlier day, if this one has just taken its place."""
    may_continue: Board | None = None
    """That board, if the rows were held back to ask whether they belong to it."""

    @property
    def is_held_back(self) -> bool:
        is_wrong = self.mistake is not None and self.mistake.flaw is not Flaw.UNLIKELY
        return is_wrong or self.may_continue is not None


async def save(
    request: Request,
    board: Board,
    turns: Sequence[Turn],
    *,
    trusted: bool = False,
    pictured: bool = False,
    day: date | None = None,
) -> Outcome:
    """Make these the board's turns, or hold them back if they can't be right.

    `trusted` lets in a guess that is not in the word list. `day` is the puzzle's, if it is known.
    `pictured` rows are from a screenshot, which may be of any day's puzzle, so they cast no vote.
    """

    async def hold(*, trusted: bool = trusted) -> int:
        draft = await drafts.keep(
            request, "mistake", turns, board, trusted=trusted, pictured=pictured, day=day
        )
        return draft.token

    mistake = await mistakes.find(request, board, turns, trusted)
    if Outcome(board, mistake).is_held_back:
        new = new_among(turns, board.turns)
        stands_alone = new != list(turns) and new and await mistakes.fit(request, board, new)
        return Outcome(board, mistake, await hold(), new if stands_alone else ())
    if old := await _fitting_old_board(request, board, turns):
        pause, wins_at_once = request.now - old.touched_at, turns[0].wins
        is_day_unsure = request.person.zone is None and pause < _DAY
        if pause <= PAUSE or (is_day_unsure and wins_at_once):
            return await _resume(request, old, board, turns)
        if is_day_unsure or wins_at_once:
            return Outcome(board, token=await hold(trusted=True), may_continue=old)
    # Clues need no rows, so a winning one that comes alone after them is seldom the first guess.
    if board.had_true_clue and not (board.turns or day or pictured) and turns and turns[0].wins:
        raise Refusal(CannotChange.WIN_WITHOUT_ROWS)
    selection.touch(request, board)
    if day:
        board.day, board.shared = day, True
    turns = mistakes.checked(board, turns)
    if tuple(turns) != board.turns:
        board.set_turns(turns)
        board.pictured = pictured
    if board.status == "won" and board.variant.is_nyt and not pictured:
        cast_vote(request.work, board.person_id, board.day, turns[-1].guess)
    return Outcome(board, mistake, await hold() if mistake else 0)


async def correct(request: Request, token: int, index: int, row: Row) -> Outcome:
    """Save the rows as the offer with this index and row has them."""
    draft, board, turns = await _take(request, token)
    mistake = await mistakes.find(request, board, turns, draft.trusted)
    for offer in mistake.offers if mistake else ():
        if (offer.index, offer.row) == (index, row):
            return await _save_draft(request, draft, board, offer.turns)
    raise Refusal(Stale.BUTTON)


async def use_anyway(request: Request, token: int) -> Outcome:
    draft, board, turns = await _take(request, token)
    draft.trusted = True
    return await _save_draft(request, draft, board, turns)


async def switch_language(request: Request, token: int, language: Language) -> Outcome:
    """The guesses are words of this language, so it is that of the board."""
    draft, board, turns = await _take(request, token)
    selection.switch(board, language)
    return await _save_draft(request, draft, board, turns)


async def start_over(request: Request, token: int) -> Outcome:
    """Move the rows that were held back to a board of their own."""
    draft, old, turns = await _take(request, token)
    moved = new_among(turns, old.turns)
    board = await selection.start(request, old.variant.language, old.count_with(moved))
    return await save(request, board, moved, trusted=True, pictured=draft.pictured)


async def try_again(request: Request) -> Outcome:
    """Enter in private the rows held back in a group, so that their corrections can be shown."""
    draft = await drafts.waiting(request, "mistake")
    boards = [(each.id, each.revision) for each in await selection.in_reach(request)]
    if draft is None or (draft.board_id, draft.revision) not in boards:
        raise Refusal(CannotChange.NOTHING_TO_MEND)
    return await _save_draft(request, *await _take(request, draft.token))


async def carry_on(request: Request, old_id: int, fresh_id: int) -> Outcome:
    """Go back to the board that a new day left behind, bringing the rows sent since."""
    fresh = next((each for each in await selection.in_reach(request) if each.id == fresh_id), None)
    old = await request.work.get(Board, old_id) if fresh and fresh.follows_id == old_id else None
    if not (fresh and old and old.status == "open"):
        raise Refusal(Stale.BUTTON)
    draft = await drafts.waiting_on(request, "mistake", fresh)
    turns = drafts.take(draft) if draft and not fresh.turns else fresh.turns
    return await _resume(request, old, fresh, turns)


async def awaiting_their_day(request: Request, board: Board) -> Sequence[Turn]:
    """Sound rows that were held back to ask which day they are for. They go before any others."""
    draft = await drafts.waiting_on(request, "mistake", board) if board.follows_id else None
    is_sound = draft and draft.trusted and await _fitting_old_board(request, board, draft.turns)
    return draft.turns if draft and is_sound else ()


async def _fitting_old_board(request: Request, board: Board, turns: Sequence[Turn]) -> Board | None:
    """The board that a new day left behind, if these first rows could as well be its next."""
    is_first = board.follows_id and turns and not board.turns
    old = await request.work.get(Board, board.follows_id) if is_first else None
    fits = old and await mistakes.fit(request, old, merged(old.turns, turns, None))
    return old if fits else None


async def _resume(request: Request, old: Board, fresh: Board, turns: Sequence[Turn]) -> Outcome:
    request.work.delete(fresh)
    request.person.board_ids = [each for each in request.person.board_ids if each != fresh.id]
    selection.use(request, old)
    old.touched_at = max(fresh.touched_at, request.now)
    is_other_puzzle = fresh.had_true_clue and fresh.day != old.day
    if not (old.helped_at or is_other_puzzle):
        old.helped_at, old.helped_hints = fresh.helped_at, fresh.helped_hints
    return await save(request, old, merged(old.turns, turns, None), trusted=True)


async def _take(request: Request, token: int) -> tuple[Draft, Board, Sequence[Turn]]:
    """A mistake's draft, its board if that hasn't moved on, and the turns held back from it."""
    draft = await drafts.pressed(request, "mistake", token)
    board = await selection.pressed(request, draft.board_id, draft.revision)
    return draft, board, drafts.take(draft)


async def _save_draft(
    request: Request, draft: Draft, board: Board, turns: Sequence[Turn]
) -> Outcome:
    return await save(
        request, board, turns, trusted=draft.trusted, pictured=draft.pictured, day=draft.day
    )
