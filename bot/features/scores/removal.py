"""`/remove`: admins take a score, or a player, off the tables."""

from bot.chat.context import Context
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply, Screen
from bot.chat.widgets import text
from bot.chat.widgets.paging import Page
from bot.features.scores.views import removal as view
from bot.games.daily_game import GAMES, WORDLE
from bot.locales import N_
from bot.services.scores import removal
from bot.services.scores.roster import roster_of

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
    replied_to = context.message and context.message.reply_to
    if replied_to and (
        scores := await removal.remove_message(context, replied_to.sender.id, replied_to.id)
    ):
        player, _results = await removal.player_and_results(context, replied_to.sender.id)
        removed = (view.score_removed(player, GAMES[each.game], each.puzzle) for each in scores)
        return [context.send(text.lines(*removed))]
    return await list_players(context, 0)


@feature.button(view.PLAYERS, where=Where.GROUP, who=Who.ADMIN)
async def list_players(context: Context, page_number: int) -> list[Reply]:
    players = list((await roster_of(context.work, context.chat.id)).values())
    page = Page.nearest(page_number, _PLAYERS_A_PAGE, len(players))
    return [context.show(view.choose_player(players, page))]


@feature.button(view.SCORES, where=Where.GROUP, who=Who.ADMIN)
async def list_scores(context: Context, person_id: int, page_number: int) -> list[Reply]:
    player, own = await removal.player_and_results(context, person_id)
    page = Page.nearest(page_number, _SCORES_A_PAGE, len(own))
    return [context.show(view.scores(player, own, page))]


@feature.button(view.REMOVE_SCORE, where=Where.GROUP, who=Who.ADMIN)
@feature.button(view.REMOVE_WORDLE_SCORE, where=Where.GROUP, who=Who.ADMIN)
async def remove_score(
    context: Context, person_id: int, puzzle: int, key: str = WORDLE.key
) -> list[Reply]:
    player, _results = await removal.player_and_results(context, person_id)
    await removal.remove_score(context, person_id, key, puzzle)
    return [context.show(Screen(view.score_removed(player, GAMES[key], puzzle)))]


@feature.button(view.ASK_REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def ask_remove_player(context: Context, person_id: int) -> list[Reply]:
    player, own = await removal.player_and_results(context, person_id)
    return [context.show(view.confirm(player, own))]


@feature.button(view.REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def remove_player(context: Context, person_id: int, latest_puzzle: int) -> list[Reply]:
    player = await removal.remove_player(context, person_id, latest_puzzle)
    return [context.show(Screen(view.player_removed(player)))]
