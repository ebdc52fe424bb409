"""A group's results as a CSV file that spreadsheets open as it is."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.games.daily_game import DailyGame
from bot.games.periods import Period
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.results.scores import Result, results_in
from bot.store.results.totals import puzzles_played

MOST_MEGABYTES = 20
_COLUMNS = "date", "game", "puzzle", "player", "score", "points", "marks"
_ROWS_A_READ = 2000
"""Few enough that other chats don't notice the wait."""


@dataclass(frozen=True)
class TooBig:
    megabytes: int


async def write(
    request: Request,
    names: Mapping[int, str],
    only: DailyGame | None,
    period: Period | None,
    separator: str,
) -> tuple[bytes, int]:
    """The file, by game and then by date, and how many results it holds."""
    work, group = request.work, request.this_group
    cells = {person_id: _as_text(name, separator) for person_id, name in names.items()}
    # Without this mark Excel takes UTF-8 for the local code page.
    file, count = bytearray(codecs.BOM_UTF8 + _lines([_COLUMNS], separator)), 0
    days_a_read = max(_ROWS_A_READ // max(len(names), 1), 1)

    def lines(results: Sequence[Result]) -> bytes:
        return _lines([_row(r, cells[r.person_id], group.help_marks) for r in results], separator)

    for game, played in (await puzzles_played(work, group.id)).items():
        wanted = period.puzzles(game) if period else played
        puzzles = range(max(played.start, wanted.start), min(played.stop, wanted.stop))
        for start in range(0, len(puzzles), days_a_read) if only in (None, game) else ():
            found = await results_in(work, group.id, game, puzzles[start : start + days_a_read])
            results = [each for each in found if each.person_id in cells]
            file += await request.workers.run(lines, results)
            count += len(results)
            if len(file) > MOST_MEGABYTES * 2**20:
                raise Refusal(TooBig(MOST_MEGABYTES))
    return bytes(file), count


def _row(result: Result, player: str, shows_help: bool) -> Sequence[object]:
    game = result.game
    marks = {
        "late": result.late,
        "helped": result.helped and shows_help,
        "hard": result.hard,
        "imported": result.imported,
    }
    return (
        game.day_of(result.puzzle),
        game.name,
        result.puzzle if game.is_numbered else "",
        player,
        "X" if result.guesses is None else result.guesses,  # 3/6 would turn into a date
        result.points,
        " ".join(mark for mark, applies in marks.items() if applies),
    )


def _as_text(name: str, separator: str) -> str:
    """An apostrophe keeps it from being taken for a formula, a number or a date.

    A spreadsheet that expects the other separator starts a new cell there, so that is guarded too.
    """
    other = ";" if separator == "," else ","
    name = re.sub(rf'{other}(?="*[=+\-@])', f"{other}'", name)
    return f"'{name}" if re.match(r"[=+\-@\d]", unicodedata.normalize("NFKC", name)) else name


def _lines(rows: Sequence[Sequence[object]], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(errors="replace")
