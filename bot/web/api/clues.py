"""Clues, for a board or a game. A request names how many the page has seen, so it can repeat."""

from bot.chat.widgets import clues as wording
from bot.chat.widgets import several, text
from bot.games.daily_game import WORDLE
from bot.locales import _
from bot.locales.formats import full_date
from bot.services.boards import changes
from bot.services.clues import Clues, Step, Topic, on_board
from bot.services.play import games
from bot.web.api.advice import AboutBoard
from bot.web.api.boards import described
from bot.web.api.endpoints import Endpoints, Json, Visit
from bot.web.api.games import AboutGame

api = Endpoints()


class BoardClues(AboutBoard):
    seen: int
    puzzle: int | None = None
    """The one that the person says they are playing, of those offered."""


class GameClues(AboutGame):
    seen: int


@api("POST", "board/clues", cost=0.5)
async def of_board(visit: Visit, asked: BoardClues) -> Json:
    board = await asked.open_board(visit)
    if asked.puzzle is not None:
        on_board.choose_puzzle(visit, board, asked.puzzle)
    given = await on_board.ask(visit, board, seen=asked.seen)
    if isinstance(given, on_board.Misfit):
        misfit = text.plain(wording.misfit(given.puzzle, given.guess))
        return _told(Clues(), board.count, is_known=True) | {"note": misfit, "is_misfit": True}
    return _told(given, board.count, is_known=given.puzzle is not None)


@api("POST", "board/answer", cost=0.5)
async def reveal(visit: Visit, asked: AboutBoard) -> Json:
    _puzzle, word = await on_board.reveal(visit, await asked.open_board(visit))
    return {"word": word}


@api("POST", "board/elsewhere")
async def is_from_another_site(visit: Visit, asked: AboutBoard) -> Json:
    board = await asked.open_board(visit)
    await changes.set_answers(visit, "common")
    return await described(visit, board)


@api("POST", "game/clues", cost=0.5)
async def of_game(visit: Visit, asked: GameClues) -> Json:
    game = await asked.open_game(visit)
    given = await games.clue(visit, game, Step.CLUE, seen=asked.seen)
    return _told(given.clues, game.variant.boards, is_known=True)


@api("POST", "game/suggestion", cost=0.5)
async def suggestion(visit: Visit, asked: AboutGame) -> Json:
    return {"guess": (await games.clue(visit, await asked.open_game(visit), Step.WORD)).guess}


def _told(clues: Clues, boards: int, *, is_known: bool) -> Json:
    about = several.board_name(clues.board) if boards > 1 else wording.heading(clues)
    note = None if clues.has_more else wording.no_answer(clues, Topic.NEXT, is_known=is_known)
    return {
        "about": text.plain(about or ""),
        "clues": [text.plain(wording.tip(each)) for each in clues.tips],
        "seen": clues.count,
        "has_more": clues.has_more,
        "note": note,
        "is_misfit": False,
        "has_answer": clues.puzzle is not None,
        "other_days": [
            {"puzzle": each, "label": _("I'm playing {date}", date=full_date(WORDLE.day_of(each)))}
            for each in clues.other_puzzles
        ],
    }
