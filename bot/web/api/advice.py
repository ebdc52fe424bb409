"""Advice on a board, and what lies a tap behind it. Whatever is sent is noted as help."""

from dataclasses import asdict

from bot.chat.widgets import text
from bot.chat.widgets.advice import words_left
from bot.features.coach.views import why as why_view
from bot.features.coach.views import why_several
from bot.locales import ngettext
from bot.services import advice, candidates, several_boards
from bot.services.boards import helping, selection
from bot.services.clues import Step
from bot.services.refusal import Refusal, Stale
from bot.store.boards import Board
from bot.web.api import shapes
from bot.web.api.endpoints import Asked, Endpoints, Id, Json, Visit
from solver import Boards

api = Endpoints()

WORDS_WITH_ADVICE = 12
WORDS_LISTED = 240
"""On all the boards together."""
HINTS_SHOWN = 4


class AboutBoard(Asked):
    """A board as the page last saw it. If it has changed since, the request does nothing."""

    id: Id
    revision: int

    async def open_board(self, visit: Visit) -> Board:
        return await selection.pressed_open(visit, self.id, self.revision)


async def advice_on(visit: Visit, board: Board, *, wants_word: bool) -> Json:
    """None for a board that is won, or for someone who would rather not be told."""
    is_withheld = visit.person.nudges_only and not (wants_word or board.suggestion)
    if board.status == "won" or (board.status == "open" and is_withheld):
        return None
    boards, guess = await helping.known(visit, board), None
    if board.status == "open":
        guess = (await helping.show(visit, board, Step.WORD)).guess
    most = WORDS_WITH_ADVICE if board.turns else 0
    return {
        "guess": guess,
        "tests_letters": guess is not None and _only_tests_letters(boards, guess),
        "summary": _summary(board, boards),
        "boards": [shapes.words_left(position, most) for position in boards.positions],
    }


@api("POST", "board/why", cost=1)
async def why(visit: Visit, asked: AboutBoard) -> Json:
    board, boards = await _helped(visit, asked)
    if board.suggestion is None:
        raise Refusal(Stale.BUTTON)
    if not board.is_single:
        effects = await advice.effects(visit, boards, board.suggestion)
        return {
            "reasons": why_several.reason(effects).splitlines(),
            "effects": [*map(asdict, effects)],
        }
    shown = board.suggestion if board.clues else None  # a clue may since have changed the advice
    outlook = (await advice.rate_guess(visit, boards.positions[0], shown)).played
    sizes = candidates.group_sizes(outlook.position, outlook.guess)
    branches = [each for each in outlook.branches if each.hint in sizes and sizes.total() > 1]
    return {
        "reasons": text.plain(why_view.reasons(outlook, sizes)).splitlines(),
        "hints": [
            {"hint": each.hint, "chance": each.chance, "left": each.needed and sizes[each.hint]}
            for each in branches[:HINTS_SHOWN]
        ],
        "finishes": [
            {"label": label, "chance": chance}
            for label, chance in why_view.chances_to_finish(outlook).items()
            if chance and branches
        ],
    }


@api("POST", "board/alternatives", cost=1)
async def alternatives(visit: Visit, asked: AboutBoard) -> Json:
    board, boards = await _helped(visit, asked)
    if not (board.suggestion or board.is_single) or not any(boards.remaining):
        raise Refusal(Stale.BUTTON)
    ranked = await (
        several_boards.alternatives(visit, boards, board.suggestion)
        if board.suggestion and not board.is_single
        else advice.alternatives(visit, boards.positions[0])
    )
    return [
        {"guess": guess, "expected": expected, "tests_letters": _only_tests_letters(boards, guess)}
        for guess, expected in ranked
    ]


@api("POST", "board/words")
async def words(visit: Visit, asked: AboutBoard) -> Json:
    _board, boards = await _helped(visit, asked)
    most = WORDS_LISTED // len(boards.positions)
    return [
        {"board": number, "summary": words_left(position)} | shapes.words_left(position, most)
        for number, position in enumerate(boards.positions)
        if not position.solved
    ]


async def _helped(visit: Visit, asked: AboutBoard) -> tuple[Board, Boards]:
    board = await asked.open_board(visit)
    helping.mark_helped(visit, board)
    return board, await helping.known(visit, board)


def _only_tests_letters(boards: Boards, guess: str) -> bool:
    positions = (boards.positions[number] for number in boards.open)
    return bool(boards.played) and not any(
        candidates.is_a_contender(each, guess) for each in positions
    )


def _summary(board: Board, boards: Boards) -> str:
    if not board.is_single:
        left = max(board.variant.guesses - board.guesses, 0)
        return ngettext("{count} guess left", "{count} guesses left", left) if left else ""
    position = boards.positions[0]
    likely = candidates.count_likely(position)
    if likely == candidates.count_fitting(position):
        return ngettext("{count} word left", "{count} words left", likely)
    return ngettext("{count} likely word left", "{count} likely words left", likely)
