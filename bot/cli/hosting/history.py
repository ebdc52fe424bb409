"""`wordler history`: the NYT's past answers, on which the `daily` answer set rests."""

import sys
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import InputError, counted, note, print_json
from bot.cli.options import Json
from bot.cli.stored import run_async, stored_history, with_database
from bot.services.history import in_play
from bot.services.history.dates import Order
from bot.services.history.listing import MAX_BYTES, Listing, old_order_warning, read_listing
from solver.answers.daily import FIRST_PUZZLE, Kind, cutoff, forecast
from solver.files.text import read_text
from words.language import ENGLISH, Language

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE|URL", help="CSV, JSON or lines of text, each with a date and a word."
    ),
]
DayFirst = Annotated[
    bool | None,
    typer.Option("--day-first/--month-first", help="How to read a date such as 01/02/2024."),
]

_KIND_NAMES = {Kind.ORIGINAL: "unused originals", Kind.NEW: "new words", Kind.REPEAT: "repeats"}
_GAPS_SHOWN = 5
_DAY = timedelta(days=1)


def history_app() -> typer.Typer:
    app = typer.Typer()
    app.callback(invoke_without_command=True)(_history)
    app.command()(update)
    app.command("import")(import_history)
    app.command()(remove)
    app.command()(status)
    return app


def _history(context: typer.Context, json: Json = False) -> None:
    """Fetch the NYT's past answers, which sharpen the advice, or show what is known of them."""
    if not context.invoked_subcommand:
        status(json)


def update(json: Json = False) -> None:
    """Fetch the past answers: a public list, then the NYT's record of a few days that it lacks."""
    from bot.host.config import load_settings
    from bot.services.history import sources

    now, settings = datetime.now(UTC), load_settings()
    chosen, nyt_url = sources.Sources.on_request(settings), settings.history_nyt_url
    done = with_database(lambda database: sources.update(database, chosen, now))
    if settings.fetch_history:  # which is the host's consent to holding today's word
        today = with_database(lambda database: sources.fetch_days_in_play(database, nyt_url, now))
        done.from_nyt += today.from_nyt
        done.failures += today.failures
    until = cutoff(now)
    days = [day for day in stored_history(until) if day <= until]
    if done.failures and not (done.from_list or done.from_nyt or until in days):
        raise InputError(f"Nothing was added. {' '.join(done.failures)}")
    for failure in done.failures:
        note(failure)
    missing = (until - FIRST_PUZZLE).days + 1 - len(days)
    if json:
        print_json({"from_list": done.from_list, "from_nyt": done.from_nyt, "missing": missing})
        return
    print(f"Added {counted(done.from_list, 'day')} from the list, {done.from_nyt} from the NYT.")
    if missing:
        limit = sources.MOST_DAYS_ASKED
        print(f"Still missing: {counted(missing, 'day')}. Each update asks the NYT for {limit}.")
    else:
        print(f"The history is complete up to {until}.")


def import_history(
    source: Source,
    day_first: DayFirst = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let this list correct an earlier import.")
    ] = False,
    json: Json = False,
) -> None:
    """Add a list of past answers to the database: all of it, or nothing."""
    from bot.services.history.importer import import_listing

    listing = load_listing(source, day_first)
    imported = with_database(lambda database: import_listing(database, listing, replace))
    counts = {
        "added": imported.added,
        "corrected": imported.corrected,
        "unchanged": imported.unchanged,
    }
    if json:
        print_json(counts)
    else:
        details = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        print(f"Read {counted(len(listing.answers), 'day')}: {details}.")


def remove(
    first: Annotated[
        datetime,
        typer.Option("--from", formats=["%Y-%m-%d"], metavar="DATE", help="The first day to go."),
    ],
    last: Annotated[
        datetime | None,
        typer.Option(
            "--to",
            formats=["%Y-%m-%d"],
            metavar="DATE",
            help="The last day to go. Without it, all later days go.",
        ),
    ] = None,
    json: Json = False,
) -> None:
    """Take a range of days out of the history. Boards under way keep their advice."""
    from bot.services.history.importer import remove_days

    start, end = first.date(), last.date() if last else date.max
    if end < start:
        raise InputError(f"--to {end} is before --from {start}.")
    removed = with_database(lambda database: remove_days(database, start, end))
    if json:
        print_json({"removed": removed})
    else:
        print(f"Removed {counted(removed, 'day')}.")


def status(json: Json = False) -> None:
    """Show the history's days, its gaps, the mix of answers, and whether true clues are on."""
    from bot.host.config import load_settings

    now = datetime.now(UTC)
    until = cutoff(now)
    stored = stored_history(until)
    history = {day: word for day, word in stored.items() if day <= until}
    days, gaps = sorted(history), _gaps(history)
    outlook = forecast(history, until)
    warning = old_order_warning(stored, until + 2 * _DAY)
    without_word = in_play.days_without_word(stored, now)
    if json:
        print_json(
            {
                "days": len(days),
                "first": str(days[0]) if days else None,
                "last": str(days[-1]) if days else None,
                "held_back": len(stored) - len(days),
                "gaps": [[str(first), str(last)] for first, last in gaps],
                "mix": {kind.name.lower(): round(outlook.share(kind), 4) for kind in Kind},
                "true_clues": without_word != in_play.days_in_play(now),
                "warning": warning,
            }
        )
        return
    if days:
        print(f"History: {counted(len(days), 'day')}, {days[0]} to {days[-1]}")
        print(f"Gaps: {_spell_gaps(gaps)}")
        behind = (until - days[-1]).days
        if not warning:
            print(f"Behind: {counted(behind, 'day')}" if behind else "Up to date")
        print("Mix expected of the next answer:")
        for kind, name in _KIND_NAMES.items():
            print(f"  {outlook.share(kind):6.1%}  {name} ({outlook.size(kind):,})")
    else:
        print("No history, so `daily` is the same as `common`. Try `wordler history update`.")
    if held_back := len(stored) - len(days):
        print(f"Held back: {counted(held_back, 'day')} not yet over in every time zone")
    print(f"True clues: {in_play.true_clues_report(stored, now)}")
    if without_word:
        print(in_play.how_to_get_words(bool(load_settings().fetch_history)))
    if warning:
        print(warning)


def load_listing(source: str, day_first: bool | None, language: Language = ENGLISH) -> Listing:
    """Read a file, an http(s) address, or standard input if `source` is `-`."""
    if source.lower().startswith(("http://", "https://")):
        from bot.services.history.importer import download

        text = run_async(download(source))
    elif "://" in source:
        raise InputError("An address must begin with http:// or https://.")
    elif source == "-":
        text = read_text(sys.stdin.buffer, MAX_BYTES)
    else:
        with Path(source).open("rb") as file:
            text = read_text(file, MAX_BYTES)
    return read_listing(
        text,
        {True: Order.DAY_FIRST, False: Order.MONTH_FIRST, None: None}[day_first],
        language=language,
    )


def _gaps(history: Mapping[date, str]) -> list[tuple[date, date]]:
    """The first and last day of each run that is missing, from the first puzzle on."""
    days = [FIRST_PUZZLE - _DAY, *sorted(history)]
    return [(a + _DAY, b - _DAY) for a, b in pairwise(days) if b - a > _DAY]


def _spell_gaps(gaps: list[tuple[date, date]]) -> str:
    if not gaps:
        return "none"
    missing = sum((last - first).days + 1 for first, last in gaps)
    latest = [f"{a}" if a == b else f"{a} to {b}" for a, b in gaps[-_GAPS_SHOWN:]]
    earlier = [f"{len(gaps) - _GAPS_SHOWN:,} earlier"] if len(gaps) > _GAPS_SHOWN else []
    return f"{counted(missing, 'day')} missing ({', '.join(earlier + latest)})"
