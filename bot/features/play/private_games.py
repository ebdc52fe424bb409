"""`/play` in a private chat."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.arguments import one_word
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.widgets.board import NEXT_HINT
from bot.chat.widgets.languages import chosen
from bot.features.play import clues, options, shared_games, view
from bot.games.variant import Variant
from bot.locales import N_, _
from bot.locales.puzzle_language import playing_in
from bot.messages.replies import Reply, Screen
from bot.reading.board_rows import board_count
from bot.services import focus, languages
from bot.services.play import games
from bot.store.games import Game
from words.language import Language

feature = Feature()
feature.explains(games.Reason, view.refusal)


@feature.command(
    "play",
    N_("A game against me; try /play hard, /play 6 or /play x4"),
    Section.GAMES,
    listed=Listed.IN_MENU,
)
async def play(context: Context) -> list[Reply]:
    variant = options.read(context.text, context.person.variant)
    if offered := await languages.to_ask_before(context, variant):
        return [context.send(view.which_words(offered, variant))]
    return await _start(context, variant)


@feature.button(view.PLAY_IN, where=Where.ANYWHERE)
async def play_in(context: Context, rules: str, code: str) -> list[Reply]:
    await languages.answer_offer(context, Language(code))
    language = Language((context.group or context.person).language)
    variant = Variant(language, hard=rules == "hard", boards=board_count(rules) or 1)
    with playing_in(language):
        start = shared_games.start if context.group else _start
        return [context.show(Screen(chosen(language))), *await start(context, variant)]


async def _start(context: Context, variant: Variant) -> list[Reply]:
    game, is_new = await games.start(context, variant)
    if is_new:
        return await show(context, game)
    screen = view.under_way(game, context.person, variant)
    return [context.send(await view.live(context, game, screen))]


@feature.button(view.PLAY_AGAIN)
async def play_again(context: Context, rules: str, length: str) -> list[Reply]:
    game = await games.current(context) or games.create(context, _variant(context, rules, length))
    games.use(context, game)
    return await show(context, game)


@feature.button(view.START_OVER)
async def start_over(
    context: Context, game_id: int, turns: int, rules: str, length: str
) -> list[Reply]:
    ending = await give_up_pressed(context, game_id, turns)
    return ending + await show(context, games.create(context, _variant(context, rules, length)))


async def guess(context: Context, game: Game, typed: Sequence[str]) -> list[Reply]:
    """A bare word. It might be meant for something else, so it is taken with care."""
    if len(typed) > 1:
        raise ErrorReply(_("In our game, send one word at a time. That cost no turn."))
    if context.edited:
        raise ErrorReply(_("An edit isn't a guess in our game. Send the word as a new message."))
    if games.is_idle(context, game):
        games.check_guess(game, typed[0])
        return [context.send(view.confirm(game, context.person, typed[0]))]
    return await _guess(context, game, typed[0])


@feature.command("guess", N_("Guess a word in our game"), Section.GAMES, listed=Listed.NOWHERE)
async def guess_by_command(context: Context) -> list[Reply]:
    game = await games.required(context)
    return await _guess(
        context, game, one_word(context.text, game.variant.language, "/guess crane")
    )


@feature.button(view.CONFIRM, where=Where.ANYWHERE)
async def confirm(context: Context, game_id: int, turns: int, word: str) -> list[Reply]:
    take_turn = shared_games.take_turn if context.group else _guess
    game = await games.at_turn(context, game_id, turns)
    return await take_turn(context, game, word, anyway=True)


@feature.command(
    "hint",
    N_("A hint; send it again for a bigger one"),
    Section.ADVICE,
    follows_edits=True,
    listed=Listed.IN_MENU,
)
async def clue(context: Context) -> list[Reply]:
    """For the game or the board, whichever was used last."""
    if context.text.strip() or (context.message and context.message.attachment):
        return await context.as_plain_message()
    if game := await focus.game_in_use(context):
        return [context.send(await clues.give(context, game))]
    return await catalogue().press(context, NEXT_HINT)


@feature.button(view.CLUE)
async def clue_pressed(context: Context, game_id: int, turns: int) -> list[Reply]:
    return [context.show(await clues.give(context, await games.at_turn(context, game_id, turns)))]


@feature.command("giveup", N_("End our game and see the word"), Section.GAMES)
async def give_up(context: Context) -> list[Reply]:
    return await _give_up(context, await games.required(context))


@feature.button(view.GIVE_UP)
async def give_up_pressed(context: Context, game_id: int, turns: int) -> list[Reply]:
    return await _give_up(context, await games.at_turn(context, game_id, turns))


async def show(context: Context, game: Game, *, in_place: bool = False) -> list[Reply]:
    """It replaces the game's last message. With `in_place`, a tap edits the one that was tapped."""
    person, post = context.person, context.show if in_place else context.send
    if game.status == "open":
        return [post(await view.live(context, game, view.playing(game, person)))]
    ending = await view.live(context, game, view.over(game, person))
    return [post(ending), context.send(view.share(game, games.result(game), person))]


def _variant(context: Context, rules: str, length: str) -> Variant:
    """The button may be from a game in a language that has other lengths."""
    variant = replace(context.variant, hard=rules == "hard", boards=board_count(rules) or 1)
    return replace(variant, length=int(length)) if int(length) in variant.lengths else variant


async def _guess(context: Context, game: Game, word: str, *, anyway: bool = False) -> list[Reply]:
    await games.guess(context, game, word, anyway=anyway)
    return await show(context, game, in_place=True)


async def _give_up(context: Context, game: Game) -> list[Reply]:
    await games.give_up(context, game)
    return await show(context, game, in_place=True)
