"""`wordler scores`: a group's past results, from Telegram Desktop's export of the chat."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from bot.cli.console import InputError, note, print_json, progress
from bot.cli.options import Json
from bot.cli.stored import with_database

if TYPE_CHECKING:
    from bot.services.scores.importing import Findings, Import
    from bot.store.db.database import Database
    from bot.store.db.work import Work
    from bot.store.groups import Group

ChatId = Annotated[
    int,
    typer.Option("--chat", metavar="ID", min=-(2**62), help="The group's number, as /id gives it."),
]

_ATTEMPTS = 5


def scores_app() -> typer.Typer:
    app = typer.Typer(help="Bring a group's past results in, or take them out again.")
    app.command("import")(import_scores)
    app.command()(unimport)
    return app


def import_scores(
    file: Annotated[Path, typer.Argument(exists=True, help="result.json, or its folder.")],
    chat: ChatId,
    yes: Annotated[bool, typer.Option("--yes", help="Accept another chat's export.")] = False,
    json: Json = False,
) -> None:
    """Add the results in a chat's export to a group: all, or nothing. The bot may be running."""
    from bot.chat.widgets.text import plain
    from bot.features import importing

    findings = _read(_export_in(file), with_database(lambda database: _begin(database, chat)))
    if findings.other_chat is not None and findings.added and not yes:
        note(plain(importing.other_chat_question(findings)) + " [y/N]")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise InputError("Nothing was imported. Check --chat, or add --yes.")
    with_database(lambda database: _save(database, chat, findings))
    if json:
        skipped = {reason.name.lower(): count for reason, count in findings.skipped.items()}
        print_json({"added": findings.added.total(), "known": findings.known, "skipped": skipped})
    else:
        print(plain(importing.report(findings)))


def unimport(chat: ChatId, json: Json = False) -> None:
    """Take all of a group's imported results out. Those that the bot counted itself stay."""
    from bot.features import importing
    from bot.store.db.work import Work
    from bot.store.results import imports

    async def take_out(database: "Database") -> int:
        group, work = await _group(Work(database), chat), Work(database)
        count = await imports.count_imported(work, group.id)
        await imports.delete_imported(work, group.id)
        await work.commit()
        return count

    removed = with_database(take_out)
    if json:
        print_json({"removed": removed})
    else:
        print(importing.taken_out(removed).text)


def _export_in(place: Path) -> Path:
    inside = (place / name for name in ("result.json", "messages.html"))
    return next(filter(Path.is_file, inside), place / "result.json") if place.is_dir() else place


def _read(path: Path, job: "Import") -> "Findings":
    from bot.chat.widgets.text import plain
    from bot.features import importing
    from bot.reading.chat_export import ExportFault
    from bot.services.refusal import Refusal
    from bot.services.scores.importing import TooMany

    size, done = path.stat().st_size, 0

    def advance(more: int) -> None:
        nonlocal done
        done += more
        report(done, size)

    with path.open("rb") as file, progress("Reading") as report:
        try:
            return job.read(file, advance)
        except Refusal as refusal:
            reason = cast("ExportFault | TooMany", refusal.reason)
            raise InputError(plain(importing.refusal(reason).text)) from None


async def _begin(database: "Database", chat_id: int) -> "Import":
    from bot.host.config import load_settings
    from bot.services.scores.importing import Import
    from bot.store.db.work import Work

    settings, work = load_settings(), Work(database)
    bot_id = int(settings.require_token().partition(":")[0]) if settings.token else None
    return await Import.begin(work, await _group(work, chat_id), datetime.now(UTC), bot_id)


async def _save(database: "Database", chat_id: int, findings: "Findings") -> None:
    from bot.services.scores.importing import save
    from bot.store.db.errors import Conflict
    from bot.store.db.work import Work
    from bot.store.results.imports import finish

    for _ in range(_ATTEMPTS):
        work = Work(database)
        await save(work, (await _group(work, chat_id)).id, findings)
        try:
            await work.commit()
        except Conflict:  # The bot met the group, or forgot one of the players, just now.
            continue
        return await finish(database)
    raise InputError("The bot kept changing the same players, so nothing was imported. Try again.")


async def _group(work: "Work", chat_id: int) -> "Group":
    from bot.store.groups import group_for, new_ids

    if chat_id >= 0:
        raise InputError("A group's number is negative. Send /id in the group to see it.")
    return await group_for(work, (await new_ids(work, [chat_id])).get(chat_id, chat_id))
