"""What is wrong with some rows, and the buttons that mend them."""

from collections.abc import Sequence

from bot.messenger import Identity
from bot.reading.corrections import Correction
from bot.replies import Button, Screen
from bot.store.boards import Board
from bot.store.people import Person
from bot.views import links, text
from bot.views.actions import HINT, WORD, Action
from bot.views.board import NEW_BOARD
from bot.views.errors import EXAMPLE
from solver import Row

CORRECT = Action("fix", int, int, WORD, HINT)
USE_ANYWAY = Action("anyway", int)
START_OVER = Action("over", int)
MEND_LINK = "mend"

USE_ANYWAY_LABEL = "Use it anyway"
NOTHING_TO_MEND = f"No row of yours is waiting to be corrected. Send one like {EXAMPLE}."

_UNCHANGED = "Your board is as it was."


def not_listed(guesses: Sequence[str]) -> str:
    verb = "is" if len(guesses) == 1 else "are"
    return f"{' and '.join(map(text.word, guesses))} {verb} not in my word list."


def misfit(conflict: str | None) -> str:
    return text.escape(conflict) if conflict else "No word I know fits these colours."


def unknown(
    person: Person, token: int, rows: Sequence[Row], cause: str, spellings: Sequence[Correction]
) -> Screen:
    return Screen(
        text.paragraphs(
            text.rows(rows, person.high_contrast),
            text.lines(cause, _UNCHANGED),
            "Did you mean one of these?" if spellings else "Check its spelling and send it again.",
        ),
        text.keyboard(
            [_correct(text.word(each.row.guess), token, each) for each in spellings],
            [USE_ANYWAY.button(USE_ANYWAY_LABEL, token)],
        ),
    )


def impossible(
    person: Person,
    board: Board,
    token: int,
    rows: Sequence[Row],
    cause: str,
    offers: Sequence[Correction],
    stand_alone: Sequence[Row],
) -> Screen:
    """`stand_alone` are the new rows, if they would do on a board of their own."""
    ask = "Is one of these what you meant?" if offers else f"Send the row again, like {EXAMPLE}."
    start_over = [
        START_OVER.button(f"Start over from {text.word(row.guess)}", token) for row in stand_alone
    ]
    return Screen(
        text.paragraphs(text.rows(rows, person.high_contrast), text.lines(cause, _UNCHANGED), ask),
        text.keyboard(*_offers(person, token, offers), [_new_board(board)], start_over[:1]),
    )


def unlikely(person: Person, board: Board, token: int, offers: Sequence[Correction]) -> Screen:
    return Screen(
        "Only unlikely words fit, so a tile may be wrong. Is one of these what you meant?",
        text.keyboard(*_offers(person, token, offers), [_new_board(board)]),
    )


def in_group(person: Person, cause: str, me: Identity) -> Screen:
    """A button's label is public, so the corrections wait in the private chat."""
    mend = Button("Correct it in private", url=links.start_link(me, f"{MEND_LINK}-rows"))
    verdict = f"{text.name(person.name)}, that can't be right, so your board is as it was."
    return Screen(text.lines(verdict, text.spoiler(cause)), text.keyboard([mend]))


def _offers(person: Person, token: int, offers: Sequence[Correction]) -> list[list[Button]]:
    return [[_correct(text.row(each.row, person.high_contrast), token, each)] for each in offers]


def _correct(label: str, token: int, offer: Correction) -> Button:
    return CORRECT.button(label, token, offer.index, offer.row.guess, offer.row.hint)


def _new_board(board: Board) -> Button:
    return NEW_BOARD.button("New board", board.id, board.revision)
