"""`/hint` in a group: help that only the asker can read."""

from dataclasses import replace

from bot.chat.actions import Action
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.spoilers import LONGEST_ALERT, alert
from bot.chat.widgets import clues, text
from bot.chat.widgets.advice import count_sentence, suggestion
from bot.chat.widgets.board import OWN_HINT, SHARED_HINT
from bot.chat.widgets.links import enter_rows_privately
from bot.chat.widgets.puzzles import HELP_MARK
from bot.features.board import advice, entering, screenshots
from bot.features.board.views import advice as view
from bot.games.daily_game import WORDLE
from bot.games.zones import local_date
from bot.locales import N_, _
from bot.messages.replies import Reply, Screen, Toast
from bot.reading.text import Problem
from bot.services.boards import helping, selection
from bot.services.clues import Step, Topic, on_board
from bot.services.clues.on_board import Misfit
from bot.services.play import games
from bot.services.refusal import Refusal
from bot.store.boards import Board
from words.language import ENGLISH

DAYS_CLUE = Action("daysclue", int, clues.TOPIC_FIELDS)
DAYS_ANSWER = Action("daysanswer", int)

_TOPICS = {
    Topic.VOWELS: N_("Vowels"),
    Topic.REPEATS: N_("A repeated letter?"),
    Topic.LETTER: N_("One of its letters"),
    Topic.FIRST: N_("First letter"),
    Topic.LAST: N_("Last letter"),
    Topic.NEXT: N_("Another clue"),
}

feature = Feature()


@feature.command(
    "hint",
    N_("A hint for the shared game, or for your board"),
    Section.ADVICE,
    where=Where.GROUP,
    takes_letters=True,
    follows_edits=True,
    listed=Listed.IN_MENU,
)
async def hint(context: Context) -> list[Reply]:
    _check_allowed(context)
    if context.has_picture:
        return await screenshots.enter_picture(context)
    if context.text.strip():
        return await _enter(context)
    if await games.shared_under_way(context):
        return await catalogue().press(context, SHARED_HINT)
    return await offer(context)


@feature.button(OWN_HINT, where=Where.GROUP)
async def offer(context: Context) -> list[Reply]:
    _check_allowed(context)
    if (board := await selection.current(context)) and board.turns:
        return await advice.present_today(context)
    today = local_date(context.now, context.this_group.zone or context.person.zone)
    if context.variant.language != ENGLISH:
        return [context.send(view.no_board(context.person, context.me))]
    if not await on_board.has_word(context, today):
        screen = Screen(_no_word(), enter_rows_privately(context.me))
    else:
        screen = _clues_of_the_day(context, WORDLE.puzzle_on(today))
    return [context.send(replace(screen, subject=f"clues {context.topic}"))]


@feature.button(DAYS_CLUE, where=Where.GROUP)
async def days_clue(context: Context, puzzle: int, topic: str) -> list[Reply]:
    board = await _pressers_board(context, puzzle)
    return [await _clue_alert(context, board, Topic(topic))]


@feature.button(DAYS_ANSWER, where=Where.GROUP)
async def days_answer(context: Context, puzzle: int) -> list[Reply]:
    board = await _pressers_board(context, puzzle)
    if isinstance(await on_board.ask(context, board, None), Misfit):
        return [await _clue_alert(context, board, Topic.NEXT)]
    return [alert(clues.the_answer(*await on_board.reveal(context, board)))]


async def overheard(context: Context) -> list[Reply]:
    """Rows that weren't addressed to the bot. With hints off, they are ignored."""
    return await _enter(context) if context.this_group.hints else []


@feature.button(view.REVEAL, where=Where.GROUP)
async def reveal(context: Context, person_id: int, board_id: int, step: str) -> list[Reply]:
    """On the board as it is now, so one message serves however many rows follow in private."""
    _check_allowed(context)
    if person_id != context.person.id:
        raise ErrorReply(
            _("These buttons are for the person who asked. Send /hint to get your own.")
        )
    board = next((each for each in await selection.in_reach(context) if each.id == board_id), None)
    if board is None or board.status != "open":
        raise ErrorReply(_("That board is over. Send /hint for your current one."))
    if Step.read(step) is Step.CLUE:
        return [await _clue_alert(context, board, Topic.NEXT)]
    shown = await helping.show(context, board, Step.read(step))
    position, advised = shown.boards.positions[0], shown.advice
    return [alert(suggestion(position, advised) if advised else count_sentence(position))]


def _clues_of_the_day(context: Context, puzzle: int) -> Screen:
    """The same whatever the word is."""
    marked = _("A clue marks your result {mark} in this group's scores.", mark=HELP_MARK)
    body = text.lines(
        f"<b>{clues.puzzle_name(puzzle)}</b>",
        _("Anyone can tap for a clue. Only you will see yours."),
        f"<i>{marked}</i>" if context.this_group.help_marks else None,
    )
    buttons = [DAYS_CLUE.button(_(label), puzzle, topic) for topic, label in _TOPICS.items()]
    answer = DAYS_ANSWER.button(_("Reveal the answer"), puzzle)
    return Screen(body, text.keyboard(*text.in_rows(buttons, 2), [answer]))


async def _pressers_board(context: Context, puzzle: int) -> Board:
    """For their own day, which may not be the group's."""
    _check_allowed(context)
    days = context.today, local_date(context.now, context.this_group.zone)
    if puzzle not in map(WORDLE.puzzle_on, days):
        raise ErrorReply(_("Those are the clues of another day. Send /hint for today's."))
    board = await on_board.for_todays_puzzle(context)
    if not board.turns and not await on_board.has_word(context, board.day):
        raise ErrorReply(_no_word())
    return board


async def _clue_alert(context: Context, board: Board, topic: Topic) -> Toast:
    """The clue, and as many of the earlier ones as an alert has room for."""
    given = await on_board.ask(context, board, topic)
    if isinstance(given, Misfit):
        remedy = _("Send me /hint in private to sort it out.")
        return alert(text.sentences(clues.misfit(given.puzzle, given.guess), remedy))
    why_not = clues.no_answer(given, topic, is_known=given.puzzle is not None)
    told = text.lines(clues.heading(given), clues.tip(given.answer) if given.answer else why_not)
    earlier = clues.earlier(given)
    while earlier and text.length(text.paragraphs(told, text.lines(*earlier))) > LONGEST_ALERT:
        del earlier[0]
    return alert(text.paragraphs(told, text.lines(*earlier)))


def _no_word() -> str:
    return _(
        "I don't have today's word, so I need your rows. "
        "Send them to me in private, where they spoil nothing."
    )


async def _enter(context: Context) -> list[Reply]:
    reading = context.read()
    if (replies := await entering.enter_text(context, reading)) is not None:
        return replies
    if isinstance(reading, Problem):
        raise Refusal(reading)
    body = _("I see no colours there. Send /hint alone, or enter your rows in private.")
    raise ErrorReply(body, enter_rows_privately(context.me), public=True)


def _check_allowed(context: Context) -> None:
    if not context.this_group.hints:
        body = _("The admins have turned hints off here. I can help in private.")
        raise ErrorReply(body, enter_rows_privately(context.me), public=True)
