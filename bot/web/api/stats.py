"""The person's record, and their past boards. Nothing of any group."""

from typing import Annotated

from pydantic import Field

from bot.chat.widgets import text
from bot.chat.widgets.several import board_count
from bot.features.stats import own as view
from bot.games.records import Tally
from bot.locales import _
from bot.services.stats import stats_of
from bot.store.boards import recent_boards
from bot.web.api import shapes
from bot.web.api.endpoints import Asked, Endpoints, Json, Visit

api = Endpoints()

BOARDS_A_PAGE = 18


class Page(Asked):
    skip: Annotated[int, Field(ge=0, le=100_000)] = 0


@api("GET", "stats", read_only=True)
async def record(visit: Visit, _asked: Asked) -> Json:
    stats = await stats_of(visit)
    several = {_("Played"): stats.played_several, _("Assisted"): stats.assisted_several}
    records = [_tally(*each) for each in view.labelled_tallies(stats, visit.person)] + [
        _tally(label, board_count(count), tally, count)
        for label, by_count in several.items()
        for count, tally in by_count.items()
    ]
    return {
        "records": [each for each in records if each["games"]],
        "solver": _tally(_("Solver"), _("on every likely answer"), stats.solver),
        "skills": stats.skills,
        "others": [text.plain(view.game_line(each)) for each in stats.other_games],
    }


@api("GET", "boards", read_only=True)
async def past_boards(visit: Visit, page: Page) -> Json:
    found = await recent_boards(visit.work, visit.person.id, BOARDS_A_PAGE + 1, page.skip)
    return {
        "boards": [
            shapes.board(each) | {"day": each.day.isoformat()} for each in found[:BOARDS_A_PAGE]
        ],
        "has_more": len(found) > BOARDS_A_PAGE,
    }


def _tally(label: str, about: str, tally: Tally, boards: int = 1) -> Json:
    names = ("games", "wins", "mean", "distribution", "streak", "best_streak")
    return {"label": label, "about": about, "boards": boards} | {
        name: getattr(tally, name) for name in names
    }
