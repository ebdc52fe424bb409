"""`/challenge WORD`: a link that lets friends play a word of one's choosing."""

from datetime import datetime, timedelta

import words
from bot.context import Context, Refusal
from bot.declarations import Feature, Section
from bot.features.arguments import accepted_word
from bot.features.play import games, private_games
from bot.replies import Reply
from bot.store.games import Challenge, attempt_at, delete_challenges, open_game
from bot.store.people import Person
from bot.store.work import Work
from bot.views import challenge as view
from bot.views.links import start_link

KEPT_FOR = timedelta(days=90)
_LINK = "c"

feature = Feature()


@feature.command("challenge", "Set a word for your friends", Section.GAMES, takes_letters=True)
async def challenge(context: Context) -> list[Reply]:
    answer = accepted_word(context.text, "/challenge crane")
    if words.is_slur(answer):
        raise Refusal(view.NOT_THAT_WORD)
    challenge = Challenge(setter_id=context.person.id, answer=answer, set_at=context.now)
    context.work.add(challenge)
    link = start_link(context.me, f"{_LINK}-{challenge.token}")
    return [context.send(view.invitation(link, len(answer), KEPT_FOR.days))]


@feature.link(_LINK)
async def accept(context: Context) -> list[Reply]:
    work, person = context.work, context.person
    challenge = await work.get(Challenge, context.text)
    setter = await work.get(Person, challenge.setter_id) if challenge else None
    if challenge is None or setter is None:
        raise Refusal(view.UNKNOWN)
    if setter is person:
        raise Refusal(view.YOUR_OWN)
    current = await open_game(work, context.chat.id, context.chat.topic)
    game = await attempt_at(work, challenge, person.id)
    if game is None:
        options = games.Options(person.hard, len(challenge.answer))
        game = games.start(context, options, challenge.answer)
        game.challenge_token = challenge.token
    if current and current is not game and game.status == "open":
        # Telegram's clock ticks in seconds, and the game used last is the one that takes guesses.
        game.touched_at = max(context.now, current.touched_at + timedelta(microseconds=1))
    greeting = context.send(view.greeting(setter, played=game.status != "open"))
    return [greeting, *await private_games.show(context, game)]


@feature.chore
def expire(work: Work, now: datetime) -> None:
    delete_challenges(work, set_before=now - KEPT_FOR)
