"""What is wrong with some rows, and the buttons that correct them."""

from collections.abc import Sequence

from bot.chat.actions import HINT, WORD, Action
from bot.chat.messenger import Identity
from bot.chat.replies import Button, Screen
from bot.chat.widgets import links, text
from bot.chat.widgets.board import NEW_BOARD, mistake_cause
from bot.locales import _
from bot.locales.formats import language_name
from bot.reading.corrections import Correction
from bot.services.boards.mistakes import Doubt, Mistake
from bot.store.boards import Board
from bot.store.people import Person
from solver import Row
from words.language import language_codes

CORRECT = Action("fix", int, int, WORD, HINT)
USE_ANYWAY = Action("anyway", int)
START_OVER = Action("over", int)
SWITCH_LANGUAGE = Action("inlanguage", int, language_codes())
MEND_LINK = "mend"


def in_private(person: Person, board: Board, rows: Sequence[Row], mistake: Mistake) -> Screen:
    token, offers = mistake.token, mistake.offers
    if mistake.unknown:
        ask = (
            _("Did you mean one of these?")
            if offers
            else _("Check its spelling and send it again.")
        )
        own = mistake.own_language
        keyboard = text.keyboard(
            [
                SWITCH_LANGUAGE.button(
                    _("Play in {language}", language=language_name(own.code)), token, own.code
                )
                if own
                else None
            ],
            [_correct(text.word(each.row.guess), token, each) for each in offers],
            [USE_ANYWAY.button(_("Use it anyway"), token)],
        )
    else:
        again = _("Send the row again, like {example}.", example=text.example_row())
        ask = _("Is one of these what you meant?") if offers else again
        start_over = [
            START_OVER.button(_("Start over from {word}", word=text.word(row.guess)), token)
            for row in mistake.stand_alone[:1]
        ]
        keyboard = text.keyboard(*_offers(person, token, offers), [_new_board(board)], start_over)
    verdict = text.lines(mistake_cause(rows, mistake), _("Your board is as it was."))
    return Screen(text.paragraphs(text.rows(rows, person.high_contrast), verdict, ask), keyboard)


def in_group(person: Person, rows: Sequence[Row], mistake: Mistake, me: Identity) -> Screen:
    """A button's label is public, so the corrections wait in the private chat."""
    mend = Button(_("Correct it in private"), url=links.start_link(me, f"{MEND_LINK}-rows"))
    verdict = _(
        "{name}, that can't be right, so your board is as it was.", name=text.name(person.name)
    )
    return Screen(
        text.lines(verdict, text.spoiler(mistake_cause(rows, mistake))), text.keyboard([mend])
    )


def unlikely(person: Person, board: Board, doubt: Doubt) -> Screen:
    return Screen(
        _("Only unlikely words fit, so a tile may be wrong. Is one of these what you meant?"),
        text.keyboard(*_offers(person, doubt.token, doubt.offers), [_new_board(board)]),
    )


def _offers(person: Person, token: int, offers: Sequence[Correction]) -> list[list[Button]]:
    return [[_correct(text.row(each.row, person.high_contrast), token, each)] for each in offers]


def _correct(label: str, token: int, offer: Correction) -> Button:
    return CORRECT.button(label, token, offer.index, offer.row.guess, offer.row.hint)


def _new_board(board: Board) -> Button:
    return NEW_BOARD.button(_("New board"), board.id, board.revision)
