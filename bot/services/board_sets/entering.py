"""Whether typed rows are for several boards, and how they join those that a set has."""

from collections.abc import Sequence
from dataclasses import replace

from bot.reading.board_rows import SharedRow
from bot.services.board_sets import mistakes, selection
from bot.services.board_sets.saving import Outcome, save
from bot.services.boards.reasons import Because, NoSuggestion
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.board_sets import BoardSet, Turn, recent_sets
from bot.store.boards import recent_boards

_EDITABLE = 5


async def edited_set(request: Request) -> BoardSet | None:
    """The set that holds an edited message's rows."""
    if not request.edited:
        return None
    recent = await recent_sets(request.work, request.person.id, _EDITABLE)
    return next((each for each in recent if _own(request, each)), None)


async def under_way_for(request: Request) -> BoardSet | None:
    """The open set, unless the message is an edit to the rows of a single board."""
    return None if await _edits_a_board(request) else await selection.under_way(request)


async def takes_single_rows(request: Request, rows: Sequence[SharedRow]) -> bool:
    """Whether rows of one hint each are for the person's set, and not for a board of their own."""
    if edited := await edited_set(request):
        is_all_of_it = len(_own(request, edited)) == edited.guesses
        if is_all_of_it and edited.id == request.person.board_set_id:
            edited.set_turns(())  # it was one board all along
            return False
        return True
    board_set = await selection.in_front(request)
    if board_set is None or request.typed_language or await _edits_a_board(request):
        return False
    if board_set.status != "open":
        return _goes_on(request, board_set, rows)
    boards = board_set.boards
    if len(boards.open) == 1:
        return True
    is_begun = boards.played not in ((), (rows[0].guess,))
    # One row has most likely lost its other hints. Several are a whole board of another game.
    return len(rows) == 1 and not request.group and (is_begun or _was_asked_for(board_set))


def _was_asked_for(board_set: BoardSet) -> bool:
    """An empty set has a suggestion only after `/new x4` or an undo."""
    return not board_set.guesses and board_set.suggestion is not None


async def enter_rows(request: Request, rows: Sequence[SharedRow]) -> Outcome | None:
    """Add rows to today's set. An edited message corrects its rows; None if they are the same."""
    if edited := await edited_set(request):
        return await _correct(request, edited, rows)
    board_set, old = await selection.todays(request), await selection.latest(request)
    if board_set is None or not _is_same_game(request, board_set, rows):
        is_left = board_set is None and old and old.status == "open" and old.guesses
        fresh = await selection.start(request, max(len(rows[0].hints), 2), request.language)
        outcome = await save(request, fresh, _merged(request, fresh, rows))
        return replace(outcome, left_behind=old if is_left else None)
    before, turns = board_set.turns, _merged(request, board_set, rows)
    recoloured = [was.guess for was, now in zip(before, turns, strict=False) if was != now]
    return replace(await save(request, board_set, turns), recoloured=recoloured)


async def enter_hints(
    request: Request, board_set: BoardSet, hints: Sequence[str]
) -> Outcome | None:
    """Colours alone, which belong to the word just suggested."""
    own = _own(request, board_set) if request.edited else []
    guess = board_set.turns[own[-1]].guess if own else board_set.suggestion
    if guess is None:
        raise Refusal(NoSuggestion(" ".join(hints)))
    return await enter_rows(request, [SharedRow(guess, tuple(hints))])


async def carry_on(request: Request, old_id: int, fresh_id: int) -> Outcome:
    """Go back to the set that a new day left behind, bringing the rows sent since."""
    fresh, old = await selection.latest(request), await request.work.get(BoardSet, old_id)
    if not (fresh and fresh.id == fresh_id != old_id and old and old.status == "open"):
        raise Refusal(Stale.BUTTON)
    if old.person_id != request.person.id:
        raise Refusal(Stale.BUTTON)
    request.person.board_set_id = old.id
    request.work.delete(fresh)
    brought = [turn for turn in fresh.turns if turn.guess not in old.boards.played]
    return await save(request, old, [*old.turns, *brought], trusted=True)


async def _edits_a_board(request: Request) -> bool:
    if not (request.edited and request.source):
        return False
    recent = await recent_boards(request.work, request.person.id, _EDITABLE)
    return any(entry.was_in(request.source) for board in recent for entry in board.entries)


async def _correct(
    request: Request, board_set: BoardSet, rows: Sequence[SharedRow]
) -> Outcome | None:
    before, own = board_set.turns, _own(request, board_set)
    others = {turn.guess for index, turn in enumerate(before) if index not in own}
    recoloured = _merged(request, board_set, [row for row in rows if row.guess in others])
    turns = (
        *recoloured[: own[0]],
        *(Turn(*row, request.source) for row in rows if row.guess not in others),
        *(turn for turn in recoloured[own[0] :] if turn.guess in others),
    )
    if turns == before:
        return None
    if board_set.id != request.person.board_set_id:
        raise Refusal(Because.EDITED_TOO_LATE)
    return await save(request, board_set, turns)


def _is_same_game(request: Request, board_set: BoardSet, rows: Sequence[SharedRow]) -> bool:
    if not all(board_set.variant.language.spells(row.guess) for row in rows):
        return False
    if board_set.status != "open":
        return _goes_on(request, board_set, rows)
    # The same opener on another number of boards is another game, unless it is all there is.
    opens_again = board_set.guesses > 1 and rows[0].guess == board_set.turns[0].guess
    return not opens_again or len(rows[0].hints) in (1, board_set.count)


def _goes_on(request: Request, finished: BoardSet, rows: Sequence[SharedRow]) -> bool:
    """Whether the rows only end the same game again, or carry a lost one past the usual limit."""
    turns = _merged(request, finished, rows)
    if turns[: finished.guesses] != finished.turns:
        return False
    if len(turns) == finished.guesses:
        return rows[-1].guess == turns[-1].guess
    return finished.guesses == finished.variant.guesses and mistakes.fits(finished, turns)


def _merged(request: Request, board_set: BoardSet, rows: Sequence[SharedRow]) -> tuple[Turn, ...]:
    """The set's turns, then the new rows. A guess that comes again brings its own correction."""
    turns, positions = list(board_set.turns), board_set.boards.positions
    places = {turn.guess: index for index, turn in enumerate(turns)}
    for row in rows:
        index = places.get(row.guess)
        if index is None:
            turns.append(Turn(*row, request.source))
            continue
        with_solved = tuple(each.rows[: index + 1][-1].hint for each in positions)
        if row.hints not in (turns[index].hints, with_solved):
            turns[index] = Turn(*row, request.source)
    return tuple(turns)


def _own(request: Request, board_set: BoardSet) -> list[int]:
    """The indices of the turns that this message brought."""
    return [index for index, turn in enumerate(board_set.turns) if turn.message == request.source]
