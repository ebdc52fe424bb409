"""The `wordler` command: its subcommands, and how any of them ends.

Every command's module is imported here, so each imports what is slow to load (Numba, SQLAlchemy,
Telegram's library) inside its functions. That keeps `--help` and completion quick.
"""

import io
import os
import sys
from collections.abc import Sequence

import typer
from typer.core import TyperGroup

from bot.cli.advise import advise
from bot.cli.assist import assist
from bot.cli.backtest import backtest
from bot.cli.backup import backup, restore
from bot.cli.bench import bench, compare
from bot.cli.book import book
from bot.cli.history import import_history, status
from bot.cli.output import note
from bot.cli.play import play
from bot.cli.routing import route
from bot.cli.setup import setup
from bot.cli.solve import solve
from bot.cli.stats import stats
from bot.errors import SetupError
from solver import WordlerError

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="wordler",
        subcommand_metavar="[GUESS HINT]... | PICTURE | COMMAND [ARGS]...",
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback(invoke_without_command=True)(advise)
    for command in (assist, play, solve, bench, compare, stats, book):
        app.command(rich_help_panel="Play and study")(command)

    for command in (setup, backup, restore):
        app.command(rich_help_panel="Run the bot")(command)

    history = typer.Typer(help="The NYT's past answers, on which `daily` rests.")
    history.command("import")(import_history)
    history.command()(status)
    app.add_typer(history, name="history", rich_help_panel="Today's puzzle")
    app.command(rich_help_panel="Today's puzzle")(backtest)
    return app


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status. A failure is one line on standard error."""
    command = typer.main.get_command(build_app())
    assert isinstance(command, TyperGroup)
    try:
        ending = command.main(route(arguments, command), "wordler", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        return _fail(error.format_message(), error.exit_code)
    except (WordlerError, SetupError) as error:
        return _fail(str(error), _BAD_INPUT)
    except (typer.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Python flushes again on exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except OSError as error:
        if error.filename is None:
            return _fail(str(error), _FAILED)
        return _fail(f"{error.filename}: {error.strerror}", _BAD_INPUT)
    return ending if isinstance(ending, int) else 0


def _fail(message: str, exit_code: int) -> int:
    note(f"wordler: {' '.join(message.split())}")
    return exit_code


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        # A console that can't show a square, or bytes that aren't text, must not end the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))
