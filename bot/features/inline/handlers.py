import re

from bot.chat.arguments import ANY_LENGTH
from bot.chat.catalogue import catalogue
from bot.chat.feature import Feature
from bot.chat.messenger import Identity
from bot.chat.widgets.links import challenge_link
from bot.features.inline import view
from bot.messages.replies import Choice
from bot.reading.text import Problem, Rows, Words, read
from bot.reading.typed.colour_words import without_initials
from bot.services import inline
from bot.services.clues import Step
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store import inline_help
from bot.store.db.work import Work
from bot.store.games import latest_challenge
from words.language import Language

_ASKING_FOR_MORE = re.compile(r"(?s)(.*?)(!*)\s*")
_STEPS = (None, Step.CLUE, Step.WORD)

feature = Feature()
feature.chore(inline_help.delete_expired)


async def choices(request: Request, typed: str, me: Identity, kept: Work) -> list[Choice]:
    """Of all that this changes, only what it puts in `kept` is to be committed."""
    typed, step = _without_marks(typed)
    try:
        found = await _look_at(request, typed, step)
    except Refusal as refusal:
        return [view.remark(catalogue().in_words(refusal).text, me)]
    if isinstance(found, inline.Help) and found.is_marked:
        await inline.note_help(kept, request, found.board)
    if typed.strip():
        return view.on_rows(found, request.person, me)
    offered = view.on_own_board(found, request.person) if isinstance(found, inline.Help) else []
    if result := await inline.last_result(request):
        offered.append(view.result(result, request.person))
    if challenge := await latest_challenge(request.work, request.person.id):
        offered.append(view.challenge(challenge.answer, challenge_link(me, challenge.token)))
    return [*offered, view.how_to(me)]


def _without_marks(typed: str) -> tuple[str, Step | None]:
    """A closing `!` asks for clues, and `!!` for the word."""
    match = _ASKING_FOR_MORE.fullmatch(typed)
    assert match is not None
    return match[1], _STEPS[min(len(match[2]), 2)]


async def _look_at(request: Request, typed: str, step: Step | None) -> view.Found:
    if not typed.strip():
        return await inline.on_own_board(request, step)
    typed = without_initials(typed, Language(request.ui_language), request.language)
    match read(typed, language=request.language) or read(typed, (), ANY_LENGTH, request.language):
        case Rows(rows):
            return await inline.on_rows(request, rows, step)
        case Problem() as problem:
            raise Refusal(problem)
        case Words() as words:
            return words
    return None
