"""A finished board or game, row by row."""

from statistics import fmean
from typing import Literal

from bot.chat.widgets import text
from bot.features.coach.views import review as view
from bot.locales import _, number
from bot.locales.puzzle_language import playing_in
from bot.services import reviews
from bot.services.several_boards import RatedTurn, rate_turns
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
    played, ratings = shapes.turns_on(boards.positions), await rate_turns(visit, boards)
    turns = [
        {
            "turn": turn,
            "skill": rated and rated.skill,
            "luck": rated and rated.luck,
            "verdict": rated and _verdict(turn["guess"], rated),
            "boards": [
                shapes.words_left(reviews.before_row(each, at + 1), WORDS_A_ROW // 2)
                for each in boards.positions
            ],
        }
        for at, (turn, rated) in enumerate(zip(played, ratings, strict=True))
    ]
    return {
        "result": _("Solved in {guesses}", guesses=len(turns))
        if boards.solved
        else _("Not solved"),
        "skill": _mean([each.skill for each in ratings[1:] if each]),
        "luck": _mean([each.luck for each in ratings if each]),
        "turns": turns,
    }


def _verdict(guess: str, rated: RatedTurn) -> str:
    if rated.best == guess:
        return _("the best guess")
    word = rated.best.upper()
    if rated.given_up:
        return _("{word} saves {saved} guesses", word=word, saved=number(rated.given_up, 1))
    return _("as good as {word}", word=word)


def _mean(scores: list[int]) -> int | None:
    return round(fmean(scores)) if scores else None
