"""What a group may see of someone's board: its colours, and never a letter."""

from bot.chat.actions import Action
from bot.chat.errors import ErrorReply
from bot.chat.messenger import Identity
from bot.chat.replies import Screen
from bot.chat.widgets import clues, ladder, text
from bot.chat.widgets.links import enter_rows_privately, open_privately
from bot.locales import _
from bot.store.boards import Board
from bot.store.people import Person

REVEAL = Action("reveal", int, int, [step.field for step in clues.LABELS])


def offer(person: Person, board: Board, me: Identity, *, warn_of_mark: bool) -> Screen:
    if not board.turns:
        return no_board(person, me)
    name = text.name(person.name)
    grid = text.grid((row.hint for row in board.rows), person.high_contrast)
    if board.status != "open":
        if board.status == "won":
            outcome = _("<b>{name}</b> solved it in {guesses}.", name=name, guesses=board.turns)
        else:
            outcome = _("<b>{name}</b> is out of guesses.", name=name)
        review = open_privately(me, _("Review in private"), "review")
        return Screen(text.lines(outcome, grid), text.keyboard([review]))
    body = text.paragraphs(
        text.lines(_("<b>{name}</b>, tap for help that only you can see.", name=name), grid),
        ladder.help_mark_notice() if warn_of_mark else None,
    )
    count, shape, letter, place, word = (
        REVEAL.button(_(label), person.id, board.id, step.field)
        for step, label in clues.LABELS.items()
    )
    carry_on = open_privately(me, _("Carry on in private"), "next")
    return Screen(body, text.keyboard([count], [shape, letter], [place, word], [carry_on]))


def no_board(person: Person, me: Identity) -> Screen:
    body = _(
        "<b>{name}</b>, send me your rows in private, where they spoil nothing.",
        name=text.name(person.name),
    )
    return Screen(body, enter_rows_privately(me))


def hints_off(me: Identity) -> ErrorReply:
    body = _("The admins have turned hints off here. I can help in private.")
    return ErrorReply(body, enter_rows_privately(me), public=True)


def no_row(me: Identity) -> ErrorReply:
    body = _("I see no colours there. Send /hint alone, or enter your rows in private.")
    return ErrorReply(body, enter_rows_privately(me), public=True)


def not_yours() -> str:
    return _("These buttons are for the person who asked. Send /hint to get your own.")


def board_over() -> str:
    return _("That board is over. Send /hint for your current one.")
