"""`/remove`: admins take a score, or a player, off the tables."""

from bot.chat.context import Context
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply, Screen
from bot.chat.widgets import text
from bot.chat.widgets.paging import Page
from bot.features.scores.views import removal as view
from bot.games.daily_game import GAMES, WORDLE
from bot.locales import N_
from bot.services.refusal import Refusal, Stale
from bot.services.scores.roster import Player, roster_of
from bot.store.results.scores import Result, Score, all_results_of, delete_player, scores_from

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
    if replied_to:
        sender = replied_to.sender
        if scores := await scores_from(context.work, context.chat.id, sender.id, replied_to.id):
            player = await _player(context, sender.id)
            for score in scores:
                context.work.delete(score)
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
    player, own = await _player(context, person_id), await _results_of(context, person_id)
    page = Page.nearest(page_number, _SCORES_A_PAGE, len(own))
    return [context.show(view.scores(player, own, page))]


@feature.button(view.REMOVE_SCORE, where=Where.GROUP, who=Who.ADMIN)
@feature.button(view.REMOVE_WORDLE_SCORE, where=Where.GROUP, who=Who.ADMIN)
async def remove_score(
    context: Context, person_id: int, puzzle: int, key: str = WORDLE.key
) -> list[Reply]:
    player = await _player(context, person_id)
    score = await context.work.get(Score, (context.chat.id, key, puzzle, person_id))
    if score is None:
        raise Refusal(Stale.BUTTON)
    context.work.delete(score)
    return [context.show(Screen(view.score_removed(player, GAMES[key], puzzle)))]


@feature.button(view.ASK_REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def ask_remove_player(context: Context, person_id: int) -> list[Reply]:
    player, own = await _player(context, person_id), await _results_of(context, person_id)
    return [context.show(view.confirm(player, own))]


@feature.button(view.REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def remove_player(context: Context, person_id: int, latest_puzzle: int) -> list[Reply]:
    player, own = await _player(context, person_id), await _results_of(context, person_id)
    if own[0].puzzle != latest_puzzle:
        raise Refusal(Stale.BUTTON)
    delete_player(context.work, context.chat.id, person_id)
    return [context.show(Screen(view.player_removed(player)))]


async def _player(context: Context, person_id: int) -> Player:
    player = (await roster_of(context.work, context.chat.id)).get(person_id)
    if player is None:
        raise Refusal(Stale.BUTTON)
    return player


async def _results_of(context: Context, person_id: int) -> list[Result]:
    """The newest first, and at least one."""
    own = await all_results_of(context.work, context.chat.id, person_id)
    if not own:
        raise Refusal(Stale.BUTTON)
    return sorted(
        own, key=lambda each: (each.game.day_of(each.puzzle), each.game.key), reverse=True
    )
