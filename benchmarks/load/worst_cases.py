"""The costliest files and texts inside the stated limits, and whether anyone else feels them."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from benchmarks.boards import Scene, draw, recompressed
from benchmarks.costly_files import endless_jpeg
from benchmarks.load.harness import is_reply, reply_time, settle
from bot.games.daily_game import WORDLE
from solver import Row, answer_set
from tests import exports

_ROW = Row("learn", ".g.y.")
_HUGE_NUMBER = b'{"id":1,"messages":[{"date_unixtime":1e99999999,"from_id":"user5","text":"hi"}]}'
_FIRST_NAMESAKE = 10**9


def measure(bot: Any, namesakes: int) -> dict[str, tuple[float, float, float]]:
    """For each case: until its answer, and a stranger's longest wait for a row and a screenshot."""
    screenshot = recompressed(draw(Scene((_ROW,), pitch=40)))

    def strangers_waits() -> tuple[float, float]:
        typist, snapper = bot.telegram.person(), bot.telegram.person()
        return (
            reply_time(typist, partial(typist.sends, f"{_ROW.guess} {_ROW.hint}")),
            reply_time(snapper, partial(snapper.shows, screenshot)),
        )

    strangers_waits()
    figures = {}
    for name, sender, send in _cases(bot, namesakes):
        settle(bot)
        seen, start = len(bot.telegram.calls), time.monotonic()
        send()
        waits = [strangers_waits()]
        while not _answers(bot, seen, sender):
            waits.append(strangers_waits())
        rows, screenshots = zip(*waits, strict=True)
        figures[name] = _answers(bot, seen, sender)[0].at - start, max(rows), max(screenshots)
    return figures


def _answers(bot: Any, seen: int, sender: Any) -> list[Any]:
    calls = bot.telegram.calls[seen:]
    return [call for call in calls if is_reply(call) and call.chat_id == sender.room.id]


def _cases(bot: Any, namesakes: int) -> Iterator[tuple[str, Any, Callable[[], object]]]:
    person = bot.telegram.person()
    yield "A JPEG of 15,000 scans", person, partial(person.shows, endless_jpeg(), as_file=True)
    texts = {
        "1,300 lines of one square": "🟩\n" * 1300,
        "330 rows": "\n".join(f"{word} ....." for word in answer_set().words[:9900:30]),
        "140 results": "\n".join(f"Wordle {puzzle} 1/6 🟩🟩🟩🟩🟩" for puzzle in range(140)),
    }
    for name, text in texts.items():
        yield f"A message of {name}", person, partial(person.sends, text)
    admin = person.within(group := bot.telegram.group(person, bot=None))
    upload = partial(admin.uploads, caption="/import")
    yield "An export dated 1e99999999", admin, partial(upload, _HUGE_NUMBER)
    file = exports.as_file(exports.chat(group.id, list(_results(namesakes))))
    yield (
        f"An export of {namesakes:,} namesakes, {len(file) >> 20} MB",
        admin,
        partial(upload, file),
    )
    for command in ("/leaderboard", "/today", "/stats Ann"):
        yield f"`{command}` among them", admin, partial(admin.sends, command)


def _results(players: int) -> Iterator[object]:
    """They all tie, on each of the last four days."""
    for days_ago in range(4):
        at = datetime.now(UTC) - timedelta(days=days_ago)
        text = f"Wordle {WORDLE.puzzle_on(at.date()):,} 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
        for player in range(players):
            yield exports.message(_FIRST_NAMESAKE + player, "Ann", at, text)
