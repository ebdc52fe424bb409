"""`/why`: what the advised guess leads to, alone or beside a person's own idea."""

from collections import Counter

from bot.chat.widgets import hard_mode, text
from bot.chat.widgets.candidates import past_answers_note, used_before
from bot.features.coach.views.lessons import lesson, saving
from bot.locales import _, ngettext, number
from bot.locales.formats import labelled
from bot.services import candidates
from bot.services.play.rules import GuessFault, IllegalGuess
from bot.services.reviews import fair_skill
from bot.store.people import Person
from solver import Branch, Outlook
from solver.review import lessons
from solver.review.rating import Rating

_HINTS_SHOWN = 3
_BAR_BLOCKS = 10


def why(rating: Rating, person: Person, *, in_game: bool, asked: bool, hidden: bool) -> str:
    """`asked` says that the guess was the person's idea. `hidden` veils all but the first line."""
    outlook, word = rating.played, text.word(rating.played.guess)
    place = _("in our game") if in_game else _("on your board")
    place = place if outlook.position.rows else _("as an opener")
    if asked:
        heading = _(
            "🔍 <b>{word}</b> {place}: <b>skill {skill}</b> of 99",
            word=word,
            place=place,
            skill=fair_skill(outlook.position, outlook.guess, rating.best.guess, rating.skill),
        )
    else:
        word = text.spoiler(word) if hidden else word
        heading = _("🔍 <b>Why {word}</b> {place}?", word=word, place=place)
    if outlook.guess != rating.best.guess:
        body = _comparison(rating)
    else:
        agreement = _("It is my own choice too.") if asked else None
        body = text.lines(agreement, _explanation(outlook, person.high_contrast))
    return text.lines(heading, text.spoiler(body) if hidden else body)


def not_accepted(guess: str) -> str:
    return _(
        "You said that your game doesn't accept {word}. /why explains my choice.",
        word=text.word(guess),
    )


def unplayable(illegal: IllegalGuess) -> str:
    if isinstance(illegal.fault, GuessFault):  # the word is known to be in the list of its length
        return text.wrong_length(illegal.guess, illegal.length)
    rule = hard_mode.describe(illegal.fault)
    return _("Hard mode forbids {word}: {rule}.", word=text.word(illegal.guess), rule=rule)


def reasons(outlook: Outlook, sizes: Counter[str]) -> str:
    """`sizes` are those of the groups that the guess splits the words into."""
    if not _worst(sizes):
        return _("It is the only word that fits, so it is sure to finish.")
    used = past_answers_note(outlook.position) if outlook.position.rows else None
    return text.lines(_split(sizes), _chance_now(outlook), used)


def _explanation(outlook: Outlook, high_contrast: bool) -> str:
    sizes = candidates.group_sizes(outlook.position, outlook.guess)
    if not _worst(sizes):
        return reasons(outlook, sizes)
    branches = [each for each in outlook.branches if each.hint in sizes][:_HINTS_SHOWN]
    likeliest = (_branch(each, sizes[each.hint], high_contrast) for each in branches)
    finishes = (
        labelled(label, f"{text.percent(chance)} {'▇' * round(chance * _BAR_BLOCKS)}".rstrip())
        for label, chance in chances_to_finish(outlook).items()
        if chance
    )
    mean = number(outlook.expected, 2)
    return text.paragraphs(
        reasons(outlook, sizes),
        text.lines(_("<b>Its likeliest hints</b>"), *likeliest),
        text.lines(
            _("<b>Chance to finish</b>"),
            *finishes,
            _("On average {mean} more guesses, this one included.", mean=mean),
        ),
    )


def _branch(branch: Branch, words: int, high_contrast: bool) -> str:
    hint = f"{text.squares(branch.hint, high_contrast)} {text.percent(branch.chance)}"
    if not branch.needed:
        return hint
    return _("{hint}, leaving {words}", hint=hint, words=number(words))


def _worst(sizes: Counter[str]) -> int:
    """The most words that the guess can leave. A win leaves none."""
    return max((size for hint, size in sizes.items() if hint.strip("g")), default=0)


def _comparison(rating: Rating) -> str:
    own, best = rating.played, rating.best
    advised = text.word(best.guess)
    if round(rating.given_up, 2):
        verdict = f"{saving(own.position, own.guess, best.guess, rating.given_up, advised)}."
    else:
        verdict = _("It is as good as my {word}.", word=advised)
    own_sizes, best_sizes = (candidates.group_sizes(own.position, o.guess) for o in (own, best))
    is_shown = _figures_agree(rating.shortfall, own_sizes, best_sizes)
    taught = lesson(own.position, own.guess, best.guess, rating.shortfall if is_shown else None)
    used = used_before(own.position, own.guess) if own.position.rows else None
    own_finishes, best_finishes = chances_to_finish(own), chances_to_finish(best)
    finishes = (
        labelled(label, _versus(text.percent(chance), text.percent(best_finishes[label])))
        for label, chance in own_finishes.items()
        if chance or best_finishes[label]
    )
    figures = _(
        "Groups it splits the words into: {groups}\n"
        "Words left in the worst case: {worst}\n"
        "Guesses still to make: {expected}",
        groups=_versus(number(len(own_sizes)), number(len(best_sizes))),
        worst=_versus(number(_worst(own_sizes)), number(_worst(best_sizes))),
        expected=_versus(number(own.expected, 2), number(best.expected, 2)),
    )
    return text.paragraphs(
        text.lines(verdict, taught, used if used and used not in (taught or "") else None),
        text.lines(f"<b>{_versus(text.word(own.guess), advised)}</b>", figures),
        text.lines(_("<b>Chance to finish</b>"), *finishes),
    )


def _figures_agree(
    shortfall: lessons.Shortfall | None, own: Counter[str], best: Counter[str]
) -> bool:
    """The solver's reasons count slurs, and our figures don't."""
    if isinstance(shortfall, lessons.LargerWorstCase):
        return _worst(own) > _worst(best)
    return not isinstance(shortfall, lessons.FewerGroups) or len(own) < len(best)


def _versus(own: str, best: str) -> str:
    return _("{own} vs {best}", own=own, best=best)


def _split(sizes: Counter[str]) -> str:
    return ngettext(
        "It splits the {count} word that fits into {groups}. The worst case leaves {worst}.",
        "It splits the {count} words that fit into {groups}. The worst case leaves {worst}.",
        sizes.total(),
        groups=ngettext("{count} group", "{count} groups", len(sizes)),
        worst=number(_worst(sizes)),
    )


def _chance_now(outlook: Outlook) -> str:
    if candidates.is_a_contender(outlook.position, outlook.guess):
        return _("It could be the answer itself.")
    if outlook.chance_now:
        return _("It fits, but is a long shot: it mainly tests letters.")
    return _("It can't be the answer: it only tests letters.")


def chances_to_finish(outlook: Outlook) -> dict[str, float]:
    """By the length of the whole game, as people count it."""
    position = outlook.position
    chances = (*outlook.finishes, *[0.0] * position.guesses_left)[: position.guesses_left]
    in_time = enumerate(chances, start=len(position.rows) + 1)
    labelled = {_("In {guesses}", guesses=turn): chance for turn, chance in in_time}
    return labelled | {_("Not in time"): outlook.risk}
