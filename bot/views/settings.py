"""A person's settings."""

from bot.replies import Button, Screen
from bot.store.people import Person
from bot.views import text, zones
from bot.views.actions import WORD, Action
from bot.zones import city

_SWITCHES = {
    "hard": "Hard mode",
    "nudges_only": "Nudges only",
    "high_contrast": "High contrast",
    "pictures": "Pictures",
}
_POPULAR_OPENERS = ("adieu", "audio", "crane", "raise", "slate", "stare")

OPEN = Action("settings")
SWITCH = Action("set", _SWITCHES, ("on", "off"))
CHOOSE_ANSWERS = Action("puzzles", ("daily", "common"))
ASK_OPENER = Action("openers")
CHOOSE_OPENER = Action("opener", WORD)
CLEAR_OPENER = Action("noopener")


def overview(person: Person) -> Screen:
    body = text.lines(
        "⚙️ <b>Settings</b> · tap one to change it",
        "",
        "<b>Hard mode</b>: my advice obeys its rules.",
        "<b>Nudges only</b>: a count, then a letter, then the word, as you ask.",
        "<b>Puzzle</b>: for today's NYT I allow for the answers it has used; "
        "for an archive or another site I don't.",
    )
    if person.answers == "daily":
        answers = CHOOSE_ANSWERS.button("Puzzle: today's NYT", "common")
    else:
        answers = CHOOSE_ANSWERS.button("Puzzle: another site", "daily")
    opener = text.word(person.opener) if person.opener else "my choice"
    others = text.keyboard(
        [answers],
        [ASK_OPENER.button(f"Favourite opener: {opener}")],
        [zones.ASK.button(f"Time zone: {city(person.zone or 'not set')}")],
    )
    return Screen(body, text.in_rows(switches(SWITCH, _SWITCHES, person), 2) + others)


def switches(action: Action, labels: dict[str, str], owner: object) -> list[Button]:
    """Each shows how it stands and carries the opposite, so a double tap does no harm."""
    return [
        action.button(f"{label}: on", setting, "off")
        if getattr(owner, setting)
        else action.button(f"{label}: off", setting, "on")
        for setting, label in labels.items()
    ]


def openers() -> Screen:
    popular = [CHOOSE_OPENER.button(text.word(word), word) for word in _POPULAR_OPENERS]
    last = text.keyboard([CLEAR_OPENER.button("Leave it to me"), OPEN.button("‹ Back")])
    body = "Which word do you like to open with? For any other, send <code>/opener learn</code>."
    return Screen(body, text.in_rows(popular, 3) + last)


def unfit_opener(word: str) -> str:
    return (
        f"I can't open with {text.word(word)}. "
        "Pick an ordinary five-letter word, like <code>/opener crane</code>."
    )
