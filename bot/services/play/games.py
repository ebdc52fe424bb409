"""Starting a game and taking its turns: alone in private, or together in a group."""

import secrets
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto

from bot.games.variant import Variant
from bot.services.advice import advise
from bot.services.board_sets import selection as set_selection
from bot.services.boards import selection
from bot.services.hints import Ladder, Step
from bot.services.play import rules
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.services.several_advice import best_guess, nearest
from bot.store.games import Game, open_game

IDLE = timedelta(hours=1)
"""After this long, a bare word may no longer be meant as a guess."""
TURNS_RUNNING = 2
STILL_PLAYING = timedelta(minutes=10)
"""After this long without a guess a player is taken to have left, so no game is stuck on them."""
ABANDONED = timedelta(days=1)


class Because(Enum):
    NO_GAME = auto()
    GAMES_OFF = auto()


@dataclass(frozen=True)
class TooManyTurns:
    limit: int


Reason = Because | TooManyTurns | rules.IllegalGuess


async def current(request: Request) -> Game | None:
    return await open_game(request.work, request.chat_id, request.topic)


async def required(request: Request) -> Game:
    if game := await current(request):
        return game
    raise Refusal(Because.NO_GAME)


async def in_use(request: Request) -> Game | None:
    """The open game, unless an open board has been used since."""
    board = await selection.latest(request)
    if not request.person.playing and board and board.status == "open":
        return None
    if not request.person.playing and await set_selection.under_way(request):
        return None
    return await current(request)


async def shared_under_way(request: Request) -> Game | None:
    """The group's game, unless it is abandoned or games have been turned off."""
    game = await current(request) if request.this_group.games else None
    return game if game and request.now - game.touched_at < ABANDONED else None


async def pressed(request: Request, game_id: int, turns: int) -> Game:
    """The game that a button names, if it is this chat's and no guess has been made since."""
    game = await request.work.get(Game, game_id)
    if game and (game.chat_id, game.status, len(game.guesses)) == (request.chat_id, "open", turns):
        return game
    raise Refusal(Stale.BUTTON)


def start(request: Request, variant: Variant, answer: str | None = None) -> Game:
    first, *others = secrets.SystemRandom().sample(
        rules.fair_secrets(variant.words), variant.boards
    )
    game = Game(
        chat_id=request.chat_id,
        topic=request.topic,
        starter_id=request.person.id,
        touched_at=request.now,
        answer=answer or first,
        other_answers=" ".join(others),
        hard=variant.hard,
        language=variant.language.code,
    )
    request.work.add(game)
    return game


async def start_private(request: Request, variant: Variant) -> tuple[Game, bool]:
    """A new game and True; or the one that must be finished first, and False."""
    game = await current(request)
    if game and (game.guesses or game.challenge_token):
        return game, False
    if game:
        request.work.delete(game)
    return start(request, variant), True


async def start_shared(request: Request, variant: Variant) -> tuple[Game, bool]:
    """As `start_private`, but a game that the group has abandoned is lost."""
    game = await current(request)
    if game and request.now - game.touched_at < ABANDONED:
        return game, False
    if game:
        give_up(game)
    return start(request, variant), True


def use(request: Request, game: Game) -> None:
    """Make it the game that the person's bare words go to."""
    game.touched_at = max(game.touched_at, request.now)
    request.person.playing = game.status == "open"


def is_idle(request: Request, game: Game) -> bool:
    return request.now - game.touched_at >= IDLE


def check_allowed(request: Request) -> None:
    if not request.this_group.games:
        raise Refusal(Because.GAMES_OFF)


def check_guess(game: Game, guess: str) -> None:
    if illegal := rules.judge(game.position, guess):
        raise Refusal(illegal)


def take_turn(game: Game, guess: str) -> None:
    check_guess(game, guess)
    game.guesses, game.hint_step = [*game.guesses, guess], 0
    if set(game.answers) <= set(game.guesses):
        game.status = "won"
    elif not game.position.guesses_left:
        game.status = "lost"


def take_shared_turn(request: Request, game: Game, guess: str) -> None:
    again = game.last_player_id == request.person.id
    has_company = game.other_played_at and request.now - game.other_played_at < STILL_PLAYING
    if again and game.turns_running >= TURNS_RUNNING and has_company:
        raise Refusal(TooManyTurns(TURNS_RUNNING))
    if not again:
        game.other_played_at = game.touched_at if game.guesses else None
    game.turns_running = game.turns_running + 1 if again else 1
    game.last_player_id, game.touched_at = request.person.id, request.now
    take_turn(game, guess)


def give_up(game: Game) -> None:
    game.status = "lost"


async def give_hint(request: Request, game: Game, step: Step | None) -> tuple[Ladder, Step]:
    """The ladder and the step to show, which with None is the next. Notes it on the game."""
    hints = await _ladder(request, game)
    step = hints.above(game.hint_step) if step is None else step
    if step is not Step.WORD:
        game.hint_step = max(game.hint_step, step.value)
    # A clue helps even before the first guess, but an opener is the same for every word.
    game.helped |= bool(hints.up_to(game.hint_step) or (step is Step.WORD and game.guesses))
    return hints, step


async def _ladder(request: Request, game: Game) -> Ladder:
    """With several boards, the clues are to the nearest one and the advice is for them all."""
    language = game.variant.language
    if game.variant.boards == 1:
        position = game.position
        return Ladder.of_secret(position, await advise(request, position), language, game.answer)
    boards = game.boards
    board = nearest(boards)
    position = boards.positions[board]
    advice = await advise(request, position)
    advice = replace(advice, guess=await best_guess(request, boards) or advice.guess)
    return Ladder.of_secret(position, advice, language, game.answers[board])


def mark_helped(request: Request, game: Game) -> None:
    use(request, game)
    game.helped |= bool(game.guesses)  # an opener is the same for every word, so it is no help
