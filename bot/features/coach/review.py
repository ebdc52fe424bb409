"""`/review`, and the Review button at the end of a board or game."""

from bot.chat.arguments import ANY_LENGTH
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.widgets.board import REVIEW
from bot.features.coach.views import review as view
from bot.features.coach.views import words_left
from bot.games.variant import Variant
from bot.locales import N_
from bot.locales.puzzle_language import playing_in
from bot.messages.replies import File, Reply
from bot.pictures import review_picture
from bot.reading.text import Problem, Rows, Words, read
from bot.services import reviews
from bot.services.refusal import Refusal, Stale
from bot.services.reviews import Subject
from solver import Review
from words.language import Language

feature = Feature()
feature.explains(reviews.Unreviewable, view.refusal)


@feature.command(
    "review",
    N_("Rate your last game for skill and luck"),
    Section.COACH,
    where=Where.ANYWHERE,
    takes_letters=True,
    follows_edits=True,
    listed=Listed.IN_MENU,
)
async def review_by_command(context: Context) -> list[Reply]:
    if context.text.strip():
        return await _present(context, await _typed(context))
    if context.has_picture:
        return await context.as_plain_message()
    return await _present(context, await reviews.latest(context))


@feature.button(REVIEW, where=Where.ANYWHERE)
async def review_pressed(context: Context, kind: str, number: int) -> list[Reply]:
    return await _present(context, await reviews.pressed(context, kind, number))


@feature.button(words_left.OF_STORED)
async def list_words_left(context: Context, kind: str, number: int) -> list[Reply]:
    subject = await reviews.pressed(context, kind, number)
    return await _list_words_left(context, subject)


@feature.button(words_left.OF_TYPED)
async def list_words_left_of_typed(
    context: Context, code: str, length: int, packed: str
) -> list[Reply]:
    variant = Variant(Language(code), length)
    rows = words_left.unpacked(variant, packed)
    if not rows:
        raise Refusal(Stale.BUTTON)
    return await _list_words_left(context, Subject(variant.position(rows), None))


async def _list_words_left(context: Context, subject: Subject) -> list[Reply]:
    with playing_in(subject.game.answers.language):
        return [context.send(words_left.by_row(subject.game, context.person.high_contrast))]


async def review_if_answer(context: Context, word: str) -> list[Reply]:
    """Nothing, unless the word answers a board that was just lost."""
    subject = await reviews.lost_board_answered_by(context, word)
    return await _present(context, subject) if subject else []


async def _typed(context: Context) -> Subject:
    match read(context.rows_text, context.entities, ANY_LENGTH, context.variant.language):
        case Words(words):
            return await reviews.of_words(context, words)
        case Rows(rows):
            return reviews.of_rows(context, rows)
        case Problem() as problem:
            raise Refusal(problem)
    raise ErrorReply(view.how_to_type(), public=True)


async def _present(context: Context, subject: Subject) -> list[Reply]:
    """As much of the review as this chat may see."""
    review = await reviews.review(context, subject)
    card = await _card(context, review)
    if context.group and subject.is_private:
        return [context.send(view.without_letters(review, context.person, card, context.me))]
    hidden = context.group is not None
    used = () if hidden else await reviews.past_answers_tried(context, subject)
    screens = view.in_full(review, subject, context.person, card, context.me, used, hidden=hidden)
    return [context.send(screen) for screen in screens]


async def _card(context: Context, review: Review) -> File | None:
    if not context.wants_pictures:
        return None
    png = await context.workers.run(
        review_picture,
        review,
        view.result(review),
        letters=context.group is None,
        high_contrast=context.person.high_contrast,
    )
    return File("review.png", png)
