"""Every command, under its name.

Each command's module imports what is slow to load (Numba, SQLAlchemy, Telegram's library) inside
its functions. That keeps `--help` and completion quick.
"""

import typer
from typer.core import TyperGroup

from bot.cli.hosting.backup import backup, restore
from bot.cli.hosting.history import history_app
from bot.cli.hosting.running import chat, serve, start, web
from bot.cli.hosting.scores import scores_app
from bot.cli.hosting.setup import doctor, setup
from bot.cli.playing.advise import advise
from bot.cli.playing.assist import assist
from bot.cli.playing.games import play, solve
from bot.cli.playing.review import review
from bot.cli.playing.why import why
from bot.cli.study.backtest import backtest
from bot.cli.study.bench import bench, compare
from bot.cli.study.book import book
from bot.cli.study.stats import stats


def root_command() -> TyperGroup:
    app = typer.Typer(
        name="wordler",
        subcommand_metavar="[GUESS HINT]... | PICTURE | COMMAND [ARGS]...",
        epilog="Also: --play, --solve WORD, --all for bench, and --stats FILE.",
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback(invoke_without_command=True)(advise)
    for command in (assist, why, play, solve, review):
        app.command(rich_help_panel="Play")(command)
    for command in (bench, compare, stats, backtest, book):
        app.command(rich_help_panel="Study")(command)
    for command in (start, serve, web, chat, setup, doctor, backup, restore):
        app.command(rich_help_panel="Run the bot")(command)
    app.add_typer(history_app(), name="history", rich_help_panel="Run the bot")
    app.add_typer(scores_app(), name="scores", rich_help_panel="Run the bot")
    root = typer.main.get_command(app)
    assert isinstance(root, TyperGroup)
    return root
