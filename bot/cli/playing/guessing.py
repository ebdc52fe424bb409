"""Taking a person's guesses in `wordler play`, on one board or several."""

from collections.abc import Sequence

from bot.cli.options import clean_word
from bot.cli.output import InputError
from bot.services.play import rules
from solver import AnswerSet, Position


def leaving_words(answers: AnswerSet) -> tuple[str, ...]:
    return tuple(word for word in ("q", "quit") if word not in answers)


def legal_guess(typed: str, open_boards: Sequence[Position]) -> str:
    guess = clean_word(typed, open_boards[0].answers.language)
    verdicts = [rules.judge(position, guess, allow_repeats=True) for position in open_boards]
    if (illegal := verdicts[0]) is None or None in verdicts:
        return guess
    shown = guess[:30].upper()
    match illegal.fault:
        case rules.Fault.WRONG_LENGTH:
            raise InputError(f"{shown} has {len(guess)} letters, not {illegal.length}.")
        case rules.Fault.UNKNOWN:
            raise InputError(f"{shown} is not in the word list.")
        case rules.Fault.NOT_A_CANDIDATE:
            raise InputError(f"{shown} can't be the answer, as --candidates-only demands.")
    raise InputError(f"Hard mode forbids {shown}: {illegal.fault}.")


def letters_left(position: Position) -> str:
    return "untried: " + "".join(rules.untried_letters(position, position.answers.language))
