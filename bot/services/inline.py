"""Help in any chat.

A query goes through the same services as a message, in a unit of work that is never committed.
Only `note_help` is meant to last, and it takes a unit of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.daily_game import WORDLE
from bot.games.turns import Turn
from bot.games.variant import Variant
from bot.services.advice import advise
from bot.services.boards import helping, saving, selection
from bot.services.boards.mistakes import Mistake
from bot.services.clues import Ladder, Step, Tip, Topic
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.db.work import Work
from bot.store.games import last_finished
from bot.store.inline_help import InlineHelp
from bot.store.people import Person
from bot.store.results.imports import NEVER_SEEN
from bot.store.results.scores import latest_score
from solver import Advice, Position, Row

_CLUES_LISTED = 2


@dataclass(frozen=True, slots=True)
class Help:
    board: Board
    position: Position
    advice: Advice
    tips: Sequence[Tip]
    step: Step
    """How much of the advice to show."""
    is_marked: bool
    """Showing it earns the help mark."""


@dataclass(frozen=True, slots=True)
class Finished:
    variant: Variant
    guesses: int | None
    """None for a loss."""
    hints: Sequence[str]
    """Empty if they aren't known."""
    puzzle: int | None = None
    """Its number, if it is sure to be the NYT's."""


async def on_rows(
    request: Request, rows: Sequence[Row], step: Step | None
) -> Help | Finished | Mistake:
    """The rows stand alone: the person's board plays no part."""
    board = await selection.start(request, request.language)
    outcome = await saving.save(request, board, [*map(Turn.of, rows)])
    if outcome.mistake and outcome.is_held_back:
        return outcome.mistake
    if board.status != "open":
        guesses = board.guesses if board.status == "won" else None
        return Finished(board.variant, guesses, [row.hint for row in rows])
    step = step or max(helping.first_step(request, board), Step.COUNT)
    return await _help(request, board, step)


async def on_own_board(request: Request, step: Step | None) -> Help | None:
    """Every query begins empty, so unless more is asked for it shows no word that is news."""
    board = await selection.under_way(request)
    if board is None or not board.turns or not board.is_single:
        return None
    step = step or (Step.WORD if board.suggestion else Step.COUNT)
    return await _help(request, board, step)


async def last_result(request: Request) -> Finished | None:
    """The newest of the person's shared results, finished boards and private games."""
    work, person = request.work, request.person
    score = await latest_score(work, person.id)
    last = await last_finished(work, person.id, person.id, None)
    if score and (last is None or last.touched_at <= score.shared_at):
        hints = (score.grid or "").split()
        return Finished(Variant(hard=score.hard), score.guesses, hints, score.puzzle)
    if last is None:
        return None
    hints = [row.hint for row in last.rows]
    if not isinstance(last, Board):
        return Finished(last.variant, len(hints) if last.status == "won" else None, hints)
    is_dated = last.variant.is_nyt and (last.shared or person.zone)
    puzzle = WORDLE.puzzle_on(last.day) if is_dated else None
    guesses = last.guesses if last.status == "won" else None
    return Finished(last.variant, guesses, hints if last.is_single else (), puzzle)


async def note_help(work: Work, request: Request, board: Board) -> None:
    """Keeps the colours and no letters. Another site's puzzle earns no mark."""
    if not board.variant.is_nyt:
        return
    person, now, hints = request.person, request.now, [row.hint for row in board.rows]
    if noted := await work.get(InlineHelp, (person.id, request.today)):
        noted.last_at, noted.hints = now, hints
        return
    if (stored := await work.get(Person, person.id)) is None:
        work.add(Person(id=person.id, name=person.name, seen_at=now))
    elif stored.seen_at == NEVER_SEEN:  # or the mark would go when the import is taken out
        stored.name, stored.seen_at = person.name, now
    day = request.today
    work.add(InlineHelp(person_id=person.id, day=day, first_at=now, last_at=now, hints=hints))


async def _help(request: Request, board: Board, step: Step) -> Help:
    had_help = board.helped_at is not None
    [position] = (await selection.positions(request, board)).positions
    if not position.remaining:
        raise Refusal(Stale.BUTTON)
    advice = await advise(request, position)
    # Clues from the rows alone: an inline result must not depend on the day's word.
    ladder = Ladder.of_candidates(position, advice.guess, [])
    tips = await request.workers.run(_first_clues, ladder) if step >= Step.CLUE else []
    if tips or step is Step.WORD:
        helping.mark_helped(request, board)
    return Help(board, position, advice, tips, step, board.helped_at is not None and not had_help)


def _first_clues(ladder: Ladder) -> list[Tip]:
    return [tip for _ in range(_CLUES_LISTED) if (tip := ladder.climb(Topic.NEXT).answer)]
