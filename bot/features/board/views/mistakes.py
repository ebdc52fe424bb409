"""What is wrong or in doubt about some rows, and the buttons that settle it."""

from bot.chat.actions import HINT, WORD, Action
from bot.chat.messenger import Identity
from bot.chat.widgets import links, several, text
from bot.chat.widgets.board import NEW_BOARD, mistake_cause, subject, with_title
from bot.features.board.views.advice import BACK, CARRY_ON
from bot.locales import _
from bot.locales.formats import language_name
from bot.messages.replies import Button, Screen
from bot.services.boards.mistakes import Flaw, Mistake, Offer
from bot.services.boards.saving import Outcome
from bot.store.boards import Board
from bot.store.people import Person
from words.language import language_codes

CORRECT = Action("fix", int, int, WORD, HINT)
USE_ANYWAY = Action("anyway", int)
START_OVER = Action("over", int)
SWITCH_LANGUAGE = Action("inlanguage", int, language_codes())
MEND_LINK = "mend"


def in_private(person: Person, outcome: Outcome, mistake: Mistake) -> Screen:
    board, token, flaw = outcome.board, outcome.token, mistake.flaw
    is_spelling, own = flaw is Flaw.UNKNOWN_GUESS, mistake.own_language
    offers = [
        CORRECT.button(
            _label(person, mistake, each), token, each.index, each.row.guess, each.row.hint
        )
        for each in mistake.offers
    ]
    play_in = own and _("Play in {language}", language=language_name(own.code))
    start_over = [
        START_OVER.button(_("Start over from {word}", word=text.word(turn.guess)), token)
        for turn in outcome.stand_alone[:1]
    ]
    keyboard = text.keyboard(
        [SWITCH_LANGUAGE.button(play_in, token, own.code)] if own and play_in else [],
        *text.in_rows(offers, 3 if is_spelling else 1),
        [USE_ANYWAY.button(_("Use it anyway"), token)] if mistake.may_be_overruled else [],
        [] if is_spelling else [NEW_BOARD.button(_("New board"), board.id, board.revision)],
        [] if is_spelling else start_over,
    )
    if flaw is Flaw.UNLIKELY:
        doubt = _(
            "Only unlikely words fit, so a tile may be wrong. Is one of these what you meant?"
        )
        return Screen(several.about(mistake.board, doubt), keyboard)
    verdict = text.lines(mistake_cause(mistake), _("Your board is as it was."))
    rows = text.rows(mistake.rows, person.high_contrast)
    body = text.paragraphs(rows, verdict, _question(mistake))
    if board.status != "open":  # its result stays
        return Screen(body, keyboard)
    back = [BACK.button(_("‹ Back"), board.id, board.revision)] if board.turns else []
    return Screen(body, text.keyboard(*keyboard, back), subject=subject(board.id))


def in_group(person: Person, mistake: Mistake, me: Identity) -> Screen:
    """A button's label is public, so the corrections wait in the private chat."""
    mend = Button(_("Correct it in private"), url=links.start_link(me, f"{MEND_LINK}-rows"))
    verdict = _(
        "{name}, that can't be right, so your board is as it was.", name=text.name(person.name)
    )
    return Screen(text.lines(verdict, text.spoiler(mistake_cause(mistake))), text.keyboard([mend]))


def which_day(person: Person, old: Board, outcome: Outcome, *, with_letters: bool) -> Screen:
    question = _("That fits the board you left unfinished. Is it the same game, or a new day's?")
    carry_on = CARRY_ON.button(_("Carry on the old one"), old.id, outcome.board.id)
    return Screen(
        text.paragraphs(with_title(old, person) if with_letters else None, question),
        text.keyboard([carry_on], [START_OVER.button(_("It's a new puzzle"), outcome.token)]),
        subject=subject(outcome.board.id),
    )


def _question(mistake: Mistake) -> str:
    if mistake.flaw is Flaw.SENT_AGAIN:
        return _("Is this a correction, or another game?")
    if mistake.flaw is Flaw.UNKNOWN_GUESS:
        check = _("Check its spelling and send it again.")
        return _("Did you mean one of these?") if mistake.offers else check
    again = _("Send the row again, like {example}.", example=text.example_row())
    return _("Is one of these what you meant?") if mistake.offers else again


def _label(person: Person, mistake: Mistake, offer: Offer) -> str:
    if mistake.flaw is Flaw.UNKNOWN_GUESS:
        return text.word(offer.row.guess)
    if mistake.flaw is Flaw.SENT_AGAIN and len(offer.turns[offer.index].hints) > 1:
        return _("Use the new colours")
    return text.row(offer.row, person.high_contrast)
