"""A review in words: in full, and with nothing in it that could spoil the puzzle."""

from collections.abc import Callable, Sequence
from urllib.parse import quote, urlencode

from bot.messenger import Identity
from bot.replies import Button
from bot.store.people import Person
from bot.views import text
from solver import RatedRow, Review
from solver.search.plan import LOSS_IN_GUESSES
from words import LENGTHS

_EXAMPLE = "<code>/review crane sloth pious</code>"
HOW_TO_TYPE = (
    f"Give your guesses in order, all of one length, with the answer last, like {_EXAMPLE}."
)
NOTHING_TO_REVIEW = (
    "You have no finished board or game yet. Send a screenshot of one, or type its guesses "
    f"with the answer last, like {_EXAMPLE}."
)
NO_GUESSES = "That game ended before any guess, so there is nothing to rate."
ASK_FOR_ANSWER = "What was the answer? Send /review with that word to see the solver's game too."
NOT_HARD = "These guesses break hard mode's rules, so I've rated them under normal ones."


def result(review: Review) -> str:
    """Plain text, for the card as well."""
    count = len(review.rows)
    if review.won:
        outcome = f"Solved in {count}"
    elif review.lost:
        outcome = "Not solved"
    else:
        outcome = f"The first {count} guesses" if count > 1 else "The opener"
    return outcome + " · hard mode" * review.rules.hard


def in_full(
    review: Review, high_contrast: bool, *, with_lessons: bool = True, hidden: bool = False
) -> str:
    """With `hidden`, all that could give a letter away is under spoilers."""
    veil = text.spoiler if hidden else str
    rows = (
        text.lines(
            f"{text.squares(rated.row.hint, high_contrast)} {veil(text.word(rated.row.guess))}"
            f" · {rated.before:,} → {_words_left(rated)}",
            f"Skill {rated.skill} · luck {rated.luck} · {_against_best(rated, veil)}",
            veil(_lesson(rated)) if with_lessons and rated.lesson else None,
        )
        for rated in review.rows
    )
    # Everyone knows the solver's opener, so even its squares would give letters away.
    solver_game = review.solver_rows and text.lines(
        f"<b>The solver took {len(review.solver_rows)}</b>",
        veil(text.rows(review.solver_rows, high_contrast)),
    )
    heading = text.lines(f"🎓 <b>Review</b> · {result(review)}", _totals(review))
    return text.paragraphs(heading, *rows, solver_game or None)


def lessons(review: Review, *, hidden: bool) -> str:
    """What `in_full` leaves out to fit a caption."""
    taught = text.lines(
        *(
            f"{text.word(rated.row.guess)}: {_lesson(rated)}"
            for rated in review.rows
            if rated.lesson
        )
    )
    return text.spoiler(taught) if hidden else taught


def spoiler_free(review: Review, high_contrast: bool) -> str:
    """Plain text, short enough for a copy button."""
    turns = len(review.rows) if review.won else "X" if review.lost else "?"
    skill = "" if review.skill is None else f"🎯 skill {review.skill} · "
    rows = (
        f"{text.squares(rated.row.hint, high_contrast)} {_words_left(rated)} "
        f"🎯{rated.skill} 🍀{rated.luck}"
        for rated in review.rows
    )
    return text.lines(
        f"Reviewed: {turns}/{review.rules.guesses}{'*' * review.rules.hard}",
        f"{skill}🍀 luck {review.luck}",
        *rows,
    )


def for_a_group(review: Review, person: Person) -> str:
    return text.lines(
        f"🎓 <b>{text.name(person.name)}</b>",
        spoiler_free(review, person.high_contrast),
        f"The solver took {len(review.solver_rows)}" if review.solver_rows else None,
    )


def sharing(review: Review, high_contrast: bool, me: Identity) -> list[Button]:
    shared = spoiler_free(review, high_contrast)
    query = urlencode({"url": f"https://t.me/{me.username}", "text": shared}, quote_via=quote)
    return [
        Button("Copy spoiler-free", copy=shared),
        Button("Share", url=f"https://t.me/share/url?{query}"),
    ]


def saving(given_up: float) -> str:
    # Nothing wastes more than a whole guess, so the rest is the price of a likelier loss.
    price = f", counting a loss as {LOSS_IN_GUESSES}" if round(given_up, 1) > 1 else ""
    return f"saves {given_up:.2f} guesses{price}"


def too_many_guesses(count: int, allowed: int) -> str:
    return f"That is {count} guesses, and a game has {allowed}. {HOW_TO_TYPE}"


def unknown_length(length: int) -> str:
    return f"I know words of {min(LENGTHS)} to {max(LENGTHS)} letters, not {length}. {HOW_TO_TYPE}"


def unknown_word(word: str, near: Sequence[str]) -> str:
    offer = f" Did you mean {' or '.join(map(text.word, near))}?" if near else ""
    return f"{text.word(word)} is not in my word list.{offer}"


def _totals(review: Review) -> str:
    if review.skill is None:
        return f"<b>Luck {review.luck}</b> of 99"
    return f"<b>Skill {review.skill} · luck {review.luck}</b> of 99 (skill leaves out the opener)"


def _words_left(rated: RatedRow) -> str:
    return "solved" if rated.row.solved else f"{rated.left:,} left"


def _against_best(rated: RatedRow, veil: Callable[[str], str]) -> str:
    if rated.best == rated.row.guess:
        return "the best guess"
    best = veil(text.word(rated.best))
    if round(rated.given_up, 2):
        return f"{best} {saving(rated.given_up)}"
    return f"as good as {best}"


def _lesson(rated: RatedRow) -> str:
    return f"<i>{text.escape(rated.lesson or '')}</i>"
