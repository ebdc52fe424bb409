"""`/remove`: admins take a score, or a player, off the tables."""

from bot.chat.context import Context
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply, Screen
from bot.chat.widgets import text
from bot.chat.widgets.paging import Page
from bot.features.scores.views import removal as view
from bot.locales import N_
from bot.services.refusal import Refusal, Stale
from bot.store.scores import Result, Score, delete_player, results_in, scores_from
from bot.store.totals import players_in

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
            for score in scores:
                context.work.delete(score)
            removed = (view.score_removed(sender.name, score.puzzle) for score in scores)
            return [context.send(text.lines(*removed))]
    return await list_players(context, 0)


@feature.button(view.PLAYERS, where=Where.GROUP, who=Who.ADMIN)
async def list_players(context: Context, page_number: int) -> list[Reply]:
    players = await players_in(context.work, context.chat.id)
    page = Page.nearest(page_number, _PLAYERS_A_PAGE, len(players))
    return [context.show(view.players(players, page))]


@feature.button(view.SCORES, where=Where.GROUP, who=Who.ADMIN)
async def list_scores(context: Context, person_id: int, page_number: int) -> list[Reply]:
    own = await _results_of(context, person_id)
    return [context.show(view.scores(own, Page.nearest(page_number, _SCORES_A_PAGE, len(own))))]


@feature.button(view.REMOVE_SCORE, where=Where.GROUP, who=Who.ADMIN)
async def remove_score(context: Context, person_id: int, puzzle: int) -> list[Reply]:
    own = await _results_of(context, person_id)
    score = await context.work.get(Score, (context.chat.id, "wordle", puzzle, person_id))
    if score is None:
        raise Refusal(Stale.BUTTON)
    context.work.delete(score)
    return [context.show(Screen(view.score_removed(own[0].name, puzzle)))]


@feature.button(view.ASK_REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def ask_remove_player(context: Context, person_id: int) -> list[Reply]:
    return [context.show(view.confirm(await _results_of(context, person_id)))]


@feature.button(view.REMOVE_PLAYER, where=Where.GROUP, who=Who.ADMIN)
async def remove_player(context: Context, person_id: int, latest_puzzle: int) -> list[Reply]:
    own = await _results_of(context, person_id)
    if own[0].puzzle != latest_puzzle:
        raise Refusal(Stale.BUTTON)
    delete_player(context.work, context.chat.id, person_id)
    return [context.show(Screen(view.player_removed(own[0].name)))]


async def _results_of(context: Context, person_id: int) -> list[Result]:
    """The newest first, and at least one."""
    own = await results_in(context.work, context.chat.id, person_id=person_id)
    if not own:
        raise Refusal(Stale.BUTTON)
    return own[::-1]
