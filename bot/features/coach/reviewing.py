"""Reviewing a game, and showing as much of the review as the chat may see."""

from dataclasses import replace
from functools import partial

from bot.context import Context, Refusal
from bot.features.advice import boards
from bot.features.coach import subjects
from bot.features.coach.subjects import Subject
from bot.replies import File, Reply, Screen
from bot.store.boards import Board
from bot.store.skills import record_skill
from bot.views import review as view
from bot.views import text
from bot.views.links import open_privately
from bot.views.pictures import review_picture
from solver import IllegalGuessError, Position, Review, Solver, WordlerError, review_game

_LONGEST_CAPTION = 1024


async def review_if_finished(context: Context, board: Board) -> list[Reply]:
    """A review that nobody asked for in words, so a board that can't be rated gets no reply."""
    if board.status == "open":
        return []
    try:
        return await present(context, await subjects.of_board(context, board))
    except Refusal:
        return []


async def review_if_answer(context: Context, word: str) -> list[Reply]:
    """A lost board's review asks for the answer, and a bare word is the natural reply."""
    board = await boards.latest(context)
    if board is None or board.status != "lost" or boards.is_from_earlier_day(context, board):
        return []
    subject = await subjects.of_board(context, board)
    # A share may close a board after one row, which many an opener of the next game fits too.
    if subject.game.guesses_left or word not in subject.game.candidates:
        return []
    return await present(context, replace(subject, answer=word))


async def present(context: Context, subject: Subject) -> list[Reply]:
    solver, workers = context.services.solver, context.services.workers
    asked = subject.game, subject.answer, frozenset(subject.followed)
    try:
        review = await workers.search(context.person.id, _rate, solver, *asked)
    except WordlerError as error:
        raise Refusal(text.escape(str(error))) from None
    if subject.played_at and review.skill is not None:
        await record_skill(
            context.work, context.person.id, subject.game.rows, subject.played_at, review.skill
        )
    if context.group and subject.is_private:
        return [context.send(await _without_letters(context, review))]
    notes = text.lines(
        view.NOT_HARD if review.rules != subject.game.rules else None,
        view.ASK_FOR_ANSWER if subject.takes_answer and not review.answer else None,
    )
    return [context.send(screen) for screen in await _in_full(context, review, notes)]


def _rate(solver: Solver, game: Position, answer: str | None, followed: frozenset[int]) -> Review:
    rate = partial(review_game, solver, answer=answer, followed=followed)
    try:
        return rate(game)
    except IllegalGuessError:
        # Hard mode was turned on part-way, or is a setting that this game didn't have.
        return rate(replace(game, rules=replace(game.rules, hard=False)))


async def _in_full(context: Context, review: Review, notes: str) -> list[Screen]:
    high_contrast, hidden = context.person.high_contrast, context.group is not None
    buttons = text.keyboard(view.sharing(review, high_contrast, context.me))
    card = await _card(context, review)
    whole = text.paragraphs(view.in_full(review, high_contrast, hidden=hidden), notes)
    if card is None or len(text.plain(whole)) <= _LONGEST_CAPTION:
        return [Screen(whole, buttons, card)]
    caption = view.in_full(review, high_contrast, with_lessons=False, hidden=hidden)
    rest = text.paragraphs(view.lessons(review, hidden=hidden), notes)
    return [Screen(caption, picture=card), Screen(rest, buttons)]


async def _without_letters(context: Context, review: Review) -> Screen:
    return Screen(
        view.for_a_group(review, context.person),
        text.keyboard([open_privately(context.me, "My full review, in private", "review")]),
        await _card(context, review),
    )


async def _card(context: Context, review: Review) -> File | None:
    if not context.wants_pictures:
        return None
    png = await context.services.workers.run(
        review_picture,
        review,
        view.result(review),
        letters=context.group is None,
        high_contrast=context.person.high_contrast,
    )
    return File("review.png", png)
