"""The language that we speak, that of the puzzle, and the time zone: a person's or a group's."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets import text, zones
from bot.chat.widgets.languages import CHOOSE, OPEN, language_buttons
from bot.locales import N_, _, in_language
from bot.locales.formats import language_name
from bot.locales.puzzle_language import playing_in
from bot.messages.replies import Reply, Screen
from bot.services import languages, settings
from bot.store.groups import Group
from bot.store.people import Person
from words.language import ENGLISH, Language, language_codes

feature = Feature()
feature.explains(settings.UnknownZone, lambda unknown: ErrorReply(zones.unknown(unknown.typed)))


@feature.command(
    "language",
    N_("My language, and the puzzle's"),
    Section.SETTINGS,
    where=Where.ANYWHERE,
    who=Who.ADMIN,
)
async def language(context: Context) -> list[Reply]:
    if not context.text.strip():
        return await ask_language(context, "both")
    typed = ENGLISH.fold(context.text.strip())
    in_our_words = {ENGLISH.fold(language_name(code)): code for code in language_codes()}
    try:
        named = Language.named(in_our_words.get(typed, typed))
    except ValueError:
        raise ErrorReply(_unknown(context.text)) from None
    return await choose_language(context, "both", named.code)


@feature.button(OPEN, where=Where.ANYWHERE, who=Who.ADMIN)
async def ask_language(context: Context, setting: str) -> list[Reply]:
    return [context.show(_question(setting))]


@feature.button(CHOOSE, where=Where.ANYWHERE, who=Who.ADMIN)
async def choose_language(context: Context, setting: str, code: str) -> list[Reply]:
    chosen, owner = Language(code), context.group or context.person
    kept = await languages.choose(
        context,
        ui_language=None if setting == "puzzle" else chosen,
        puzzle=None if setting == "talk" else chosen,
    )
    with in_language(owner.ui_language), playing_in(Language(owner.language)):
        return [context.show(_chosen(owner, kept))]


@feature.command(
    "timezone", N_("Set the time zone"), Section.SETTINGS, where=Where.ANYWHERE, who=Who.ADMIN
)
@feature.button(zones.ASK, where=Where.ANYWHERE, who=Who.ADMIN)
async def time_zone(context: Context) -> list[Reply]:
    if context.text.strip():
        return await choose_zone(context, context.text)
    return [context.show(zones.question(context.now, in_group=bool(context.group)))]


@feature.button(zones.ASK_FURTHER, where=Where.ANYWHERE, who=Who.ADMIN)
async def further_zones(context: Context) -> list[Reply]:
    return [context.show(zones.further_question(context.now))]


@feature.button(zones.CHOOSE, where=Where.ANYWHERE, who=Who.ADMIN)
async def choose_zone(context: Context, typed: str) -> list[Reply]:
    return [context.show(zones.found(await settings.set_zone(context, typed), context.now))]


def _question(setting: str) -> Screen:
    body = {
        "both": _("🌐 Choose a language, both for my messages and for the puzzle."),
        "talk": _("🌐 Which language shall I speak?"),
        "puzzle": _("🌐 Which language are the puzzle's words in?"),
    }[setting]
    buttons = [CHOOSE.button(Language(code).name, setting, code) for code in language_codes()]
    return Screen(body, text.in_rows(buttons, 2))


def _chosen(owner: Person | Group, kept: Language | None) -> Screen:
    """`kept` is the language of a board or game under way, if it is another."""
    body = _(
        "🌐 I speak: <b>{ui_language}</b>\nThe puzzle's words: <b>{puzzle}</b>",
        ui_language=Language(owner.ui_language).name,
        puzzle=Language(owner.language).name,
    )
    if kept:
        note = _(
            "What you have begun stays in {language}. /new or /play starts afresh.",
            language=language_name(kept.code),
        )
        body = text.paragraphs(body, note)
    return Screen(body, language_buttons(owner))


def _unknown(typed: str) -> str:
    codes = " ".join(language_codes())
    return _(
        "I don't know the language {name}. These work after /language: <code>{codes}</code>",
        name=text.quote(typed),
        codes=codes,
    )
