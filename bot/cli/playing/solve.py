"""`wordler solve`: the solver's own games against given answers."""

from functools import partial
from typing import Annotated

import typer

from bot.cli.boards import games as boards_games
from bot.cli.options import BoardCount, GameOptions, Json, grouped
from bot.cli.output import print_json
from bot.cli.player import PlayerOptions
from bot.cli.terminal import show_row
from bot.cli.waiting import wait_for
from bot.wording import counted
from solver import Position, Row, score
from solver.study.simulation import Game


@grouped
def solve(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="The answers.")],
    game: GameOptions,
    playing: PlayerOptions,
    boards: BoardCount = 1,
    json: Json = False,
) -> None:
    """Watch the solver play against the words you give."""
    secrets = game.words(" ".join(words))
    if boards > 1:
        boards_games.solve(boards, secrets, game, playing, json)
        return
    start = game.start(length=len(secrets[0]))
    for secret in secrets:
        start.check_answer(secret)
    with playing.player(start) as player:
        for number, secret in enumerate(secrets):
            played = wait_for(player.solver, partial(player.game, start, secret))
            if json:
                print_json(played._asdict())
                continue
            if number:
                print()
            _show(played, start)


def _show(game: Game, position: Position) -> None:
    for guess in game.guesses:
        position = position.after(row := Row(guess, score(guess, game.answer)))
        show_row(row, "" if row.solved else f"{position.remaining:,} left")
    allowed = position.rules.guesses
    lost = f": lost, with {allowed} allowed" if len(game.guesses) > allowed else ""
    print(f"{game.answer.upper()} in {counted(len(game.guesses), 'guess', 'guesses')}{lost}.")
