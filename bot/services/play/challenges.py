"""A word that one person sets, and others play by its link."""

from dataclasses import replace
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.services.play import games
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.db.work import Work
from bot.store.games import Challenge, Game, attempt_at, delete_challenges, setter_of
from bot.store.people import Person
from words.language import Language

KEPT_FOR = timedelta(days=90)


class CannotChallenge(Enum):
    UNFIT_WORD = auto()
    UNKNOWN = auto()
    OWN = auto()


def set_word(request: Request, answer: str) -> Challenge:
    variant = request.variant.for_word(answer)
    language = variant.language
    if (
        len(answer) not in variant.lengths
        or answer not in variant.words
        or language.is_slur(answer)
    ):
        raise Refusal(CannotChallenge.UNFIT_WORD)
    challenge = Challenge(
        setter_id=request.person.id, answer=answer, language=language.code, set_at=request.now
    )
    request.work.add(challenge)
    return challenge


async def accept(request: Request, token: str) -> tuple[Person, Game]:
    """Its setter, and the person's one game on it: new, under way or over."""
    work, person = request.work, request.person
    challenge, setter = await work.get(Challenge, token), await setter_of(work, token)
    if challenge is None or setter is None:
        raise Refusal(CannotChallenge.UNKNOWN)
    if setter is person:
        raise Refusal(CannotChallenge.OWN)
    current, game = await games.current(request), await attempt_at(work, challenge, person.id)
    if game is None:
        variant = replace(person.variant, language=Language(challenge.language))
        game = games.create(request, variant.for_word(challenge.answer), challenge.answer)
        game.challenge_token = challenge.token
    if current and current is not game and game.status == "open":
        # Telegram's clock ticks in seconds, and the game used last is the one that takes guesses.
        game.touched_at = max(request.now, current.touched_at + timedelta(microseconds=1))
    games.use(request, game)
    return setter, game


def expire(work: Work, now: datetime) -> None:
    delete_challenges(work, set_before=now - KEPT_FOR)
