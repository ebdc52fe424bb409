"""Rows on their way to a set: mistakes, taps and doubtful pictures."""

from bot.chat.actions import Action
from bot.chat.errors import ErrorReply
from bot.chat.messenger import Identity
from bot.chat.replies import Button, Screen
from bot.chat.widgets import links, problems, several, text
from bot.features.board.views.taps import COLOURS, tiles
from bot.locales import _, ngettext
from bot.reading.screenshot import Screenshot
from bot.services.board_sets import reasons
from bot.services.board_sets.mistakes import Fault, Mistake
from bot.services.board_sets.saving import Outcome
from bot.services.board_sets.taps import Tapping
from bot.store.people import Person

CORRECT = Action("setfix", int, int)
USE_ANYWAY = Action("setanyway", int)
START_OVER = Action("setover", int)
TAP = Action("settap", int, int, int, COLOURS)
TURN_TO = Action("setturn", int, int)
DONE = Action("setdone", int)
CONFIRM = Action("setseen", int)
REJECT = Action("setunseen", int)
MEND_LINK, CHECK_LINK = "mendboards", "checkboards"


def mistake(person: Person, outcome: Outcome, found: Mistake) -> Screen:
    token, is_spelling = outcome.token, found.fault is Fault.UNKNOWN_GUESS
    offers = [
        CORRECT.button(
            text.word(row.guess) if is_spelling else text.row(row, person.high_contrast), token, at
        )
        for at, row in enumerate(offer.row for offer in found.offers)
    ]
    if found.fault is Fault.UNLIKELY:
        doubt = _(
            "Only unlikely words fit, so a tile may be wrong. Is one of these what you meant?"
        )
        return Screen(several.about(found.board, doubt), text.in_rows(offers, 1))
    ask = _("Is one of these what you meant?") if offers else _("Correct it and send it again.")
    start_over = [
        START_OVER.button(_("Start over from {word}", word=text.word(turn.guess)), token)
        for turn in outcome.stand_alone[:1]
    ]
    return Screen(
        text.paragraphs(
            None if is_spelling else text.rows(found.rows, person.high_contrast),
            text.lines(_cause(found), _("Your boards are as they were.")),
            ask,
        ),
        text.keyboard(
            *text.in_rows(offers, 3 if is_spelling else 1),
            [] if found.clash else [USE_ANYWAY.button(_("Use it anyway"), token)],
            start_over,
        ),
    )


def mistake_in_group(person: Person, me: Identity) -> Screen:
    mend = Button(_("Correct it in private"), url=links.start_link(me, f"{MEND_LINK}-rows"))
    body = _(
        "{name}, that can't be right, so your board is as it was.", name=text.name(person.name)
    )
    return Screen(body, ((mend,),))


def refusal(reason: reasons.Reason) -> ErrorReply:
    match reason:
        case reasons.WrongHintCount(guess, given, open_boards):
            cause = ngettext(
                "{word} needs {count} hint, for board {boards}, but has {given}.",
                "{word} needs {count} hints, for boards {boards}, but has {given}.",
                len(open_boards),
                word=text.word(guess),
                boards=", ".join(str(board + 1) for board in open_boards),
                given=given,
            )
            example = " ".join([guess, *["." * len(guess)] * len(open_boards)])
            remedy = _(
                "Like this: {example}\n/new starts another game.", example=text.code(example)
            )
            return ErrorReply(text.lines(cause, remedy))
        case reasons.WrongTiles(board, guess, tiles):
            cause = _(
                "{word} has {letters}, but the hint has {tiles}. "
                "Send one for each letter, like {example}.",
                word=text.word(guess),
                letters=text.letter_count(len(guess)),
                tiles=ngettext("{count} tile", "{count} tiles", tiles),
                example=text.example_row(),
            )
            return ErrorReply(several.about(board, cause))
        case reasons.WrongBoardCount(given, most):
            cause = _(
                "The first guess needs a hint for each board, from 2 to {most}, but has {given}.",
                most=most,
                given=given,
            )
            return ErrorReply(cause, public=True)


def grid(person: Person, taps: Tapping, board: int) -> Screen:
    """One board's buttons, under the colours of all."""
    boards, token = list(taps.rows), taps.token
    lines = (
        several.about(each, text.row(row, person.high_contrast)) + " ◀" * (each == board)
        for each, row in taps.rows.items()
    )
    at = boards.index(board)
    back = [TURN_TO.button(f"‹ {several.board_name(n)}", token, n) for n in boards[:at][-1:]]
    on = [TURN_TO.button(f"{several.board_name(n)} ›", token, n) for n in boards[at + 1 : at + 2]]
    ask = _("Tap each letter's colour on <b>board {number}</b>.", number=board + 1)
    return Screen(
        text.paragraphs(text.lines(*lines), ask),
        text.keyboard(
            *tiles(taps.rows[board], person.high_contrast, TAP, token, board),
            back + (on or [DONE.button(_("Done"), token)]),
        ),
    )


def question(person: Person, token: int, picture: Screenshot) -> Screen:
    return Screen(
        text.paragraphs(
            _("I'm not sure of that picture. Is this right?"),
            several.grids(picture.boards, person.high_contrast),
        ),
        text.keyboard([CONFIRM.button(_("Yes"), token), REJECT.button(_("No"), token)]),
    )


def _cause(found: Mistake) -> str:
    if found.fault is Fault.UNKNOWN_GUESS:
        return text.not_listed([found.rows[0].guess])
    if found.clash:
        return several.about(found.board, text.escape(problems.describe(found.clash)))
    return several.about(found.board, _("No word I know fits these colours."))
