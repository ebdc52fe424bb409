"""Which board some rows are for, and how they join those that it has."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.games.turns import Turn, corrected, merged, new_among, recoloured
from bot.services.boards import drafts, mistakes, selection
from bot.services.boards.reasons import CannotChange, NoSuggestion
from bot.services.boards.saving import PAUSE, Outcome, awaiting_their_day, save
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.boards import Board, recent_boards

_EDITABLE_BOARDS = 5


async def enter(request: Request, turns: Sequence[Turn]) -> Outcome | None:
    """Add turns to today's board. An edited message corrects its own; None if they are the same."""
    if board := await _edited_board(request):
        mended = corrected(board.turns, turns, request.source)
        if tuple(mended) == board.turns:
            return None
        if board.id not in request.person.board_ids:
            raise Refusal(CannotChange.EDITED_TOO_LATE)
        return await save(request, board, mended)
    count = await _count_of_words(request, turns)
    board, old = await selection.latest_for(request, count), None
    if not (board and await _continues_finished_board(request, board, turns)):
        board, old = await selection.for_today(request, count)
    whole = merged(board.turns or await awaiting_their_day(request, board), turns, request.source)
    if len(turns) == 1 and turns[0].guess == await drafts.tapped_word(request, board):
        whole = recoloured(board.turns, turns[0], request.source)
    outcome = await save(request, board, whole)
    return replace(outcome, left_behind=old) if outcome.board is board else outcome


async def enter_hints(request: Request, hints: Sequence[str]) -> Outcome | None:
    """Colours alone, which belong to the word being tapped in, or else the one suggested."""
    board = await board_for_hints(request)
    if len(hints) > 1 and (board is None or board.is_single):
        raise Refusal(CannotChange.SEVERAL_HINTS)
    own = [turn for turn in board.turns if turn.was_in(request.source)] if board else []
    guess = own[-1].guess if own else None
    if board and not guess:
        guess = await drafts.tapped_word(request, board) or board.suggestion
    if not guess:  # as a refusal, it leaves bare words going to a game that is in use
        last = await selection.latest(request)
        is_new_day = not board and last and last.status == "open" and last.suggestion
        raise Refusal(NoSuggestion(" ".join(hints), bool(is_new_day)))
    return await enter(request, [Turn(guess, tuple(hints))])


async def board_for_hints(request: Request) -> Board | None:
    """The board that colours alone would go to. Midnight doesn't part them from their word."""
    if board := await _edited_board(request) or await selection.current(request):
        return board
    board = await selection.latest(request)
    is_in_play = board and (board.is_unused or request.now - board.touched_at <= PAUSE)
    return board if board and board.status == "open" and is_in_play else None


async def enter_game(
    request: Request,
    turns: Sequence[Turn],
    *,
    trusted: bool = False,
    pictured: bool = False,
    day: date | None = None,
    unseen: int = 0,
) -> Outcome:
    """Turns that are a game from its first guess, as a screenshot or a share gives them.

    They replace those of today's board if it is the same game, and otherwise start a new one.
    """
    request, count = replace(request, typed_language=request.language), len(turns[0].hints)
    going = request.person.board_ids if day and await selection.under_way(request) else []
    board, old = await selection.latest_for(request, count), None
    if board is None or selection.is_from_earlier_day(request, board):
        board, old = await selection.for_today(request, count)
    elif not _is_same_game(board, turns, unseen):
        board = await selection.start(request, request.language, count)
    before = board.unseen
    board.unseen, board.follows_id = unseen, None
    if [turn[:2] for turn in turns] == [turn[:2] for turn in board.turns]:
        turns = board.turns
    trusted = trusted or pictured
    outcome = await save(request, board, turns, trusted=trusted, pictured=pictured, day=day)
    if outcome.is_held_back:
        board.unseen = before
    if going and board.id not in going:  # a result doesn't displace the game under way
        request.person.board_ids = [*going, board.id]
    board.follows_id = old.id if old else None
    return replace(outcome, left_behind=old)


async def _edited_board(request: Request) -> Board | None:
    """The board that holds an edited message's rows. None if it brought none: it is then new."""
    if not request.edited:
        return None
    for board in await recent_boards(request.work, request.person.id, _EDITABLE_BOARDS):
        if any(turn.was_in(request.source) for turn in board.turns):
            return board
        if request.now < board.started_at - selection.QUIET_NIGHT:
            raise Refusal(CannotChange.EDITED_TOO_LATE)
    return None


async def _count_of_words(request: Request, turns: Sequence[Turn]) -> int:
    """How many words their game has. Rows of one hint may be for the last of several."""
    if (count := max(len(turn.hints) for turn in turns)) > 1:
        return count
    boards = await selection.in_reach(request)
    board = next((each for each in boards if not (each.is_single and each.is_unused)), None)
    if board is None or board.is_single or request.typed_language:
        return 1
    if board.status != "open":
        is_for_it = await _continues_finished_board(request, board, turns)
    elif selection.is_from_earlier_day(request, board):
        is_for_it = await mistakes.fit(request, board, merged(board.turns, turns, None))
    else:
        # One row has most likely lost its other hints. Several are a whole game on one word.
        is_begun = [turn.guess for turn in board.turns] != [turns[0].guess]
        is_slip = len(turns) == 1 and not request.group and is_begun
        is_for_it = is_slip or len((await selection.positions(request, board)).open) == 1
    return board.count if is_for_it else 1


async def _continues_finished_board(request: Request, board: Board, turns: Sequence[Turn]) -> bool:
    """Whether the turns belong to a board that ended today, and so start no other."""
    if board.status == "open" or selection.is_from_earlier_day(request, board):
        return False
    whole = merged(board.turns, turns, None)
    # They may end it again, or be the rows that were missing when a share closed it.
    has_same_end = turns[-1].repeats(whole[-1]) and whole[-1].wins == (board.status == "won")
    if has_same_end and len(whole) == board.guesses:
        return True
    if board.status == "lost" and [each.guess for each in board.turns[-1:]] == [turns[0].guess]:
        return len(board.turns) == board.guesses  # its last colours are being corrected
    # Another site may allow more guesses.
    goes_on = board.may_go_on and bool(new_among(turns, board.turns))
    return goes_on and await mistakes.fit(request, board, whole)


def _is_same_game(board: Board, turns: Sequence[Turn], unseen: int) -> bool:
    """An open board's colours may have been mistyped, so only its guesses are compared."""
    if board.status == "open":
        is_as_large = unseen or len(turns[0].hints) == board.count + board.unseen
        has_its_guesses = {each.guess for each in board.turns} <= {each.guess for each in turns}
        return not board.turns or (bool(is_as_large) and has_its_guesses)
    has_its_turns = not new_among(board.turns, turns)
    return has_its_turns and (board.guesses == len(turns) or board.may_go_on)
