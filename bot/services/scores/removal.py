"""Taking a score or a player off a group's tables, for good."""

from collections.abc import Sequence

from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.services.scores.roster import Player, roster_of
from bot.store import deletions
from bot.store.results.scores import Result, Score, all_results_of, delete_player, scores_from


async def player_and_results(request: Request, person_id: int) -> tuple[Player, list[Result]]:
    """The newest first, and at least one."""
    player = (await roster_of(request.work, request.chat_id)).get(person_id)
    own = await all_results_of(request.work, request.chat_id, person_id)
    if player is None or not own:
        raise Refusal(Stale.BUTTON)
    own.sort(key=lambda each: (each.game.day_of(each.puzzle), each.game.key), reverse=True)
    return player, own


async def remove_message(request: Request, person_id: int, message_id: int) -> list[Score]:
    scores = await scores_from(request.work, request.chat_id, person_id, message_id)
    if scores:
        await _remove(request, scores)
    return scores


async def remove_score(request: Request, person_id: int, game: str, puzzle: int) -> Score:
    score = await request.work.get(Score, (request.chat_id, game, puzzle, person_id))
    if score is None:
        raise Refusal(Stale.BUTTON)
    await _remove(request, [score])
    return score


async def remove_player(request: Request, person_id: int, latest_puzzle: int) -> Player:
    """Refused if they have played since the admin was asked."""
    player, own = await player_and_results(request, person_id)
    if own[0].puzzle != latest_puzzle:
        raise Refusal(Stale.BUTTON)
    delete_player(request.work, request.chat_id, person_id)
    subjects = [(person_id, chat_id) for chat_id in request.this_group.ids]
    await deletions.record(request.work, subjects, request.now)
    return player


async def _remove(request: Request, scores: Sequence[Score]) -> None:
    for score in scores:
        request.work.delete(score)
    ids = request.this_group.ids
    subjects = [(s.person_id, chat_id, s.game, s.puzzle) for s in scores for chat_id in ids]
    await deletions.record(request.work, subjects, request.now)
