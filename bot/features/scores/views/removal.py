"""Choosing a score or a player to remove."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.chat.widgets.paging import Page
from bot.features.scores.views.results import out_of_six
from bot.locales import _, ngettext, number
from bot.store.scores import Result

PLAYERS = Action("players", int)
SCORES = Action("scores", int, int)
REMOVE_SCORE = Action("dropscore", int, int)
ASK_REMOVE_PLAYER = Action("askdrop", int)
REMOVE_PLAYER = Action("dropplayer", int, int)


def players(names_and_ids: Sequence[tuple[str, int]], page: Page) -> Screen:
    if not names_and_ids:
        return Screen(_("There are no scores here to remove."))
    buttons = [
        SCORES.button(text.plain(text.name(name)), person_id, 0)
        for name, person_id in page.of(names_and_ids)
    ]
    paging = text.keyboard(page.buttons(PLAYERS))
    return Screen(_("Whose scores do you want to change?"), text.in_rows(buttons, 2) + paging)


def scores(own: Sequence[Result], page: Page) -> Screen:
    person_id = own[0].person_id
    buttons = [
        REMOVE_SCORE.button(f"{number(each.puzzle)}: {out_of_six(each)}", person_id, each.puzzle)
        for each in page.of(own)
    ]
    remove = ASK_REMOVE_PLAYER.button(_("Remove the player"), person_id)
    rest = text.keyboard(page.buttons(SCORES, person_id), [remove, PLAYERS.button(_("‹ Back"), 0)])
    body = _("Tap a score of <b>{name}</b> to remove it.", name=text.name(own[0].name))
    return Screen(body, text.in_rows(buttons, 2) + rest)


def confirm(own: Sequence[Result]) -> Screen:
    latest = own[0]
    body = ngettext(
        "Remove <b>{name}</b>, with {count} score here? This can't be undone.",
        "Remove <b>{name}</b>, with {count} scores here? This can't be undone.",
        len(own),
        name=text.name(latest.name),
    )
    yes = REMOVE_PLAYER.button(_("Yes, remove"), latest.person_id, latest.puzzle)
    return Screen(body, text.keyboard([yes, SCORES.button(_("‹ Back"), latest.person_id, 0)]))


def score_removed(name: str, puzzle: int) -> str:
    return _(
        "Removed the score of {name} for Wordle {puzzle}.",
        name=text.name(name),
        puzzle=number(puzzle),
    )


def player_removed(name: str) -> str:
    return _(
        "Removed {name} from the tables. A new result would start them afresh.",
        name=text.name(name),
    )
