"""Choosing a score or a player to remove."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Button, Screen
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.paging import Page
from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.locales import _, ngettext
from bot.services.scores.roster import Player
from bot.store.results.scores import Result

PLAYERS = Action("players", int)
SCORES = Action("scores", int, int)
REMOVE_SCORE = Action("dropresult", int, int, GAMES)
REMOVE_WORDLE_SCORE = Action("dropscore", int, int)
"""Sent before there were other games."""
ASK_REMOVE_PLAYER = Action("askdrop", int)
REMOVE_PLAYER = Action("dropplayer", int, int)


def choose_player(everyone: Sequence[Player], page: Page) -> Screen:
    if not everyone:
        return Screen(_("There are no scores here to remove."))
    buttons = [SCORES.button(text.plain(players.name(p)), p.id, 0) for p in page.of(everyone)]
    paging = text.keyboard(page.buttons(PLAYERS))
    return Screen(_("Whose scores do you want to change?"), text.in_rows(buttons, 2) + paging)


def scores(player: Player, own: Sequence[Result], page: Page) -> Screen:
    only_wordle = all(each.game is WORDLE for each in own)

    def button(score: Result) -> Button:
        puzzle = (puzzles.label if only_wordle else puzzles.title)(score.game, score.puzzle)
        label = f"{puzzle}: {puzzles.result(score.game, score.guesses, score.hard)}"
        return REMOVE_SCORE.button(label, player.id, score.puzzle, score.game.key)

    buttons = text.in_rows([button(each) for each in page.of(own)], 2 if only_wordle else 1)
    remove = ASK_REMOVE_PLAYER.button(_("Remove the player"), player.id)
    rest = text.keyboard(page.buttons(SCORES, player.id), [remove, PLAYERS.button(_("‹ Back"), 0)])
    body = _("Tap a score of <b>{name}</b> to remove it.", name=players.name(player))
    return Screen(body, buttons + rest)


def confirm(player: Player, own: Sequence[Result]) -> Screen:
    body = ngettext(
        "Remove <b>{name}</b>, with {count} score here? This can't be undone.",
        "Remove <b>{name}</b>, with {count} scores here? This can't be undone.",
        len(own),
        name=players.name(player),
    )
    yes = REMOVE_PLAYER.button(_("Yes, remove"), player.id, own[0].puzzle)
    return Screen(body, text.keyboard([yes, SCORES.button(_("‹ Back"), player.id, 0)]))


def score_removed(player: Player, game: DailyGame, puzzle: int) -> str:
    return _(
        "Removed the score of {name} for {puzzle}.",
        name=players.name(player),
        puzzle=puzzles.title(game, puzzle),
    )


def player_removed(player: Player) -> str:
    return _(
        "Removed {name} from the tables. A new result would start them afresh.",
        name=players.name(player),
    )
