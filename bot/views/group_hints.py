"""What a group may see of someone's board: its colours, and never a letter."""

from bot.messenger import Identity
from bot.replies import Keyboard, Screen
from bot.store.boards import Board
from bot.store.people import Person
from bot.views import ladder, text
from bot.views.actions import Action
from bot.views.links import open_privately

REVEAL = Action("reveal", int, int, [step.field for step in ladder.LABELS])

INTRODUCTION = "I keep score of pasted Wordle results, and /hint helps you unseen. /help has more."
HINTS_OFF = "The admins have turned hints off here. I can help in private."
NO_ROW = "I see no colours there. Send /hint alone, or enter your rows in private."
NOT_YOURS = "These buttons are for the person who asked. Send /hint to get your own."
BOARD_OVER = "That board is over. Send /hint for your current one."


def offer(person: Person, board: Board, me: Identity, *, warn_of_mark: bool) -> Screen:
    if not board.turns:
        return no_board(person, me)
    who = f"<b>{text.name(person.name)}</b>"
    grid = text.grid((row.hint for row in board.rows), person.high_contrast)
    if board.status != "open":
        outcome = f"solved it in {board.turns}" if board.status == "won" else "is out of guesses"
        review = open_privately(me, "Review in private", "review")
        return Screen(text.lines(f"{who} {outcome}.", grid), text.keyboard([review]))
    body = text.paragraphs(
        text.lines(f"{who}, tap for help that only you can see.", grid),
        ladder.HELP_MARK_NOTICE if warn_of_mark else None,
    )
    count, letter, word = (
        REVEAL.button(label, person.id, board.id, step.field)
        for step, label in ladder.LABELS.items()
    )
    carry_on = open_privately(me, "Carry on in private", "next")
    return Screen(body, text.keyboard([count], [letter, word], [carry_on]))


def no_board(person: Person, me: Identity) -> Screen:
    body = (
        f"<b>{text.name(person.name)}</b>, send me your rows in private, where they spoil nothing."
    )
    return Screen(body, privately(me))


def private_route(me: Identity) -> Screen:
    body = (
        "Letters typed here can spoil the puzzle for others. "
        "Send them to me in private, then use /hint alone here."
    )
    return Screen(body, privately(me))


def privately(me: Identity) -> Keyboard:
    return text.keyboard([open_privately(me, "Enter rows in private", "next")])
