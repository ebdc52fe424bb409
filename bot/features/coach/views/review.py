"""A review in words: in full, and with nothing in it that could spoil the puzzle."""

from collections.abc import Callable, Sequence
from urllib.parse import quote, urlencode

from bot.chat.errors import ErrorReply
from bot.chat.messenger import Identity
from bot.chat.widgets import text
from bot.chat.widgets.links import open_privately
from bot.features.coach.views import words_left
from bot.features.coach.views.lessons import lesson, saving
from bot.games.variant import Variant
from bot.locales import _, ngettext
from bot.locales.formats import labelled, or_list
from bot.locales.puzzle_language import puzzle_language
from bot.messages.replies import Button, File, Screen
from bot.services.reviews import CannotReview, Subject, Unreviewable, before_row
from bot.store.people import Person
from solver import Position, RatedRow, Review

_LONGEST_CAPTION = 1024
_EXAMPLE = "<code>/review crane sloth pious</code>"

Veil = Callable[[str], str]


def result(review: Review) -> str:
    """Plain text, for the card as well."""
    count = len(review.rows)
    if review.won:
        outcome = _("Solved in {guesses}", guesses=count)
    elif review.lost:
        outcome = _("Not solved")
    elif count == 1:
        outcome = _("The opener")
    else:
        outcome = ngettext("The first {count} guess", "The first {count} guesses", count)
    return text.dotted(outcome, _("hard mode") if review.rules.hard else None)


def in_full(
    review: Review,
    subject: Subject,
    person: Person,
    card: File | None,
    me: Identity,
    past_answers: Sequence[str],
    *,
    hidden: bool,
) -> list[Screen]:
    """With `hidden`, all that could give a letter away is under spoilers.

    What a caption has no room for follows in a second message.
    """
    veil: Veil = text.spoiler if hidden else str
    game, high_contrast = subject.game, person.high_contrast
    listing = None if hidden else words_left.button(subject)
    buttons = text.keyboard([listing], _sharing(review, high_contrast, me))
    notes = _notes(review, subject, past_answers)
    whole = text.paragraphs(_body(review, game, high_contrast, veil, with_lessons=True), notes)
    if card is None or len(text.plain(whole)) <= _LONGEST_CAPTION:
        return [Screen(whole, buttons, card)]
    lessons = (
        labelled(text.word(rated.row.guess), taught)
        for number, rated in enumerate(review.rows)
        if (taught := lesson_of(before_row(game, number), rated))
    )
    caption = _body(review, game, high_contrast, veil, with_lessons=False)
    rest = text.paragraphs(veil(text.lines(*lessons)), notes)
    return [Screen(caption, picture=card), Screen(rest, buttons)]


def without_letters(review: Review, person: Person, card: File | None, me: Identity) -> Screen:
    body = text.lines(
        f"🎓 <b>{text.name(person.name)}</b>",
        spoiler_free(review, person.high_contrast),
        _solver_took(review) if review.solver_rows else None,
    )
    button = open_privately(me, _("My full review, in private"), "review")
    return Screen(body, text.keyboard([button]), card)


def how_to_type() -> str:
    return _(
        "Give your guesses in order, all of one length, with the answer last, like {example}.",
        example=_EXAMPLE,
    )


def refusal(reason: Unreviewable) -> ErrorReply:
    return ErrorReply(_cause(reason), public=not reason.word)


def _cause(reason: Unreviewable) -> str:  # noqa: C901 - a branch for each reason
    word, variant = text.word(reason.word), Variant(puzzle_language())
    match reason.fault:
        case CannotReview.NOTHING_FINISHED:
            return _(
                "You have no finished board or game yet. Send a screenshot of one, or type its "
                "guesses with the answer last, like {example}.",
                example=_EXAMPLE,
            )
        case CannotReview.SEVERAL_BOARDS:
            return _(
                "I rate games of one board only, and your last has several. For another game, "
                "type its guesses with the answer last, like {example}.",
                example=_EXAMPLE,
            )
        case CannotReview.NO_GUESSES:
            return _("That game ended before any guess, so there is nothing to rate.")
        case CannotReview.TOO_MANY_GUESSES:
            return ngettext(
                "That is {count} guess, and a game has {allowed}. {how}",
                "That is {count} guesses, and a game has {allowed}. {how}",
                reason.count,
                allowed=variant.guesses,
                how=how_to_type(),
            )
        case CannotReview.UNKNOWN_LENGTH if len(variant.lengths) == 1:
            length = ngettext(
                "A word here has {count} letter.",
                "A word here has {count} letters.",
                variant.length,
            )
            return text.sentences(length, how_to_type())
        case CannotReview.UNKNOWN_LENGTH:
            return _(
                "I know words of {shortest} to {longest} letters, not {length}. {how}",
                shortest=min(variant.lengths),
                longest=max(variant.lengths),
                length=reason.count,
                how=how_to_type(),
            )
        case CannotReview.UNKNOWN_WORD:
            near = [text.word(each) for each in reason.spellings]
            offer = _("Did you mean {words}?", words=or_list(near)) if near else None
            return text.sentences(text.not_listed([reason.word]), offer)
        case CannotReview.UNKNOWN_ANSWER:
            return _("{word} is not in the word list.", word=word)
        case CannotReview.GUESS_AFTER_WIN:
            return _("{word} comes after the answer was found.", word=word)
        case CannotReview.NO_WORD_FITS:
            return _("No word I know fits these colours.")
        case CannotReview.ANSWER_OF_WRONG_LENGTH:
            return text.wrong_length(reason.word, reason.count)
        case CannotReview.ANSWER_DOES_NOT_FIT:
            return _("{word} doesn't fit those rows.", word=word)


def _body(
    review: Review, game: Position, high_contrast: bool, veil: Veil, *, with_lessons: bool
) -> str:
    rows = []
    for number, rated in enumerate(review.rows):
        position, row = before_row(game, number), rated.row
        played = f"{text.squares(row.hint, high_contrast)} {veil(text.word(row.guess))}"
        figures = _("Skill {skill} · luck {luck}", skill=rated.skill, luck=rated.luck)
        taught = lesson_of(position, rated) if with_lessons else None
        rows.append(
            text.lines(
                text.dotted(played, _words_left(rated, in_full=not number)),
                text.dotted(figures, against_best(position, rated, veil)),
                veil(taught) if taught else None,
            )
        )
    # Everyone knows the solver's opener, so even its squares would give letters away.
    solver_game = review.solver_rows and text.lines(
        f"<b>{_solver_took(review)}</b>", veil(text.rows(review.solver_rows, high_contrast))
    )
    heading = text.lines(text.dotted(_("🎓 <b>Review</b>"), result(review)), _totals(review))
    return text.paragraphs(heading, *rows, solver_game or None)


def _notes(review: Review, subject: Subject, past_answers: Sequence[str]) -> str:
    not_hard = _("These guesses break hard mode's rules, so I've rated them under normal ones.")
    ask = _("What was the answer? Send /review with that word to see the solver's game too.")
    used = _(
        "<i>Already used by the NYT, so unlikely to come again: {words}. "
        "I haven't held that against you.</i>",
        words=", ".join(map(text.word, past_answers)),
    )
    return text.lines(
        used if past_answers else None,
        not_hard if review.rules.hard != subject.game.rules.hard else None,
        ask if subject.takes_answer and not review.answer else None,
    )


def spoiler_free(review: Review, high_contrast: bool) -> str:
    """Plain text, short enough for a copy button."""
    turns = len(review.rows) if review.won else "X" if review.lost else "?"
    rows = (
        f"{text.squares(rated.row.hint, high_contrast)} {_words_left(rated)} "
        f"🎯{rated.skill} 🍀{rated.luck}"
        for rated in review.rows
    )
    skill = None if review.skill is None else _("🎯 skill {skill}", skill=review.skill)
    return text.lines(
        _("Reviewed: {result}", result=f"{turns}/{review.rules.guesses}{'*' * review.rules.hard}"),
        text.dotted(skill, _("🍀 luck {luck}", luck=review.luck)),
        *rows,
    )


def _sharing(review: Review, high_contrast: bool, me: Identity) -> list[Button]:
    shared = spoiler_free(review, high_contrast)
    query = urlencode({"url": f"https://t.me/{me.username}", "text": shared}, quote_via=quote)
    return [
        Button(_("Copy spoiler-free"), copy=shared),
        Button(_("Share"), url=f"https://t.me/share/url?{query}"),
    ]


def _solver_took(review: Review) -> str:
    return _("The solver took {guesses}", guesses=len(review.solver_rows))


def _totals(review: Review) -> str:
    if review.skill is None:
        return _("<b>Luck {luck}</b> of 99", luck=review.luck)
    return _(
        "<b>Skill {skill} · luck {luck}</b> of 99 (skill leaves out the opener)",
        skill=review.skill,
        luck=review.luck,
    )


def _words_left(rated: RatedRow, *, in_full: bool = False) -> str:
    if rated.row.solved:
        return _("solved")
    if in_full:
        return ngettext("{count} likely word left", "{count} likely words left", rated.left)
    return ngettext("{count} left", "{count} left", rated.left)


def lesson_of(position: Position, rated: RatedRow) -> str | None:
    return lesson(position, rated.row.guess, rated.best, rated.shortfall)


def against_best(position: Position, rated: RatedRow, veil: Veil) -> str:
    if rated.best == rated.row.guess:
        return _("the best guess")
    best = veil(text.word(rated.best))
    if round(rated.given_up, 2):
        return saving(position, rated.row.guess, rated.best, rated.given_up, best)
    return _("as good as {word}", word=best) if position.rows else _("a sound opener")
