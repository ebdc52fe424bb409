"""Our own game. Its words are sent only once it is over."""

from bot.chat.widgets import text
from bot.chat.widgets.links import challenge_link
from bot.features.play.challenges import how_it_works, introduction
from bot.features.play.view import share_text
from bot.games.variant import Variant
from bot.locales import _
from bot.locales.puzzle_language import playing_in
from bot.services.play import challenges, games
from bot.store.games import Game, setter_of
from bot.web.api import shapes
from bot.web.api.endpoints import Asked, Endpoints, Id, Json, LanguageCode, Visit, Word
from bot.web.api.failures import malformed
from words.language import Language

api = Endpoints()


class AboutGame(Asked):
    """A game as the page last saw it. If it has moved on since, the request does nothing."""

    id: Id
    turn: int

    async def open_game(self, visit: Visit) -> Game:
        return await games.at_turn(visit, self.id, self.turn)


class Guess(AboutGame):
    guess: Word
    anyway: bool = False


class Shown(Asked):
    id: Id = 0


class NewGame(Asked):
    language: LanguageCode
    length: int
    count: int
    hard: bool


class NewChallenge(Asked):
    word: str


@api("POST", "game/resume")
async def resume(visit: Visit, shown: Shown) -> Json:
    """The open game, or else the one that the page shows, or else a new one."""
    game = await games.current(visit) or await games.own(visit, shown.id)
    if game is None:
        game, _is_new = await games.start(visit, visit.variant)
    return await _described(visit, game)


@api("POST", "game")
async def start(visit: Visit, asked: NewGame) -> Json:
    variant = Variant(Language(asked.language), asked.length, asked.count, asked.hard)
    game, _is_new = await games.start(visit, variant)
    return await _described(visit, game)


@api("POST", "game/guess", cost=0.5)
async def guess(visit: Visit, asked: Guess) -> Json:
    game = await asked.open_game(visit)
    await games.guess(visit, game, asked.guess, anyway=asked.anyway)
    return await _described(visit, game)


@api("POST", "game/end")
async def give_up(visit: Visit, asked: AboutGame) -> Json:
    game = await asked.open_game(visit)
    await games.give_up(visit, game)
    return await _described(visit, game)


@api("POST", "challenge", cost=1)
async def challenge(visit: Visit, asked: NewChallenge) -> Json:
    if visit.me is None:
        raise malformed()
    made = challenges.set_word(visit, visit.variant.language.fold(asked.word.strip()))
    return {
        "link": challenge_link(visit.me, made.token),
        "dare": _("Can you find my {length}-letter word?", length=len(made.answer)),
        "about": how_it_works(),
    }


async def _described(visit: Visit, game: Game) -> Json:
    is_over = game.status != "open"
    setter = await setter_of(visit.work, game.challenge_token)
    with playing_in(game.variant.language):
        share = text.plain(share_text(games.result(game), visit.person.high_contrast))
        return shapes.puzzle(game.id, game.variant, game.status) | {
            "turns": shapes.turns_on(game.positions),
            "greeting": setter and text.plain(introduction(setter, played=False)),
            "answers": game.answers if is_over else None,
            "share": share if is_over else None,
        }
