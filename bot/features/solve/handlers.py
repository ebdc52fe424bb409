from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.feature import Feature, Section, Where, Who
from bot.features.solve import view
from bot.locales import N_
from bot.messages.replies import Reply
from bot.services import advice

feature = Feature()


@feature.command(
    "solve",
    N_("Watch me solve a word"),
    Section.GAMES,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
    takes_letters=True,
    follows_edits=True,
)
async def solve(context: Context) -> list[Reply]:
    person = context.person
    answer = accepted_word(context.text, context.variant, "/solve crane")
    start = context.variant.for_word(answer).position()
    rows = await advice.solve(context, start, answer)
    return [context.send(view.solved(start, rows, person, hidden=context.group is not None))]
