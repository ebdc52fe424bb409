"""Starting a game and taking its turns: alone in private, or together in a group."""

import secrets
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto

from bot.games.variant import Variant
from bot.reading.board_rows import GAME_SIZES
from bot.services.advice import advise, best_guess, nearest
from bot.services.clues import Clues, Ladder, Step, Topic
from bot.services.clues.constraints import narrowed
from bot.services.play import rules
from bot.services.refusal import Refusal, Stale
from bot.services.request import Notice, Request
from bot.store.boards import Status
from bot.store.games import Game, open_game, setter_of
from solver import Advice, Boards, Position

IDLE = timedelta(hours=1)
"""After this long, a bare word may no longer be meant as a guess."""
TURNS_RUNNING = 2
STILL_PLAYING = timedelta(minutes=10)
"""After this long without a guess a player is taken to have left, so no game is stuck on them."""
ABANDONED = timedelta(days=1)


class CannotPlay(Enum):
    NO_GAME = auto()
    GAMES_OFF = auto()
    USUAL_RULES_ONLY = auto()
    """Several boards have no hard mode, and no choice of length."""


@dataclass(frozen=True)
class TooManyTurns:
    limit: int


@dataclass(frozen=True)
class UnknownWord:
    """Not in a list that we know to be incomplete, so the player may play it anyway."""

    word: str
    game_id: int
    turns: int


Reason = CannotPlay | TooManyTurns | UnknownWord | rules.IllegalGuess


@dataclass(frozen=True, slots=True)
class Help:
    position: Position
    """Of the word that the clues are about: the open one with the fewest words left."""
    clues: Clues
    step: Step
    guess: str | None = None
    """The word to try, at the last step."""
    advice: Advice | None = None
    """At the last step, with one word left to find."""


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game with no letters, fit to share."""

    variant: Variant
    guesses: int | None
    """None for a loss."""
    helped: bool
    hints: tuple[str, ...]
    """For a game on one board, its grid."""
    solved_in: tuple[int | None, ...]
    """For each board, the guess that solved it."""


async def current(request: Request) -> Game | None:
    return await open_game(request.work, request.chat_id, request.topic)


async def required(request: Request) -> Game:
    if game := await current(request):
        return game
    raise Refusal(CannotPlay.NO_GAME)


async def shared_under_way(request: Request) -> Game | None:
    """The group's game, unless it is abandoned or games have been turned off."""
    game = await current(request) if request.this_group.games else None
    return game if game and request.now - game.touched_at < ABANDONED else None


async def own(request: Request, game_id: int) -> Game | None:
    """That game, open or over, if it is this chat's."""
    game = await request.work.get(Game, game_id)
    return game if game and game.chat_id == request.chat_id else None


async def at_turn(request: Request, game_id: int, turns: int) -> Game:
    """That game, if it is this chat's and has had no guess since. So a repeat does nothing."""
    game = await own(request, game_id)
    if game and (game.status, len(game.guesses)) == ("open", turns):
        return game
    raise Refusal(Stale.BUTTON)


async def start(request: Request, variant: Variant) -> tuple[Game, bool]:
    """A new game and True; or the one that must be finished first, and False."""
    check_allowed(request)
    if variant.length not in variant.lengths or variant.boards not in (1, *GAME_SIZES):
        raise Refusal(Stale.BUTTON)
    if variant.boards > 1 and (variant.hard or variant.length != Variant().length):
        raise Refusal(CannotPlay.USUAL_RULES_ONLY)
    game = await current(request)
    if game and request.group:
        if request.now - game.touched_at < ABANDONED:
            return game, False
        game.status = "lost"
    elif game:
        if not may_be_replaced(request, game):
            use(request, game)
            return game, False
        request.work.delete(game)
    return create(request, variant), True


def may_be_replaced(request: Request, game: Game) -> bool:
    """Whether it is a person's own, and not yet begun."""
    return not (request.group or game.guesses or game.challenge_token)


def create(request: Request, variant: Variant, answer: str | None = None) -> Game:
    """A new game, whatever else is under way."""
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
    use(request, game)
    return game


def use(request: Request, game: Game) -> None:
    """In private, make it the game that the person's bare words go to."""
    if request.group is None:
        game.touched_at = max(game.touched_at, request.now)
        request.person.focus = "game" if game.status == "open" else "board"


def is_idle(request: Request, game: Game) -> bool:
    return request.now - game.touched_at >= IDLE


def check_allowed(request: Request) -> None:
    if request.group and not request.group.games:
        raise Refusal(CannotPlay.GAMES_OFF)


def check_guess(game: Game, word: str, *, anyway: bool = False) -> None:
    if illegal := rules.judge(game.position, word):
        raise Refusal(illegal)
    if not anyway and word not in game.variant.words:
        raise Refusal(UnknownWord(word, game.id, len(game.guesses)))


async def guess(request: Request, game: Game, word: str, *, anyway: bool = False) -> None:
    if request.group:
        check_allowed(request)
        _take_turn(request, game)
    check_guess(game, word, anyway=anyway)
    game.guesses, game.hint_step = [*game.guesses, word], 0
    if set(game.answers) <= set(game.guesses):
        await _end(request, game, "won")
    elif len(game.guesses) == game.variant.guesses:
        await _end(request, game, "lost")
    else:
        use(request, game)


async def give_up(request: Request, game: Game) -> None:
    await _end(request, game, "lost")


async def clue(
    request: Request,
    game: Game,
    step: Step | None = None,
    topic: Topic = Topic.NEXT,
    seen: int | None = None,
) -> Help:
    """Help at `step`, or else the next: the count, each clue in turn, and then the advice.

    No clue is added if those so far aren't as many as `seen`.
    """
    check_allowed(request)
    if request.group and not request.group.hints:
        raise Refusal(Stale.BUTTON)
    use(request, game)
    board = nearest(game.boards)
    position = game.positions[board]
    if step is None and game.guesses and not game.hint_step:
        step = Step.COUNT
    ladder = Ladder.of_word(position, game.answers[board], game.clues)
    is_asked = step in (None, Step.CLUE) and seen in (None, len(game.clues))
    clues = replace(ladder.climb(topic if is_asked else None), board=board)
    game.clues, game.hint_step = ladder.told, Step.COUNT.value
    game.helped |= bool(clues.tips)
    position = narrowed(position, game.clues)
    if step is None:
        step = Step.CLUE if clues.answer else Step.WORD
    if step is not Step.WORD:
        return Help(position, clues, step)
    mark_helped(request, game)
    if len(game.boards.open) > 1:
        return Help(position, clues, step, await best_guess(request, game.boards))
    advice = await advise(request, position)
    return Help(position, clues, step, advice.guess, advice)


def known(game: Game) -> Boards:
    """What the player knows: the rows, and on one word the clues too."""
    boards = game.boards
    return boards if boards.several else Boards((narrowed(boards.positions[0], game.clues),))


def mark_helped(request: Request, game: Game) -> None:
    use(request, game)
    game.helped |= bool(game.guesses)  # an opener is the same for every word, so it is no help


def result(game: Game) -> Result:
    return Result(
        game.variant,
        len(game.guesses) if game.status == "won" else None,
        game.helped,
        tuple(row.hint for row in game.rows),
        tuple(len(each.rows) if each.solved else None for each in game.positions),
    )


def _take_turn(request: Request, game: Game) -> None:
    """In a group, nobody may keep the game from others who are playing."""
    again = game.last_player_id == request.person.id
    has_company = game.other_played_at and request.now - game.other_played_at < STILL_PLAYING
    if again and game.turns_running >= TURNS_RUNNING and has_company:
        raise Refusal(TooManyTurns(TURNS_RUNNING))
    if not again:
        game.other_played_at = game.touched_at if game.guesses else None
    game.turns_running = game.turns_running + 1 if again else 1
    game.last_player_id, game.touched_at = request.person.id, request.now


async def _end(request: Request, game: Game, status: Status) -> None:
    game.status = status
    use(request, game)
    if setter := await setter_of(request.work, game.challenge_token):
        request.notices.append(Notice(setter, request.person, game))
