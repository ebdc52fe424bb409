"""`wordler backtest`: real puzzles, replayed with only what was known on the day."""

from dataclasses import replace
from datetime import date
from typing import Annotated

import typer

from bot.cli.console import InputError, counted, note, print_json, progress
from bot.cli.hosting.history import DayFirst, Source, load_listing
from bot.cli.options import Familiar, Guesses, Hard, Json, LanguageCode, grouped, one_of
from bot.cli.player import Autoplayer, PlayerOptions
from bot.cli.study.stats import show_summary
from solver import ANSWER_SETS, AnswerSet, Boards, Position, Rules, answer_set
from solver.answers.daily import History
from solver.answers.shipped import language_named
from solver.study.backtest import Claim, calibration, claims_in, known_on
from solver.study.results import summarise
from solver.study.simulation import Game


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date like 2026-02-02.") from None


@grouped
def backtest(
    source: Source,
    first: Annotated[
        date, typer.Option("--from", parser=_date, metavar="DATE", help="The first day to play.")
    ],
    playing: PlayerOptions,
    last: Annotated[
        date | None, typer.Option("--to", parser=_date, metavar="DATE", help="The last.")
    ] = None,
    answers: Annotated[
        str,
        typer.Option(metavar="SET", help="The set to test.", autocompletion=one_of(ANSWER_SETS)),
    ] = "daily",
    hard: Hard = False,
    familiar: Familiar = False,
    language: LanguageCode = None,
    guesses: Guesses = 6,
    day_first: DayFirst = None,
    json: Json = False,
) -> None:
    """Replay real puzzles, knowing on each day only the answers up to two days before."""
    named = language_named(language or "en")
    history = load_listing(source, day_first, named).answers
    words = answer_set(answers.lower(), language=named.code)
    if not named.knows_every_guess:
        history = _without_unknown(history, words)
    days = [day for day in sorted(history) if first <= day <= (last or day)]
    if not days:
        raise InputError(
            f"No puzzle is in that range: the file has {min(history)} to {max(history)}."
        )
    start = Position(words, Rules(hard, guesses, familiar=familiar))
    for day in days:
        if not start.answers.weight(history[day]):
            raise InputError(f"The answer of {day} is not one of the {answers} answers.")
    with playing.player(Boards((start,))) as player:
        games, claims = _replay(player, start, history, days)
        if json:
            for day, game in zip(days, games, strict=True):
                print_json({"date": str(day), **game._asdict()})
            return
        common = replace(start, answers=answer_set(language=named.code))
        baseline, _ = _replay(player, common, history, days)
    print(f"{counted(len(days), 'puzzle')}, {days[0]} to {days[-1]}, under {words.name}\n")
    show_summary(summarise((game.result for game in games), guesses), guesses)
    other = summarise((game.result for game in baseline), guesses)
    print(
        f"\nThe same games under common: mean {other.mean:.4f} "
        f"(standard error {other.standard_error:.3f}), {other.lost} lost"
    )
    _show_calibration(claims)


def _without_unknown(history: History, words: AnswerSet) -> History:
    known = {day: word for day, word in history.items() if word in words}
    if not known:
        raise InputError(f"No answer in the file is in our {words.language.english_name} list.")
    if lacking := len(history) - len(known):
        note(f"Left out {counted(lacking, 'answer')} that our list lacks.")
    return known


def _replay(
    player: Autoplayer, start: Position, history: History, days: list[date]
) -> tuple[list[Game], list[Claim]]:
    games: list[Game] = []
    claims: list[Claim] = []
    with progress(f"Replaying under {start.answers.name}") as report:
        for day in days:
            is_daily = start.answers.name == "daily"
            board = replace(start, answers=known_on(day, history)) if is_daily else start
            games.append(player.game(Boards((board,)), [history[day]]))
            claims += claims_in(games[-1], board)
            report(len(games), len(days))
    return games, claims


def _show_calibration(claims: list[Claim]) -> None:
    for name, band in calibration(claims).items():
        print(
            f"Words given about {name} ({band.claimed:.1%} on average) "
            f"were the answer {band.came_true:.1%} of {counted(band.claims, 'time')}"
        )
