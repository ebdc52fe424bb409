"""A person's settings."""

from dataclasses import replace

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section
from bot.chat.replies import Reply
from bot.features.settings.views import personal as view
from bot.games.variant import Answers
from bot.locales import N_
from bot.services.boards import changes
from bot.services.history.daily import days_used

feature = Feature()


@feature.command(
    "settings", N_("Hard mode, nudges, opener, time zone…"), Section.SETTINGS, listed=Listed.IN_MENU
)
@feature.button(view.OPEN)
async def settings(context: Context) -> list[Reply]:
    has_history = bool(days_used(await context.daily.at(context.now)))
    return [context.show(view.overview(context.person, has_history=has_history))]


@feature.button(view.SWITCH)
async def switch(context: Context, setting: str, choice: str) -> list[Reply]:
    if setting == "hard":
        await changes.set_hard_mode(context, choice == "on")
    elif setting == "strongest_words":
        await changes.set_strongest_words(context, choice == "on")
    else:
        setattr(context.person, setting, choice == "on")
    return await settings(context)


@feature.button(view.CHOOSE_ANSWERS)
async def choose_answers(context: Context, answers: Answers) -> list[Reply]:
    context.person.answers = answers
    await changes.set_answers(context, answers)
    return await settings(context)


@feature.button(view.ASK_OPENER)
@feature.command("opener", N_("Choose your favourite opener"), Section.SETTINGS)
async def opener(context: Context) -> list[Reply]:
    if not context.text.strip():
        return [context.show(view.openers(context.variant))]
    variant = context.variant
    word = accepted_word(context.text, variant, "/opener crane")
    if len(word) != variant.length or variant.language.is_slur(word):
        raise ErrorReply(view.unfit_opener(word))
    context.person.opener = word
    return await settings(context)


@feature.button(view.CHOOSE_OPENER)
async def choose_opener(context: Context, word: str) -> list[Reply]:
    return await opener(replace(context, text=word))


@feature.button(view.CLEAR_OPENER)
async def clear_opener(context: Context) -> list[Reply]:
    context.person.opener = None
    return await settings(context)
