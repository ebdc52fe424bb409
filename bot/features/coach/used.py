"""`/used WORD`: when a word was the NYT's answer."""

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.feature import Feature, Section
from bot.features.coach.views import used as view
from bot.games.variant import Variant
from bot.locales import N_
from bot.messages.replies import Reply
from bot.services.history.daily import days_used

feature = Feature()


@feature.command(
    "used",
    N_("Has a word been the answer? /used crane"),
    Section.COACH,
    takes_letters=True,
    follows_edits=True,
)
async def used(context: Context) -> list[Reply]:
    nyt = Variant()
    if context.language != nyt.language and context.text.strip().lower() not in nyt.words:
        return [context.send(view.english_only())]
    word = accepted_word(context.text, nyt, "/used crane")
    if len(word) != nyt.length:
        return [context.send(view.wrong_length(word, nyt.length))]
    return [context.send(view.when(word, days_used(await context.daily.at(context.now))))]
