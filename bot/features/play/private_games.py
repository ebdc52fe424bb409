"""`/play` in a private chat."""

from collections.abc import Sequence
from datetime import timedelta

from bot.context import Context, Refusal
from bot.declarations import Feature, Section
from bot.features.advice import advising, boards
from bot.features.arguments import one_word
from bot.features.play import games
from bot.replies import Reply, Screen, Send
from bot.store.games import Challenge, Game, open_game
from bot.store.people import Person
from bot.views import challenge as challenge_view
from bot.views import game as view
from bot.views.errors import STALE_BUTTON
from bot.views.ladder import Step

IDLE = timedelta(hours=1)

feature = Feature()


async def in_use(context: Context) -> Game | None:
    """The open game, unless an open board has been used since."""
    board = await boards.latest(context)
    if not context.person.playing and board and board.status == "open":
        return None
    return await open_game(context.work, context.chat.id, context.chat.topic)


@feature.command("play", "A game against me; try /play hard or /play 6", Section.GAMES)
async def play(context: Context) -> list[Reply]:
    options = games.read_options(context.text, hard=context.person.hard)
    game = await open_game(context.work, context.chat.id, context.chat.topic)
    if game and (game.guesses or game.challenge_token):
        use(context, game)
        screen = view.under_way(game, context.person, options.hard, options.length)
        return [context.send(await games.pictured(context, game, screen))]
    if game:
        context.work.delete(game)
    return await show(context, games.start(context, options))


@feature.button(view.PLAY_AGAIN)
async def play_again(context: Context, rules: str, length: str) -> list[Reply]:
    if game := await open_game(context.work, context.chat.id, context.chat.topic):
        return await show(context, game)
    return await show(context, games.start(context, games.Options(rules == "hard", int(length))))


@feature.button(view.START_OVER)
async def start_over(
    context: Context, game_id: int, turns: int, rules: str, length: str
) -> list[Reply]:
    ending = await _give_up(context, await _pressed(context, game_id, turns))
    options = games.Options(rules == "hard", int(length))
    return ending + await show(context, games.start(context, options))


async def guess(context: Context, game: Game, typed: Sequence[str]) -> list[Reply]:
    """A bare word. It might be meant for something else, so it is taken with care."""
    if len(typed) > 1:
        raise Refusal(view.ONE_AT_A_TIME)
    if context.message and context.message.edited:
        raise Refusal(view.EDITS_DONT_COUNT)
    games.check_guess(game, typed[0])
    if context.now - game.touched_at >= IDLE:
        return [context.send(view.confirm(game, context.person, typed[0]))]
    return await _take_turn(context, game, typed[0])


@feature.command("guess", "Guess a word in our game", Section.GAMES, listed=False)
async def guess_by_command(context: Context) -> list[Reply]:
    game = await _open(context)
    return await _take_turn(context, game, one_word(context.text, "/guess crane"))


@feature.button(view.CONFIRM)
async def confirm(context: Context, game_id: int, turns: int, word: str) -> list[Reply]:
    return await _take_turn(context, await _pressed(context, game_id, turns), word)


async def hint(context: Context, game: Game, step: Step | None = None) -> list[Reply]:
    if step is None:
        step = Step.COUNT if context.person.nudges_only else Step.WORD
    use(context, game)
    position = games.position_of(game)
    advice = await advising.advice_on(context, position)
    game.helped |= bool(game.guesses) and step >= Step.LETTER
    return [context.send(view.hint(game, position, advice, step))]


@feature.button(view.HINT)
async def hint_pressed(context: Context, game_id: int, turns: int) -> list[Reply]:
    return await hint(context, await _pressed(context, game_id, turns))


@feature.button(view.CLIMB)
async def climb(context: Context, game_id: int, turns: int, step: str) -> list[Reply]:
    return await hint(context, await _pressed(context, game_id, turns), Step.read(step))


@feature.command("giveup", "End our game and see the word", Section.GAMES)
async def give_up(context: Context) -> list[Reply]:
    return await _give_up(context, await _open(context))


@feature.button(view.GIVE_UP)
async def give_up_pressed(context: Context, game_id: int, turns: int) -> list[Reply]:
    return await _give_up(context, await _pressed(context, game_id, turns))


def use(context: Context, game: Game) -> None:
    game.touched_at = max(game.touched_at, context.now)
    context.person.playing = game.status == "open"


async def show(context: Context, game: Game) -> list[Reply]:
    use(context, game)
    person = context.person
    if game.status == "open":
        return [context.send(await games.pictured(context, game, view.playing(game, person)))]
    ending = await games.pictured(context, game, view.over(game, person))
    return [context.send(ending), context.send(view.share(game, person))]


async def _take_turn(context: Context, game: Game, word: str) -> list[Reply]:
    games.check_guess(game, word)
    games.take_turn(game, word)
    return await show(context, game) + await _tell_setter(context, game)


async def _give_up(context: Context, game: Game) -> list[Reply]:
    game.status = "lost"
    return await show(context, game) + await _tell_setter(context, game)


async def _tell_setter(context: Context, game: Game) -> list[Reply]:
    if game.status == "open" or game.challenge_token is None:
        return []
    challenge = await context.work.get(Challenge, game.challenge_token)
    setter = await context.work.get(Person, challenge.setter_id) if challenge else None
    if setter is None:
        return []
    return [Send(setter.id, Screen(challenge_view.report(game, context.person, setter)))]


async def _open(context: Context) -> Game:
    game = await open_game(context.work, context.chat.id, context.chat.topic)
    if game is None:
        raise Refusal(view.NO_GAME)
    return game


async def _pressed(context: Context, game_id: int, turns: int) -> Game:
    game = await context.work.get(Game, game_id)
    if game and (game.chat_id, game.status, len(game.guesses)) == (context.chat.id, "open", turns):
        return game
    raise Refusal(STALE_BUTTON)
