"""A person's record, beside the solver's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import solver
from bot.games.daily_game import WORDLE
from bot.games.records import Tally, tally_games
from bot.games.zones import earliest_date
from bot.services import nyt_record
from bot.services.request import Request
from bot.services.scores.player_record import GameRecord, other_games_of
from bot.store.boards import board_outcomes
from bot.store.games import count_finds, game_outcomes, several_board_outcomes
from bot.store.people import Person
from bot.store.results.stats import recent_skills
from words.language import ENGLISH, Language

SKILLS_SHOWN = 30


@dataclass(frozen=True, slots=True)
class Stats:
    nyt: nyt_record.Record
    solver: Tally
    finds: int
    """Words found in groups' games."""
    played: Tally
    assisted: Tally
    skills: Sequence[int]
    other_games: Sequence[GameRecord]
    played_several: Mapping[int, Tally]
    assisted_several: Mapping[int, Tally]
    """Both by the number of boards."""

    @property
    def has_charts(self) -> bool:
        tallies = (self.nyt.tally, self.played, self.assisted)
        return bool(self.skills) or any(tally.games for tally in tallies)


async def stats_of(request: Request) -> Stats:
    """From every chat, so for the person alone."""
    work, person = request.work, request.person
    # While a person's zone is unknown, a day is not missed until it is over everywhere.
    today = request.today if person.zone else earliest_date(request.now)
    days = await nyt_record.days_played(work, request.daily, person.id, request.now)
    boards = await board_outcomes(work, person.id)
    return Stats(
        nyt=await nyt_record.record_of(work, person.id, days, WORDLE.puzzle_on(today)),
        solver=solver_tally(person, person.variant.language),
        finds=await count_finds(work, person.id, None),
        played=tally_games(await game_outcomes(work, person.id)),
        assisted=tally_games([guesses for count, guesses in boards if count == 1]),
        skills=await recent_skills(work, person.id, SKILLS_SHOWN),
        other_games=await other_games_of(request, today),
        played_several=_by_boards(await several_board_outcomes(work, person.id)),
        assisted_several=_by_boards([each for each in boards if each[0] > 1]),
    )


def _by_boards(outcomes: Sequence[tuple[int, int | None]]) -> dict[int, Tally]:
    def tally(boards: int) -> Tally:
        own = [guesses for count, guesses in outcomes if count == boards]
        most = max(guesses or 0 for guesses in own)
        return Tally(len(own), tuple(map(own.count, range(1, most + 1))))

    return {boards: tally(boards) for boards in sorted({count for count, _ in outcomes})}


def solver_tally(person: Person, language: Language = ENGLISH) -> Tally:
    variant, familiar = person.variant, not person.strongest_words
    record = solver.record(variant.hard, familiar=familiar, language=language.code)
    won_in = (record.distribution.get(guesses, 0) for guesses in range(1, variant.guesses + 1))
    return Tally(record.games, tuple(won_in))
