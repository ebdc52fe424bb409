"""`/solve WORD`: the solver's own game."""

from bot.context import Context
from bot.declarations import Feature, Section, Where, Who
from bot.features.advice.advising import favourite_opener
from bot.features.arguments import accepted_word
from bot.replies import Reply
from bot.views import solve as view
from solver import Position, Rules, answer_set

feature = Feature()


@feature.command(
    "solve",
    "Watch me solve a word",
    Section.GAMES,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
    takes_letters=True,
    follows_edits=True,
)
async def solve(context: Context) -> list[Reply]:
    person = context.person
    answer = accepted_word(context.text, "/solve crane")
    start = Position(answer_set("common", len(answer)), Rules(hard=person.hard))
    opener = favourite_opener(context, start)
    solver, workers = context.services.solver, context.services.workers
    rows = await workers.search(person.id, solver.solve, start, answer, opener)
    return [context.send(view.solved(start, rows, person, hidden=context.group is not None))]
