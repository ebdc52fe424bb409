"""A finished board or game, row by row."""

from typing import Literal

from bot.chat.widgets import text
from bot.features.coach.views import review as view
from bot.locales import _
from bot.locales.puzzle_language import playing_in
from bot.services import reviews
from bot.web.api import shapes
from bot.web.api.endpoints import Asked, Endpoints, Id, Json, Visit
from solver import Boards, Position, RatedRow

api = Endpoints()

WORDS_A_ROW = 24


class Finished(Asked):
    kind: Literal["board", "game"]
    id: Id


@api("POST", "review", cost=1)
async def review(visit: Visit, asked: Finished) -> Json:
    if several := await reviews.several_pressed(visit, asked.kind, asked.id):
        with playing_in(several.answers.language):
            return await _of_several(visit, several)
    subject = await reviews.pressed(visit, asked.kind, asked.id)
    rated, game = await reviews.review(visit, subject), subject.game
    with playing_in(game.answers.language):
        return {
            "result": view.result(rated),
            "skill": rated.skill,
            "luck": rated.luck,
            "turns": [
                _rated(reviews.before_row(game, at), row) for at, row in enumerate(rated.rows)
            ],
            "solver": [{"guess": row.guess, "hint": row.hint} for row in rated.solver_rows],
            "share": view.spoiler_free(rated, visit.person.high_contrast),
        }


def _rated(before: Position, rated: RatedRow) -> Json:
    return {
        "turn": {"guess": rated.row.guess, "hints": [rated.row.hint]},
        "skill": rated.skill,
        "luck": rated.luck,
        "verdict": text.plain(view.against_best(before, rated, str)),
        "lesson": text.plain(view.lesson_of(before, rated) or ""),
        "boards": [shapes.words_left(before.after(rated.row), WORDS_A_ROW)],
    }


async def _of_several(visit: Visit, boards: Boards) -> Json:
    """Skill and luck are defined for one board only."""
    played, best = shapes.turns_on(boards.positions), await reviews.best_guesses(visit, boards)
    turns = [
        {
            "turn": turn,
            "verdict": _verdict(turn["guess"], best[at]),
            "boards": [
                shapes.words_left(reviews.before_row(each, at + 1), WORDS_A_ROW // 4)
                for each in boards.positions
            ],
        }
        for at, turn in enumerate(played)
    ]
    result = _("Solved in {guesses}", guesses=len(turns)) if boards.solved else _("Not solved")
    return {"result": result, "turns": turns}


def _verdict(guess: str, best: str | None) -> str | None:
    if best == guess:
        return _("It is my own choice too.")
    return best and text.plain(_("I would play <b>{word}</b>.", word=text.word(best)))
