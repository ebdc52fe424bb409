"""A person's settings."""

from bot.chat.actions import WORD, Action
from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section
from bot.chat.widgets import text, zones
from bot.chat.widgets.languages import language_buttons
from bot.games.variant import Answers, Variant
from bot.locales import N_, _
from bot.locales.formats import zone_name
from bot.messages.replies import Button, Reply, Screen
from bot.services import settings
from bot.services.history.daily import days_used
from bot.store.people import Person
from words.language import ENGLISH

_SWITCHES = {
    "hard": N_("Hard mode"),
    "nudges_only": N_("Nudges only"),
    "high_contrast": N_("High contrast"),
    "pictures": N_("Pictures"),
    "strongest_words": N_("Strongest words"),
}
_POPULAR_OPENERS = ("adieu", "audio", "crane", "raise", "slate", "stare")

OPEN = Action("settings")
SWITCH = Action("set", _SWITCHES, ("on", "off"))
CHOOSE_ANSWERS = Action("puzzles", ("daily", "common"))
ASK_OPENER = Action("openers")
CHOOSE_OPENER = Action("opener", WORD)
CLEAR_OPENER = Action("noopener")

feature = Feature()


@feature.command(
    "settings", N_("Hard mode, nudges, opener, time zone…"), Section.SETTINGS, listed=Listed.IN_MENU
)
@feature.button(OPEN)
async def overview(context: Context) -> list[Reply]:
    has_history = bool(days_used(await context.daily.at(context.now)))
    return [context.show(_overview(context.person, has_history=has_history))]


@feature.button(SWITCH)
async def switch(context: Context, setting: settings.Switch, choice: str) -> list[Reply]:
    await settings.switch(context, setting, choice == "on")
    return await overview(context)


@feature.button(CHOOSE_ANSWERS)
async def choose_answers(context: Context, answers: Answers) -> list[Reply]:
    await settings.set_answers(context, answers)
    return await overview(context)


@feature.button(ASK_OPENER)
@feature.command("opener", N_("Choose your favourite opener"), Section.SETTINGS)
async def opener(context: Context) -> list[Reply]:
    if not context.text.strip():
        return [context.show(_openers(context.variant))]
    return await choose_opener(
        context, accepted_word(context.text, context.variant, "/opener crane")
    )


@feature.button(CHOOSE_OPENER)
async def choose_opener(context: Context, word: str) -> list[Reply]:
    settings.set_opener(context, word)
    return await overview(context)


@feature.button(CLEAR_OPENER)
async def clear_opener(context: Context) -> list[Reply]:
    settings.set_opener(context, None)
    return await overview(context)


def _overview(person: Person, *, has_history: bool) -> Screen:
    no_history = _(
        "<i>I have no history of past answers yet, so my advice is weaker. "
        "Whoever runs this bot can fetch it with <code>wordler history update</code>.</i>"
    )
    puzzle = _(
        "<b>Puzzle</b>: for today's NYT I allow for the answers it has used; "
        "for an archive or another site I don't."
    )
    may_be_nyt = person.variant.has_history
    body = text.lines(
        _("⚙️ <b>Settings</b> · tap one to change it"),
        _("<b>Hard mode</b>: my advice obeys its rules."),
        _("<b>Nudges only</b>: hints one at a time, and the word only if you ask."),
        _("<b>Strongest words</b>: I suggest obscure words too, for a slight edge."),
        puzzle if may_be_nyt else None,
        no_history if may_be_nyt and not has_history else None,
    )
    if person.answers == "daily":
        answers = CHOOSE_ANSWERS.button(_("Puzzle: today's NYT"), "common")
    else:
        answers = CHOOSE_ANSWERS.button(_("Puzzle: another site"), "daily")
    opener = text.word(person.opener) if person.opener else _("my choice")
    zone = zone_name(person.zone) if person.zone else _("not set")
    others = text.keyboard(
        [answers if may_be_nyt else None],
        [ASK_OPENER.button(_("Favourite opener: {opener}", opener=opener))],
        [zones.ASK.button(_("Time zone: {zone}", zone=zone))],
    )
    return Screen(
        body,
        text.in_rows(switches(SWITCH, _SWITCHES, person), 2) + others + language_buttons(person),
    )


def switches(action: Action, labels: dict[str, str], owner: object) -> list[Button]:
    return [toggle(action, _(label), key, on=getattr(owner, key)) for key, label in labels.items()]


def toggle(action: Action, label: str, key: str, *, on: bool) -> Button:
    """It shows how it stands and carries the opposite, so a double tap does no harm."""
    if on:
        return action.button(_("{setting}: on", setting=label), key, "off")
    return action.button(_("{setting}: off", setting=label), key, "on")


def _openers(variant: Variant) -> Screen:
    offered = _POPULAR_OPENERS if variant.language == ENGLISH else variant.language.examples
    popular = [CHOOSE_OPENER.button(text.word(word), word) for word in offered]
    last = text.keyboard([CLEAR_OPENER.button(_("Leave it to me")), OPEN.button(_("‹ Back"))])
    body = _("Which word do you like to open with? For any other, send <code>/opener learn</code>.")
    return Screen(body, text.in_rows(popular, 3) + last)


def _unfit_opener(unfit: settings.UnfitOpener) -> ErrorReply:
    cause = _(
        "I can't open with {word}. "
        "Pick an ordinary five-letter word, like <code>/opener crane</code>.",
        word=text.word(unfit.word),
    )
    return ErrorReply(cause)


feature.explains(settings.UnfitOpener, _unfit_opener)
