"""`/stats`: a person's record, beside the solver's."""

import solver
from bot.context import Context
from bot.declarations import Feature, Section, Where
from bot.reading.puzzles import GUESSES, puzzle_number
from bot.replies import File, Reply, Screen
from bot.scoring.records import Tally, tally_days, tally_games
from bot.store.boards import board_outcomes
from bot.store.games import count_finds, game_outcomes
from bot.store.scores import results_of
from bot.store.skills import recent_skills
from bot.views import stats as view
from bot.views.pictures import SKILLS_SHOWN
from bot.zones import earliest_date

feature = Feature()


@feature.command("stats", "Your record, and mine", Section.SCORES, where=Where.ANYWHERE)
async def stats(context: Context) -> list[Reply]:
    """In a group it tells only of that group: what a person did elsewhere stays there."""
    work, person, group = context.work, context.person, context.group
    only_chat = group.id if group else None
    # While a person's zone is unknown, a day is not missed until it is over everywhere.
    today = context.today if person.zone or group else earliest_date(context.now)
    nyt = tally_days(await results_of(work, person.id, only_chat), puzzle_number(today))
    tallies = {"NYT": nyt}
    if group is None:
        tallies = {
            "Played": tally_games(await game_outcomes(work, person.id)),
            "Assisted": tally_games(await board_outcomes(work, person.id)),
        } | tallies
    skills = [] if group else await recent_skills(work, person.id, SKILLS_SHOWN)
    finds = await count_finds(work, person.id, only_chat)
    report = view.Report(person, tallies, _solver_tally(person.hard), skills, finds)
    picture = None
    if context.wants_pictures and (skills or any(tally.games for tally in tallies.values())):
        picture = File("stats.png", await context.services.workers.run(view.picture, report))
    return [context.send(Screen(view.summary(report, in_group=bool(group)), picture=picture))]


def _solver_tally(hard: bool) -> Tally:
    record = solver.record(hard)
    won_in = (record.distribution.get(guesses, 0) for guesses in range(1, GUESSES + 1))
    return Tally(record.games, tuple(won_in))
