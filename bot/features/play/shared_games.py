"""`/play` in a group: one board for everyone, in each topic."""

from datetime import timedelta

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where, Who
from bot.features.arguments import one_word
from bot.features.groups import discretion
from bot.features.play import games
from bot.replies import Reply
from bot.store.games import Game, open_game
from bot.views import game as view
from bot.views import shared_game

TURNS_RUNNING = 2
STILL_PLAYING = timedelta(minutes=10)
"""After this long without a guess a player is taken to have left, so no game is stuck on them."""
ABANDONED = timedelta(days=1)

feature = Feature()


@feature.command("play", "Start a game for everyone here", Section.GAMES, where=Where.GROUP)
async def play(context: Context) -> list[Reply]:
    _check_allowed(context)
    options = games.read_options(context.text, hard=False)
    game = await open_game(context.work, context.chat.id, context.chat.topic)
    if game and context.now - game.touched_at < ABANDONED:
        return await _show(context, game, shared_game.UNDER_WAY)
    if game:
        game.status = "lost"
    return await _show(context, games.start(context, options), shared_game.begun(context.person))


@feature.command("guess", "Guess a word in the shared game", Section.GAMES, where=Where.GROUP)
async def guess(context: Context) -> list[Reply]:
    try:
        _check_allowed(context)
        game = await _open(context)
    except Refusal as refusal:
        if not context.text.strip():
            raise
        # With no game to play it in, the word may well be today's answer.
        return await discretion.cover(context, [discretion.refuse(context, refusal)], True)
    return await take_turn(context, game, one_word(context.text, "/guess crane"))


async def take_turn(context: Context, game: Game, word: str) -> list[Reply]:
    player = context.person
    again = game.last_player_id == player.id
    if again and game.turns_running >= TURNS_RUNNING and _others_are_playing(context, game):
        raise Refusal(shared_game.wait_your_turn(TURNS_RUNNING), public=True)
    games.check_guess(game, word)
    if not again:
        game.other_played_at = game.touched_at if game.guesses else None
    game.turns_running = game.turns_running + 1 if again else 1
    game.last_player_id = player.id
    game.touched_at = context.now
    games.take_turn(game, word)
    return await _show(context, game, shared_game.after_turn(game, player))


@feature.command("giveup", "End the shared game", Section.GAMES, where=Where.GROUP, who=Who.ANYONE)
async def give_up(context: Context) -> list[Reply]:
    game = await _open(context)
    if game.starter_id != context.person.id and not await context.is_admin():
        raise Refusal(shared_game.STARTER_OR_ADMIN, public=True)
    game.status = "lost"
    return await _show(context, game, view.answer_was(game))


def _others_are_playing(context: Context, game: Game) -> bool:
    return game.other_played_at is not None and context.now - game.other_played_at < STILL_PLAYING


def _check_allowed(context: Context) -> None:
    if not context.this_group.games:
        raise Refusal(shared_game.GAMES_OFF, public=True)


async def _open(context: Context) -> Game:
    game = await open_game(context.work, context.chat.id, context.chat.topic)
    if game is None:
        raise Refusal(view.NO_GAME, public=True)
    return game


async def _show(context: Context, game: Game, news: str) -> list[Reply]:
    screen = shared_game.board(game, context.person.high_contrast, news)
    return [context.send(await games.pictured(context, game, screen))]
