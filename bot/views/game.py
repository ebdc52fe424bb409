"""A game against the bot."""

from string import ascii_lowercase

from bot.reading.puzzles import GUESSES
from bot.replies import Button, Screen
from bot.store.games import Game
from bot.store.people import Person
from bot.views import ladder, text
from bot.views.actions import WORD, Action
from bot.views.board import REVIEW
from bot.views.ladder import STEP_FIELDS, Step
from bot.wording import counted
from solver import Advice, Position
from words import LENGTHS, NYT_LENGTH

_RULES = ("normal", "hard")
_LENGTHS = tuple(map(str, LENGTHS))

HINT = Action("hint", int, int)
CLIMB = Action("hintclimb", int, int, STEP_FIELDS)
GIVE_UP = Action("giveup", int, int)
CONFIRM = Action("guess", int, int, WORD)
START_OVER = Action("startover", int, int, _RULES, _LENGTHS)
PLAY_AGAIN = Action("play", _RULES, _LENGTHS)

GAME_MARK = "🎲"
"""In every message about a game, which is how a reply to one is known for a guess."""
NO_GAME = "No game is under way. /play starts one."
NO_UNDO = "A guess in our game can't be taken back. /next turns to your board, where one can."
ONE_AT_A_TIME = "In our game, send one word at a time. That cost no turn."
EDITS_DONT_COUNT = "An edit isn't a guess in our game. Send the word as a new message."


def title(game: Game, whose: str = "Our game") -> str:
    notes = ["challenge"] * bool(game.challenge_token) + ["hard mode"] * game.hard
    return " · ".join([f"{GAME_MARK} <b>{whose}</b>", *notes])


def letters_left(game: Game) -> str | None:
    if not game.guesses:
        return None
    found = {letter for row in game.rows for letter in row.lit}
    untried = [letter for letter in ascii_lowercase if letter not in "".join(game.guesses)]
    return text.lines(
        f"In the word: <b>{' '.join(sorted(found)).upper()}</b>" if found else None,
        f"Letters left: {' '.join(untried).upper() or 'none'}",
    )


def guesses_left(game: Game) -> str:
    return counted(GUESSES - len(game.guesses), "guess", "guesses")


def answer_was(game: Game) -> str:
    return f"The word was <b>{text.word(game.answer)}</b>."


def playing(game: Game, person: Person) -> Screen:
    if game.guesses:
        prompt = f"{guesses_left(game)} left."
    else:
        prompt = (
            f"I've picked a {len(game.answer)}-letter word. Send the first of {GUESSES} guesses."
        )
    key = (game.id, len(game.guesses))
    note = text.doubled_letter_note(game.rows)
    return Screen(
        text.paragraphs(_board(game, person), note, text.lines(letters_left(game), prompt)),
        text.keyboard([HINT.button("Hint", *key), GIVE_UP.button("Give up", *key)]),
    )


def under_way(game: Game, person: Person, hard: bool, length: int) -> Screen:
    prompt = f"We haven't finished this one: {guesses_left(game)} left. Send a word to carry on."
    fields = (game.id, len(game.guesses), _RULES[hard], length)
    return Screen(
        text.paragraphs(_board(game, person), text.lines(letters_left(game), prompt)),
        text.keyboard([START_OVER.button("Give up and start a new game", *fields)]),
    )


def confirm(game: Game, person: Person, word: str) -> Screen:
    question = text.lines(
        f"We left this a while ago. Is {text.word(word)} your next guess in it?",
        "For help with another puzzle, send the word with its colours.",
    )
    yes = CONFIRM.button(f"Yes, guess {text.word(word)}", game.id, len(game.guesses), word)
    return Screen(text.paragraphs(_board(game, person), question), text.keyboard([yes]))


def hint(game: Game, position: Position, advice: Advice, step: Step) -> Screen:
    body = text.lines(title(game), ladder.up_to(step, position, advice))
    if step is Step.WORD:
        return Screen(body)
    above = Step(step + 1)
    climb = CLIMB.button(ladder.LABELS[above], game.id, len(game.guesses), above.field)
    return Screen(body, text.keyboard([climb]))


def over(game: Game, person: Person) -> Screen:
    ending = f"🎉 You got it in {len(game.guesses)}!" if game.status == "won" else answer_was(game)
    return Screen(text.paragraphs(_board(game, person), ending))


def share(game: Game, person: Person) -> Screen:
    """A message of its own with no letters, fit to forward."""
    result = len(game.guesses) if game.status == "won" else "X"
    length = len(game.answer)
    heading = f"wordler {result}/{GUESSES}{'*' * game.hard}"
    notes = f" · {length} letters" * (length != NYT_LENGTH) + f" {ladder.HELP_MARK}" * game.helped
    grid = text.grid((row.hint for row in game.rows), person.high_contrast)
    body = text.paragraphs(heading + notes, grid)
    review = REVIEW.button("Review", "game", game.id) if game.guesses else None
    again = PLAY_AGAIN.button("Play again", _RULES[game.hard], length)
    return Screen(body, text.keyboard([Button("Copy", copy=body), review, again]))


def unknown_option(typed: str) -> str:
    return (
        f"I don't know the option {text.quote(typed)}. There is <code>/play hard</code>, and "
        f"<code>/play 6</code> for words of {min(LENGTHS)} to {max(LENGTHS)} letters."
    )


def wrong_length(guess: str, length: int) -> str:
    letters = counted(len(guess), "letter")
    return f"{text.word(guess)} has {letters}, but our game's word has {length}."


def unknown_word(guess: str) -> str:
    return f"{text.word(guess)} is not in our game's word list."


def already_guessed(guess: str) -> str:
    return f"{text.word(guess)} has been guessed already in our game."


def illegal(guess: str, fault: str) -> str:
    return f"Our game is in hard mode, which forbids {text.word(guess)}: {fault}."


def _board(game: Game, person: Person) -> str:
    return text.lines(title(game), text.rows(game.rows, person.high_contrast))
