"""`wordler doctor`."""

from typing import Annotated

import typer

from bot.cli.stored import run_async
from bot.doctor.findings import Level
from bot.wording import counted

Chat = Annotated[
    int | None,
    typer.Option(metavar="ID", help="Also send this chat one of each kind of message."),
]


def doctor(chat: Chat = None) -> None:
    """Check the bot's set-up, changing nothing, and say how to mend each problem."""
    problems = run_async(_report(chat))
    print(f"\n{counted(problems, 'problem')} to mend." if problems else "\nNothing needs mending.")
    if problems:
        raise typer.Exit(1)


async def _report(chat_id: int | None) -> int:
    """Prints each finding as it comes, and returns the number of problems."""
    from bot.config import load_settings
    from bot.doctor.account import check_telegram
    from bot.doctor.storage import check_storage

    settings, problems = load_settings(), 0
    for findings in (check_telegram(settings, chat_id), check_storage(settings)):
        async for level, subject, text, remedy in findings:
            problems += level is Level.PROBLEM
            print(f"{level:8}{subject}: {text}", flush=True)
            if remedy:
                print(f"{'':8}{remedy}")
    return problems
