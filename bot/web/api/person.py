"""The person's settings, and what the page must know of each language."""

from typing import Annotated

from pydantic import Field

from bot.chat.errors import ErrorReply
from bot.games.variant import Answers
from bot.locales import _
from bot.reading.board_rows import GAME_SIZES
from bot.reading.screenshot.result import MOST_BOARDS
from bot.services import focus, languages, settings
from bot.web.api.endpoints import Asked, Endpoints, Json, LanguageCode, Visit
from words.language import Language, language_codes

api = Endpoints()

Typed = Annotated[str, Field(max_length=100)]


class Changes(Asked):
    hard: bool | None = None
    nudges_only: bool | None = None
    strongest_words: bool | None = None
    high_contrast: bool | None = None
    pictures: bool | None = None
    answers: Answers | None = None
    ui_language: LanguageCode | None = None
    language: LanguageCode | None = None
    zone: Typed | None = None
    opener: Typed | None = None
    """Empty leaves it to the solver."""


@api("GET", "person", read_only=True)
async def show(visit: Visit, _asked: Asked) -> Json:
    person, offered = visit.person, languages.offered(visit.person)
    return {name: getattr(person, name) for name in Changes.model_fields} | {
        "offered_language": offered and offered.code,
        "may_be_nyt": person.variant.has_history,
        "is_playing": await focus.game_in_use(visit) is not None,
        "bot_link": visit.me and f"https://t.me/{visit.me.username}",
        "languages": [_language(Language(code)) for code in language_codes()],
        "board_counts": [*range(1, MOST_BOARDS + 1)],
        "game_counts": [1, *GAME_SIZES],
    }


@api("PATCH", "person")
async def change(visit: Visit, asked: Changes) -> Json:
    for name in settings.SWITCHES:
        if (is_on := getattr(asked, name)) is not None:
            await settings.switch(visit, name, is_on)
    if asked.answers:
        await settings.set_answers(visit, asked.answers)
    if asked.ui_language:
        await languages.choose(visit, ui_language=Language(asked.ui_language))
    if asked.language:
        await languages.answer_offer(visit, Language(asked.language))
    if asked.zone is not None and not (await settings.set_zone(visit, asked.zone)).zone:
        raise ErrorReply(_("Several places have that name. Add the country: Valencia, Spain."))
    if asked.opener is not None:
        settings.set_opener(visit, visit.variant.language.fold(asked.opener.strip()) or None)
    return await show(visit, asked)


def _language(language: Language) -> Json:
    return {
        "code": language.code,
        "name": language.name,
        "keyboard": language.keyboard,
        "example": language.examples[0],
        "lengths": [*language.lengths],
        "knows_every_guess": language.knows_every_guess,
        "spelt": language.spelt,
    }
