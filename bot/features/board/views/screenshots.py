"""A picture that can't be fetched, or whose reading is doubtful."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.messenger import DownloadError, Identity
from bot.chat.replies import Button, Screen
from bot.chat.widgets import links, text
from bot.locales import _
from bot.reading.board_rows import shared_rows
from bot.store.people import Person
from solver import Row

CONFIRM = Action("seen", int)
REJECT = Action("unseen", int)
CHECK_LINK = "picture"


def question(person: Person, token: int, rows: Sequence[Row]) -> Screen:
    return Screen(
        text.paragraphs(
            _("I'm not sure of that picture. Is this right?"), text.rows(rows, person.high_contrast)
        ),
        text.keyboard([CONFIRM.button(_("Yes"), token), REJECT.button(_("No"), token)]),
    )


def in_group(person: Person, me: Identity, link: str = CHECK_LINK) -> Screen:
    check = Button(_("Check it in private"), url=links.start_link(me, f"{link}-rows"))
    body = _(
        "{name}, I'm not sure of that picture, so your board is as it was.",
        name=text.name(person.name),
    )
    return Screen(body, ((check,),))


def confirmed() -> Screen:
    return Screen(_("Thanks for checking the picture."))


def rejected(boards: Sequence[Sequence[Row]]) -> Screen:
    rows = shared_rows(boards)
    typed = "\n".join(" ".join([text.word(guess).lower(), *hints]) for guess, hints in rows)
    return Screen(
        _(
            "Your board is as it was. Send a clearer screenshot, "
            "or tap these rows to copy them, then correct and send them:\n\n"
            "<code>{rows}</code>\n\n(g green, y yellow, . grey)",
            rows=typed,
        )
    )


def nothing_to_check() -> str:
    return _("No picture of yours is waiting to be checked. Send me one here.")


def not_downloaded(error: DownloadError) -> str:
    if error.limit is None:
        return _("I couldn't get that file from Telegram. Send it again.")
    return _("That file is too big: I read up to {size} MB.", size=f"{error.limit / 2**20:.3g}")
