"""`/language`: the language that the bot speaks, and that of the puzzle's words."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply
from bot.chat.widgets.languages import CHOOSE, OPEN
from bot.features.settings.views import language as view
from bot.locales import N_, in_language
from bot.locales.puzzle_language import playing_in
from bot.services import languages
from words.language import Language

feature = Feature()


@feature.command(
    "language",
    N_("My language, and the puzzle's"),
    Section.SETTINGS,
    where=Where.ANYWHERE,
    who=Who.ADMIN,
)
async def language(context: Context) -> list[Reply]:
    if not context.text.strip():
        return await ask(context, "both")
    try:
        named = Language.named(context.text)
    except ValueError:
        raise ErrorReply(view.unknown(context.text)) from None
    return await choose(context, "both", named.code)


@feature.button(OPEN, where=Where.ANYWHERE, who=Who.ADMIN)
async def ask(context: Context, setting: str) -> list[Reply]:
    return [context.show(view.question(setting))]


@feature.button(CHOOSE, where=Where.ANYWHERE, who=Who.ADMIN)
async def choose(context: Context, setting: str, code: str) -> list[Reply]:
    if setting != "puzzle":
        languages.set_talk(context, code)
    if setting != "talk":
        await languages.set_puzzle(context, Language(code))
    owner = context.group or context.person
    in_use = await languages.in_use(context)
    kept = None if context.group or in_use.code == owner.language else in_use
    with in_language(owner.talk), playing_in(Language(owner.language)):
        return [context.show(view.chosen(owner, kept))]
