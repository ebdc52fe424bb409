"""`/why`: what the advised guess leads to, alone or beside a person's own idea."""

from bot.store.people import Person
from bot.views import text
from bot.views.review import saving
from bot.wording import counted
from solver import Outlook
from solver.review.rating import Rating

YOUR_BOARD = "on your board"
OUR_GAME = "in our game"

_HINTS_SHOWN = 3
_BAR_BLOCKS = 10


def why(rating: Rating, place: str, person: Person, *, asked: bool, hidden: bool) -> str:
    """`asked` says that the guess was the person's idea. `hidden` veils all but the first line."""
    outlook, word = rating.played, text.word(rating.played.guess)
    place = place if outlook.position.rows else "as an opener"
    if asked:
        heading = f"🔍 <b>{word}</b> {place}: <b>skill {rating.skill}</b> of 99"
    else:
        heading = f"🔍 <b>Why {text.spoiler(word) if hidden else word}</b> {place}?"
    if outlook.guess != rating.best.guess:
        body = _comparison(rating)
    else:
        agreement = "It is my own choice too." if asked else None
        body = text.lines(agreement, _explanation(outlook, person.high_contrast))
    return text.lines(heading, text.spoiler(body) if hidden else body)


def wrong_length(guess: str, length: int) -> str:
    return f"{text.word(guess)} has {len(guess)} letters, not {length}."


def not_accepted(guess: str) -> str:
    return f"You said that your game doesn't accept {text.word(guess)}. /why explains my choice."


def forbidden(guess: str, fault: str) -> str:
    return f"Hard mode forbids {text.word(guess)}: {fault}."


def _explanation(outlook: Outlook, high_contrast: bool) -> str:
    if outlook.position.remaining == 1:
        return "It is the only word that fits, so it is sure to finish."
    likeliest = (
        f"{text.squares(branch.hint, high_contrast)} {text.percent(branch.chance)}"
        + ("" if not branch.needed else f", leaving {branch.words:,}")
        for branch in outlook.branches[:_HINTS_SHOWN]
    )
    finishes = (
        f"{label}: {text.percent(chance)} {'▇' * round(chance * _BAR_BLOCKS)}".rstrip()
        for label, chance in _finishes(outlook).items()
        if chance
    )
    return text.paragraphs(
        text.lines(_split(outlook), _chance_now(outlook)),
        text.lines("<b>Its likeliest hints</b>", *likeliest),
        text.lines(
            "<b>Chance to finish</b>",
            *finishes,
            f"On average {outlook.expected:.2f} more guesses, this one included.",
        ),
    )


def _comparison(rating: Rating) -> str:
    own, best = rating.played, rating.best
    theirs, advised = text.word(own.guess), text.word(best.guess)
    if round(rating.given_up, 2):
        verdict = f"{advised} {saving(rating.given_up)}."
    else:
        verdict = f"It is as good as my {advised}."
    own_finishes, best_finishes = _finishes(own), _finishes(best)
    finishes = (
        f"{label}: {text.percent(own_finishes[label])} vs {text.percent(best_finishes[label])}"
        for label in own_finishes
        if own_finishes[label] or best_finishes[label]
    )
    return text.paragraphs(
        text.lines(verdict, rating.lesson and f"<i>{text.escape(rating.lesson)}</i>"),
        text.lines(
            f"<b>{theirs} vs {advised}</b>",
            f"Groups it splits the words into: {len(own.branches):,} vs {len(best.branches):,}",
            f"Words left in the worst case: {own.worst.words:,} vs {best.worst.words:,}",
            f"Guesses still to make: {own.expected:.2f} vs {best.expected:.2f}",
        ),
        text.lines("<b>Chance to finish</b>", *finishes),
    )


def _split(outlook: Outlook) -> str:
    return (
        f"It splits the {outlook.position.remaining:,} words that fit into "
        f"{counted(len(outlook.branches), 'group')}. "
        f"The worst case leaves {outlook.worst.words:,}."
    )


def _chance_now(outlook: Outlook) -> str:
    if outlook.chance_now:
        return "It could be the answer itself."
    return "It can't be the answer: it only tests letters."


def _finishes(outlook: Outlook) -> dict[str, float]:
    """By the length of the whole game, as people count it."""
    position = outlook.position
    chances = (*outlook.finishes, *[0.0] * position.guesses_left)[: position.guesses_left]
    in_time = enumerate(chances, start=len(position.rows) + 1)
    return {f"In {turn}": chance for turn, chance in in_time} | {"Not in time": outlook.risk}
