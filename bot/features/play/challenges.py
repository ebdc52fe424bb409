"""`/challenge WORD`: a link that lets friends play a word of one's choosing."""

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.feature import Feature, Section
from bot.chat.replies import Reply
from bot.chat.widgets.links import CHALLENGE_LINK, challenge_link
from bot.features.play import private_games
from bot.features.play.views import challenge as view
from bot.locales import N_
from bot.services.play import challenges

feature = Feature()
feature.explains(challenges.Reason, view.refusal)
feature.chore(challenges.expire)


@feature.command("challenge", N_("Set a word for your friends"), Section.GAMES, takes_letters=True)
async def challenge(context: Context) -> list[Reply]:
    answer = accepted_word(context.text, context.variant, "/challenge crane")
    link = challenge_link(context.me, challenges.set_word(context, answer).token)
    return [context.send(view.invitation(link, len(answer), challenges.KEPT_FOR.days))]


@feature.link(CHALLENGE_LINK)
async def accept(context: Context) -> list[Reply]:
    setter, game = await challenges.accept(context, context.text)
    greeting = context.send(view.greeting(setter, played=game.status != "open"))
    return [greeting, *await private_games.show(context, game)]
