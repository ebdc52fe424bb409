"""A person's record, beside the solver's."""

from collections.abc import Sequence
from dataclasses import dataclass

import solver
from bot.games.daily_game import WORDLE
from bot.games.records import Tally, tally_days, tally_games
from bot.services import nyt_record
from bot.services.request import Request
from bot.store.boards import board_outcomes
from bot.store.games import count_finds, game_outcomes
from bot.store.people import Person
from bot.store.scores import results_of
from bot.store.skills import recent_skills
from bot.zones import earliest_date

SKILLS_SHOWN = 30


@dataclass(frozen=True, slots=True)
class Stats:
    shared: Tally
    solver: Tally
    finds: int
    """Words found in groups' games."""
    played: Tally | None = None
    assisted: Tally | None = None
    skills: Sequence[int] = ()
    nyt: nyt_record.Record | None = None
    """In private, where `shared` is its tally."""

    @property
    def is_empty(self) -> bool:
        tallies = (self.shared, self.played, self.assisted)
        return not self.skills and not any(tally and tally.games for tally in tallies)


async def stats_of(request: Request) -> Stats:
    """In a group they tell only of that group: what a person did elsewhere stays there."""
    work, person, group = request.work, request.person, request.group
    only_chat = group.id if group else None
    # While a person's zone is unknown, a day is not missed until it is over everywhere.
    today = request.today if person.zone or group else earliest_date(request.now)
    puzzle = WORDLE.puzzle_on(today)
    own, finds = solver_tally(person), await count_finds(work, person.id, only_chat)
    if group:
        return Stats(tally_days(await results_of(work, person.id, group.id), puzzle), own, finds)
    days = await nyt_record.days_played(work, person.id)
    nyt = await nyt_record.record_of(work, person.id, days, puzzle)
    return Stats(
        nyt.tally,
        own,
        finds,
        played=tally_games(await game_outcomes(work, person.id)),
        assisted=tally_games(await board_outcomes(work, person.id)),
        skills=await recent_skills(work, person.id, SKILLS_SHOWN),
        nyt=nyt,
    )


def solver_tally(person: Person) -> Tally:
    variant = person.variant
    record = solver.record(variant.hard, familiar=not person.strongest_words)
    won_in = (record.distribution.get(guesses, 0) for guesses in range(1, variant.guesses + 1))
    return Tally(record.games, tuple(won_in))
