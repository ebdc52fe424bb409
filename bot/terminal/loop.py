"""The terminal chat's input loop."""

import asyncio
import importlib
import logging
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime

from rich.console import Console

from bot.app import App, open_app
from bot.chat.conversation import Conversation
from bot.host import SetupError
from bot.host.config import Settings
from bot.host.logs import configure_logging
from bot.services.history.sources import Sources
from bot.terminal.session import LocalMessenger, TerminalChat
from solver.search.dispatch import start_compiling

log = logging.getLogger(__name__)


def run_chat(settings: Settings) -> None:
    # The history's reminders are for a host, unless this person asked for the feed.
    configure_logging(settings, logging.WARNING if Sources.daily(settings) else logging.ERROR)
    console, interactive = Console(), sys.stdin.isatty()
    resources, status = AsyncExitStack(), Console(stderr=True).status
    # The first time, the solver compiles while the person reads and types.
    if compiler := start_compiling():
        resources.callback(compiler.wait)
        resources.callback(compiler.terminate)
    # The event loop runs only between entries, so that Ctrl-C at the prompt is immediate.
    # PostgreSQL's driver can't use the loop that Windows has by default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        try:
            with status("Starting"):
                session = runner.run(_open_session(settings, console, resources))
            if interactive:
                runner.run(session.enter("/start"))
                console.print(
                    "Type a button's number to press it. :help has the rest.", style="dim"
                )
            for entry in _entries(interactive):
                if compiler and entry and compiler.poll() is None:
                    with status("The solver is compiling. This is done only once."):
                        compiler.wait()
                runner.run(session.enter(entry))
        finally:
            runner.run(resources.aclose())


async def _open_session(
    settings: Settings, console: Console, resources: AsyncExitStack
) -> TerminalChat:
    app = await resources.enter_async_context(open_app(settings, serving=False))
    await keep_up(app)
    return TerminalChat(Conversation(app.local_gateway(), LocalMessenger()), console)


async def keep_up(app: App) -> None:
    """One round of the upkeep that `wordler serve` does, for someone who never runs that."""
    try:
        await Conversation(app.local_gateway(), LocalMessenger()).tidy(datetime.now(UTC))
        for job in app.jobs:
            await job.run()
    except SetupError as error:
        log.error("Upkeep failed: %s", error)


def _entries(interactive: bool) -> Iterator[str]:
    """Each line, or several joined where they end with a backslash."""
    if interactive:
        with suppress(ImportError):  # Arrow keys and history, where Python has them.
            importlib.import_module("readline")
    lines: list[str] = []
    while True:
        try:
            line = input(("  " if lines else "> ") if interactive else "")
        except EOFError:
            break
        line = line.rstrip().removeprefix("\ufeff")
        if line.lstrip() == ":quit":
            return
        lines.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            yield "\n".join(lines)
            lines = []
    yield "\n".join(lines)
