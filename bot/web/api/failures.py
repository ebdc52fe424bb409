"""A refusal as a status and a sentence. The sentence is chat's, unless that names a command."""

import re
from http import HTTPStatus

from bot.chat import errors
from bot.chat.catalogue import catalogue
from bot.chat.widgets import text
from bot.features.play.view import GAME_MARK
from bot.gateway import Denied
from bot.locales import _
from bot.messages.events import Chat
from bot.reading.screenshot import TOO_MANY_BYTES
from bot.services import settings
from bot.services.boards.editing import Paste
from bot.services.boards.reasons import LastWordRefused
from bot.services.play import challenges
from bot.services.refusal import Refusal, Stale
from bot.web.api.endpoints import Endpoint, Json

_COMMAND = re.compile(r"(?<!\S)/[a-z]")


class Failure(Exception):  # noqa: N818 - it is an answer
    def __init__(self, status: HTTPStatus, markup: str, **details: Json) -> None:
        super().__init__(status.phrase)  # the text may quote a person, and must never reach a log
        self.status, self.body = status, {"error": text.plain(markup), **details}


def failure_for(error: Refusal, person_id: int) -> Failure:
    match error.reason:
        case Denied.TOO_FAST:
            return Failure(HTTPStatus.TOO_MANY_REQUESTS, errors.too_many_taps())
        case Denied.NOT_ALLOWED:
            return Failure(HTTPStatus.FORBIDDEN, errors.not_allowed(Chat(person_id)))
        case Denied.UNCHECKED:
            return Failure(HTTPStatus.FORBIDDEN, errors.membership_unchecked(Chat(person_id)))
        case Stale.BUTTON:
            moved = _("That has moved on, in chat or in another tab. Here it is as it stands.")
            return Failure(HTTPStatus.CONFLICT, moved)
    return Failure(HTTPStatus.UNPROCESSABLE_ENTITY, _cause(error))


def malformed() -> Failure:
    return Failure(HTTPStatus.BAD_REQUEST, errors.unreadable())


def too_big(endpoint: Endpoint) -> Failure:
    reason = TOO_MANY_BYTES if endpoint.takes_file else Paste.TOO_LONG
    return Failure(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _cause(Refusal(reason)))


def _cause(error: Refusal) -> str:
    match error.reason:
        case settings.UnfitOpener() | challenges.CannotChallenge.UNFIT_WORD:
            return _("I can't use that word. Pick an ordinary one.")
        case settings.UnknownZone():
            return _("I don't know that time zone. Name a big city, or an offset like UTC+5:30.")
        case Paste.NO_ROWS:
            example = text.fit_examples(text.example_row())
            return _("I see no rows in that. Each is like {example}.", example=example)
        case Paste.TOO_LONG:
            return _("That is too long for me to read.")
        case LastWordRefused():
            return _("It is the only word I know that fits. Check the colours.")
    # The page has buttons for whatever chat would tell them to type.
    said = text.fit_examples(catalogue().in_words(error).text)
    sentences = re.split(r"(?<=\.)\s", text.plain(said).removeprefix(GAME_MARK).strip())
    return text.escape(" ".join(each for each in sentences if not _COMMAND.search(each)))
