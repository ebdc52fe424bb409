"""What private and shared games have in common: starting one, and taking a turn."""

import secrets
from dataclasses import dataclass, replace

import words
from bot.context import Context, Refusal
from bot.reading.puzzles import GUESSES
from bot.replies import File, Screen
from bot.store.games import Game
from bot.views import game as view
from bot.views.pictures import board_picture
from solver import Position, Rules, answer_set


@dataclass(frozen=True, slots=True)
class Options:
    hard: bool
    length: int = words.NYT_LENGTH


def read_options(typed: str, *, hard: bool) -> Options:
    """From `hard`, `normal` and a number of letters, in any order."""
    options = Options(hard)
    lengths = {str(length): length for length in words.LENGTHS}
    for part in typed.lower().replace(",", " ").replace(".", " ").split():
        if part in ("hard", "normal"):
            options = replace(options, hard=part == "hard")
        elif part in lengths:
            options = replace(options, length=lengths[part])
        elif part not in ("mode", "letters"):
            raise Refusal(view.unknown_option(part))
    return options


def start(context: Context, options: Options, answer: str | None = None) -> Game:
    game = Game(
        chat_id=context.chat.id,
        topic=context.chat.topic,
        starter_id=context.person.id,
        touched_at=context.now,
        answer=answer or secrets.choice(words.ordinary_words(options.length)),
        hard=options.hard,
    )
    context.work.add(game)
    return game


def position_of(game: Game) -> Position:
    """What a player knows, which is all that the solver is told."""
    return Position(answer_set("common", len(game.answer)), Rules(game.hard, GUESSES), game.rows)


def check_guess(game: Game, guess: str) -> None:
    position = position_of(game)
    if len(guess) != position.answers.length:
        cause = view.wrong_length(guess, position.answers.length)
    elif guess not in position.answers:
        cause = view.unknown_word(guess)
    elif guess in game.guesses:
        cause = view.already_guessed(guess)
    elif game.hard and (fault := position.hard_mode_fault(guess)):
        cause = view.illegal(guess, fault)
    else:
        return
    raise Refusal(f"{view.GAME_MARK} {cause} That cost no turn.", public=True)


def take_turn(game: Game, guess: str) -> None:
    game.guesses = [*game.guesses, guess]
    if guess == game.answer:
        game.status = "won"
    elif len(game.guesses) >= GUESSES:
        game.status = "lost"


async def pictured(context: Context, game: Game, screen: Screen) -> Screen:
    if not (context.wants_pictures and game.guesses):
        return screen
    png = await context.services.workers.run(
        board_picture,
        game.rows,
        length=len(game.answer),
        guesses=GUESSES,
        high_contrast=context.person.high_contrast,
    )
    return replace(screen, picture=File("board.png", png))
