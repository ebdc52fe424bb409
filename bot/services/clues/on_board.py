"""Clues on a person's board: true ones if we have its word, and otherwise only safe ones.

This is the only module that sees the word, and nothing that gives advice may import it.
"""

from dataclasses import dataclass, replace
from datetime import date

from bot.games.daily_game import WORDLE
from bot.games.zones import local_date
from bot.services import nyt_record
from bot.services.advice import advise, nearest
from bot.services.boards import helping, selection
from bot.services.boards.reasons import CannotChange
from bot.services.boards.saving import PAUSE
from bot.services.clues import Clues, Ladder, Step, Topic
from bot.services.clues.constraints import fitting
from bot.services.clues.days_word import word_of
from bot.services.history.in_play import days_in_play
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board, boards_between
from solver import score
from words.language import ENGLISH


@dataclass(frozen=True, slots=True)
class Misfit:
    """The board's rows are not those of the day's puzzle."""

    puzzle: int
    guess: str
    """The first whose colours are wrong for it."""


async def ask(
    request: Request, board: Board, topic: Topic | None = Topic.NEXT, seen: int | None = None
) -> Clues | Misfit:
    """The clues so far, with one on `topic`. None is added if they aren't as many as `seen`."""
    if seen not in (None, len(board.clues)):
        topic = None
    words = await _fitting_words(request, board)
    if isinstance(words, Misfit):
        return words
    if not words:
        return await _likely_clues(request, board, topic)
    board.day, *other_days = words
    word, position = words[board.day], board.variant.position(board.rows)
    replaces_others = not fitting(board.clues)(word)
    ladder = Ladder.of_word(position, word, [] if replaces_others else board.clues)
    clues, board.clues = ladder.climb(topic), ladder.told
    if clues.answer:
        await _note_true_help(request, board, word)
    return replace(
        clues,
        puzzle=WORDLE.puzzle_on(board.day),
        other_puzzles=tuple(map(WORDLE.puzzle_on, other_days)),
        replaces_others=replaces_others,
    )


async def next_help(request: Request, board: Board) -> Clues | Misfit | Step:
    """What one more `/hint` gives. After true clues it is never advice, which may be the word."""
    if await _fitting_words(request, board):
        return await ask(request, board)
    if board.is_single and helping.first_step(request, board) is Step.BOARD:
        return Step.COUNT
    clues = await _likely_clues(request, board, Topic.NEXT)
    return clues if clues.answer else Step.WORD


async def reveal(request: Request, board: Board) -> tuple[int, str]:
    """The puzzle and its word. Only for a button that says so, and for the presser's eyes alone."""
    words = await _fitting_words(request, board)
    if isinstance(words, Misfit) or not words:
        raise Refusal(Stale.BUTTON)
    board.day, word = next(iter(words.items()))
    await _note_true_help(request, board, word)
    return WORDLE.puzzle_on(board.day), word


def choose_puzzle(request: Request, board: Board, puzzle: int) -> None:
    """The person says which of the possible days they are playing."""
    days = {WORDLE.puzzle_on(day): day for day in _possible_days(request, board)}
    if puzzle not in days:
        raise Refusal(Stale.BUTTON)
    if days[puzzle] != board.day:
        board.day, board.clues = days[puzzle], []


async def has_word(request: Request, day: date) -> bool:
    return await word_of(request, day) is not None


async def for_clues(request: Request) -> tuple[Board, Board | None]:
    """As `selection.for_today`, but slower to leave a board: the next day's clue is a spoiler."""
    board = await selection.latest(request)
    if board and board.status == "open" and not board.is_unused:
        is_same_puzzle = request.now - board.touched_at <= PAUSE or board.day == request.today
        if is_same_puzzle and selection.is_from_earlier_day(request, board):
            selection.use(request, board)  # untouched, so a new day's first row still starts anew
            return board, None
    if await _has_finished(request, board):
        raise Refusal(CannotChange.FINISHED_TODAY)
    return await selection.for_today(request)


async def for_todays_puzzle(request: Request) -> Board:
    """The person's board of the NYT's puzzle, started if need be. It displaces no other."""
    current, today = await selection.current(request), request.today
    if current and current.variant.is_nyt and current.turns:
        return current
    for board in await boards_between(request.work, request.person.id, today, today):
        if board.status == "open" and board.variant.is_nyt:
            return board
    in_reach = await selection.in_reach(request)
    is_free = all(selection.is_from_earlier_day(request, each) for each in in_reach)
    if is_free and request.person.variant.is_nyt:
        focus, board = request.person.focus, await selection.start(request, ENGLISH)
        request.person.focus = focus  # or their next word would miss a game under way
        return board
    board = selection.blank(request, ENGLISH)
    board.answers = "daily"
    return board


async def _has_finished(request: Request, latest: Board | None) -> bool:
    """Today's puzzle, on a board or by a pasted result, with no other board begun since."""
    if await selection.current(request):
        return False
    if latest and not selection.is_from_earlier_day(request, latest):
        return True
    played = await nyt_record.days_played(
        request.work, request.daily, request.person.id, request.now
    )
    return request.variant.is_nyt and WORDLE.puzzle_on(request.today) in played


async def _fitting_words(request: Request, board: Board) -> dict[date, str] | Misfit:
    """By day, the likeliest first. Empty unless we have the word of the board's own day."""
    days = _possible_days(request, board) if board.variant.is_nyt else []
    words = {day: word for day in days if (word := await word_of(request, day))}
    if not words or days[0] not in words:
        return {}
    right = {day: word for day, word in words.items() if not _wrong_guesses(board, word)}
    return right or Misfit(WORDLE.puzzle_on(days[0]), _wrong_guesses(board, words[days[0]])[0])


def _possible_days(request: Request, board: Board) -> list[date]:
    """The board's own, and then its neighbours if we had to guess it."""
    if board.shared:
        return [board.day]
    if request.person.zone:  # which they may have told us since the board began
        return [local_date(board.started_at, request.person.zone)]
    around = [*days_in_play(board.started_at), *days_in_play(request.now)]
    return list(dict.fromkeys([board.day, *around]))


def _wrong_guesses(board: Board, word: str) -> list[str]:
    return [row.guess for row in board.rows if score(row.guess, word) != row.hint]


async def _note_true_help(request: Request, board: Board, word: str) -> None:
    """To look at the clues after finishing is no help."""
    that_day = await boards_between(request.work, board.person_id, board.day, board.day)
    over = (each for each in that_day if each.status != "open" and each.variant.is_nyt)
    if not any(each.turns and not _wrong_guesses(each, word) for each in over):
        helping.mark_true_clue(request, board)


async def _likely_clues(request: Request, board: Board, topic: Topic | None) -> Clues:
    """On several words, they are about the one that is nearest to being found."""
    boards = await selection.positions(request, board)
    if not board.turns or not any(boards.remaining[each] for each in boards.open):
        board.clues = []
        return Clues()
    number = nearest(boards)
    position = boards.positions[number]
    ladder = Ladder.of_candidates(position, (await advise(request, position)).guess, board.clues)
    clues = await request.workers.run(ladder.climb, topic)
    board.clues = ladder.told
    if clues.tips:
        helping.mark_helped(request, board)
    return replace(clues, board=number)
