"""`/remove`: admins take a score, or a player, off the tables."""

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.paging import Page
from bot.games.daily_game import GAMES, WORDLE
from bot.locales import N_, _, ngettext
from bot.locales.formats import labelled
from bot.messages.replies import Button, Reply, Screen
from bot.services.scores import removal
from bot.services.scores.roster import roster_of
from bot.store.results.scores import Result, Score

PLAYERS = Action("players", int)
SCORES = Action("scores", int, int)
REMOVE_SCORE = Action("dropresult", int, int, GAMES)
ASK_REMOVE_PLAYER = Action("askdrop", int)
REMOVE_PLAYER = Action("dropplayer", int, int)
_PLAYERS_A_PAGE = 12
_SCORES_A_PAGE = 6

feature = Feature()


@feature.command(
    "remove",
    N_("For admins: take out a score or a player"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ADMIN,
)
async def remove(context: Context) -> list[Reply]:
    """As a reply to a result it removes that one; otherwise it asks whose."""
    replied = context.message and context.message.reply_to
    if replied and (scores := await removal.remove_message(context, replied.sender.id, replied.id)):
        return await _say_removed(context, scores)
    return await list_players(context, 0)


@feature.button(PLAYERS, where=Where.GROUP, who=Who.ADMIN)
async def list_players(context: Context, page_number: int) -> list[Reply]:
    everyone = list((await roster_of(context.work, context.chat.id)).values())
    if not everyone:
        return [context.show(Screen(_("There are no scores here to remove.")))]
    page = Page.nearest(page_number, _PLAYERS_A_PAGE, len(everyone))
    buttons = [SCORES.button(text.plain(players.name(p)), p.id, 0) for p in page.of(everyone)]
    keyboard = text.in_rows(buttons, 2) + text.keyboard(page.buttons(PLAYERS))
    return [context.show(Screen(_("Whose scores do you want to change?"), keyboard))]


@feature.button(SCORES, where=Where.GROUP, who=Who.ADMIN)
async def list_scores(context: Context, person_id: int, page_number: int) -> list[Reply]:
    player, own = await removal.player_and_results(context, person_id)
    page = Page.nearest(page_number, _SCORES_A_PAGE, len(own))
    only_wordle = all(each.game is WORDLE for each in own)

    def button(score: Result) -> Button:
        puzzle = (puzzles.label if only_wordle else puzzles.title)(score.game, score.puzzle)
        label = labelled(puzzle, puzzles.result(score.game, score.guesses, score.hard))
        return REMOVE_SCORE.button(label, person_id, score.puzzle, score.game.key)

    buttons = text.in_rows([button(each) for each in page.of(own)], 2 if only_wordle else 1)
    remove = ASK_REMOVE_PLAYER.button(_("Remove the player"), person_id)
    rest = text.keyboard(page.buttons(SCORES, person_id), [remove, PLAYERS.button(_("‹ Back"), 0)])
    body = _("Tap a score of <b>{name}</b> to remove it.", name=players.name(player))
    return [context.show(Screen(body, buttons + rest))]


@feature.button(REMOVE_SCORE, where=Where.GROUP, who=Who.ADMIN)
async def remove_score(context: Context, person_id: int, puzzle: int, key: str) -> list[Reply]:
    return await _say_removed(
        context, [await removal.remove_score(context, person_id, key, puzzle)]
    )


@feature.button(ASK_REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def ask_remove_player(context: Context, person_id: int) -> list[Reply]:
    player, own = await removal.player_and_results(context, person_id)
    body = ngettext(
        "Remove <b>{name}</b>, with {count} score here? This can't be undone.",
        "Remove <b>{name}</b>, with {count} scores here? This can't be undone.",
        len(own),
        name=players.name(player),
    )
    yes = REMOVE_PLAYER.button(_("Yes, remove"), person_id, own[0].puzzle)
    keyboard = text.keyboard([yes, SCORES.button(_("‹ Back"), person_id, 0)])
    return [context.show(Screen(body, keyboard))]


@feature.button(REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def remove_player(context: Context, person_id: int, latest_puzzle: int) -> list[Reply]:
    name = players.name(await removal.remove_player(context, person_id, latest_puzzle))
    done = _("Removed {name} from the tables. A new result would start them afresh.", name=name)
    return [context.show(Screen(done))]


async def _say_removed(context: Context, scores: list[Score]) -> list[Reply]:
    name = players.name((await roster_of(context.work, context.chat.id))[scores[0].person_id])
    titles = (puzzles.title(GAMES[each.game], each.puzzle) for each in scores)
    done = (_("Removed the score of {name} for {puzzle}.", name=name, puzzle=t) for t in titles)
    return [context.show(Screen(text.lines(*done)))]
