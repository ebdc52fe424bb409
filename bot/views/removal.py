"""Choosing a score or a player to remove."""

from collections.abc import Sequence

from bot.replies import Screen
from bot.store.scores import Result
from bot.views import text
from bot.views.actions import Action
from bot.views.paging import Page
from bot.views.scores import out_of_six
from bot.wording import counted

PLAYERS = Action("players", int)
SCORES = Action("scores", int, int)
REMOVE_SCORE = Action("dropscore", int, int)
ASK_REMOVE_PLAYER = Action("askdrop", int)
REMOVE_PLAYER = Action("dropplayer", int, int)


def players(names_and_ids: Sequence[tuple[str, int]], page: Page) -> Screen:
    if not names_and_ids:
        return Screen("There are no scores here to remove.")
    buttons = [
        SCORES.button(text.plain(text.name(name)), person_id, 0)
        for name, person_id in page.of(names_and_ids)
    ]
    paging = text.keyboard(page.buttons(PLAYERS))
    return Screen("Whose scores do you want to change?", text.in_rows(buttons, 2) + paging)


def scores(own: Sequence[Result], page: Page) -> Screen:
    person_id = own[0].person_id
    buttons = [
        REMOVE_SCORE.button(
            f"{each.puzzle:,}: {out_of_six(each.guesses, each.hard)}", person_id, each.puzzle
        )
        for each in page.of(own)
    ]
    rest = text.keyboard(
        page.buttons(SCORES, person_id),
        [ASK_REMOVE_PLAYER.button("Remove the player", person_id), PLAYERS.button("‹ Back", 0)],
    )
    body = f"Tap a score of <b>{text.name(own[0].name)}</b> to remove it."
    return Screen(body, text.in_rows(buttons, 2) + rest)


def confirm(own: Sequence[Result]) -> Screen:
    latest = own[0]
    body = (
        f"Remove <b>{text.name(latest.name)}</b>, with {counted(len(own), 'score')} here? "
        "This can't be undone."
    )
    yes = REMOVE_PLAYER.button("Yes, remove", latest.person_id, latest.puzzle)
    return Screen(body, text.keyboard([yes, SCORES.button("‹ Back", latest.person_id, 0)]))


def score_removed(name: str, puzzle: int) -> str:
    return f"Removed the score of {text.name(name)} for Wordle {puzzle:,}."


def player_removed(name: str) -> str:
    return f"Removed {text.name(name)} from the tables. A new result would start them afresh."
