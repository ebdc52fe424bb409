"""A doubtful reading of a picture."""

from collections.abc import Sequence

from bot.messenger import Identity
from bot.replies import Button, Screen
from bot.store.people import Person
from bot.views import links, text
from bot.views.actions import Action
from solver import Row

CONFIRM = Action("seen", int)
REJECT = Action("unseen", int)
CHECK_LINK = "picture"

NOTHING_TO_CHECK = "No picture of yours is waiting to be checked. Send me one here."


def question(person: Person, token: int, rows: Sequence[Row]) -> Screen:
    return Screen(
        text.paragraphs(
            "I'm not sure of that picture. Is this right?", text.rows(rows, person.high_contrast)
        ),
        text.keyboard([CONFIRM.button("Yes", token), REJECT.button("No", token)]),
    )


def in_group(person: Person, me: Identity) -> Screen:
    check = Button("Check it in private", url=links.start_link(me, f"{CHECK_LINK}-rows"))
    body = f"{text.name(person.name)}, I'm not sure of that picture, so your board is as it was."
    return Screen(body, ((check,),))


def confirmed() -> Screen:
    return Screen("Thanks for checking the picture.")


def rejected(rows: Sequence[Row]) -> Screen:
    typed = "\n".join(f"{text.word(row.guess).lower()} {row.hint}" for row in rows)
    return Screen(
        text.paragraphs(
            "Your board is as it was. Send a clearer screenshot, "
            "or tap these rows to copy them, then correct and send them:",
            f"<code>{typed}</code>",
            "(g green, y yellow, . grey)",
        )
    )
