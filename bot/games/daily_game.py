"""The puzzles that everyone plays on the same day, and whose results people share.

To add one, declare it and list it in `GAMES`.
"""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.games import scoring
from bot.games.scoring import BOARD_MARK, Scoring, Unit
from bot.games.variant import Variant
from solver.answers.daily import FIRST_PUZZLE
from words.language import Language


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyGame:
    key: str
    """Stored with each score and sent in buttons, so it never changes."""
    name: str
    shares: tuple[str, ...]
    """A pattern for each form of its share, in any case and without accents.

    The groups are the `puzzle`, or a `year`, `month` and `day`; and the `result`, or the `score`
    that stands above a grid like Wordle's. With no puzzle and no date, the message's date is used.
    """
    scoring: Scoring
    first_day: date = FIRST_PUZZLE
    """The day of puzzle 0. A puzzle's number goes by the player's local date."""

    @property
    def is_numbered(self) -> bool:
        """Whether players know a puzzle by our number for it. If not, show its date."""
        return "<puzzle>" in self.shares[0]

    def puzzle_on(self, day: date) -> int:
        return (day - self.first_day).days

    def day_of(self, puzzle: int) -> date:
        return self.first_day + timedelta(days=puzzle)


@dataclass(frozen=True, slots=True, kw_only=True)
class WordGame(DailyGame):
    """One that we can advise on."""

    variant: Variant
    scoring: Scoring = Scoring(Unit.GUESSES, range(1, 7))  # noqa: RUF009 - it is frozen


_PUZZLE = r"(?P<puzzle>\d{1,3}[,.' ٬]\d{3}|\d{1,6})(?!\d)"
_OUT_OF_SIX = r"[^\w/]{1,8}?(?P<score>[\dx💀]) ?/ ?6(?!\d) ?\*?"
_REMARK = r"(?:[^\n]{0,80}\n)??\s*"
_OTHER_PARAMETERS = r"(?:\S{0,200}[&;])?"

WORDLE_HEADING = rf"(?<![^\W_])wordle[ :#]{{0,4}}(?:no\.? ?)?{_PUZZLE}(?:{_OUT_OF_SIX})?"

WORDLE = WordGame(
    key="wordle", name="Wordle", shares=(WORDLE_HEADING,), variant=Variant(answers="daily")
)
CONNECTIONS = DailyGame(
    key="connections",
    name="Connections",
    shares=(rf"\bconnections\s+puzzle #{_PUZZLE}{_REMARK}(?P<result>(?:[🟨🟩🟦🟪]{{4}}\s*)+)",),
    scoring=Scoring(Unit.MISTAKES, range(4), scoring.count_mistakes),
    first_day=date(2023, 6, 11),
)
STRANDS = DailyGame(
    key="strands",
    name="Strands",
    # On holidays the dots are other emoji, so after the theme any will do.
    shares=(
        rf'\bstrands #{_PUZZLE}{_REMARK}(?:["“][^\n]{{1,80}}["”]\s*|(?=[🔵🟡💡]{{4}}))'
        r"(?P<result>(?:[^\w\x00-\u2025] ?\n?){5,})",
    ),
    scoring=Scoring(Unit.HINTS, range(4), scoring.count_hints, can_lose=False),
    first_day=date(2024, 3, 3),
)
MINI = DailyGame(
    key="mini",
    name="The Mini",
    shares=(
        (
            r"\bi solved the (?:\w+day,? )?(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4}) "
            r"(?:new york times )?mini crossword in (?P<result>\d\d?(?::[0-5]\d){1,2})"
        ).replace(" ", r"\s+"),  # Some phones wrap the line.
        r"nytimes\.com/[\w/]{0,30}mini[\w.-]{0,20}\?"
        rf"(?={_OTHER_PARAMETERS}d=(?P<year>\d{{4}})-(?P<month>\d\d)-(?P<day>\d\d))"
        rf"(?={_OTHER_PARAMETERS}t=(?P<result>\d{{1,5}})\b)",
    ),
    scoring=Scoring(Unit.SECONDS, range(30, 181, 30), scoring.count_seconds, can_lose=False),
    first_day=date(2014, 8, 21),
)
QUORDLE = WordGame(
    key="quordle",
    name="Quordle",
    shares=(rf"\bdaily quordle #?{_PUZZLE}{_REMARK}(?P<result>(?:(?:{BOARD_MARK})\s*){{4}})",),
    scoring=Scoring(Unit.TOTAL, range(20, 31, 2), scoring.add_boards),
    first_day=date(2022, 1, 24),
    variant=Variant(boards=4),
)
OCTORDLE = WordGame(
    key="octordle",
    name="Octordle",
    shares=(rf"\bdaily octordle #?{_PUZZLE}{_REMARK}(?P<result>(?:(?:{BOARD_MARK})\s*){{8}})",),
    scoring=Scoring(Unit.TOTAL, range(56, 77, 4), scoring.add_boards),
    first_day=date(2022, 1, 24),
    variant=Variant(boards=8),
)

# The calendars of Le Mot and Woordle are from their sources, and those of La palabra del día and
# Termo from dated shares. None is known for Вордли or Wördl.
VORDLI = WordGame(
    key="vordli",
    name="Вордли",
    shares=(rf"\bwordle \(ru\) день #\d+{_OUT_OF_SIX}",),
    variant=Variant(Language("ru")),
)
PALABRA = WordGame(
    key="palabra",
    name="La palabra del día",
    shares=(rf"\b(?:la palabra del dia|wordle \(es\)) #{_PUZZLE}{_OUT_OF_SIX}",),
    first_day=date(2022, 1, 6),
    variant=Variant(Language("es")),
)
TERMO = WordGame(
    key="termo",
    name="Termo",
    shares=(rf"\bterm\.ooo #{_PUZZLE}{_OUT_OF_SIX}",),
    first_day=date(2022, 1, 2),
    variant=Variant(Language("pt")),
)
WOERDL = WordGame(
    key="woerdl",
    name="Wördl",
    shares=(
        rf"\bwordl #?\d+{_OUT_OF_SIX}",
        rf"\bgridwords \((?P<day>\d\d?)\. (?P<month>\w{{3,9}}) (?P<year>\d{{4}}){_OUT_OF_SIX}",
    ),
    variant=Variant(Language("de")),
)
LE_MOT = WordGame(
    key="lemot",
    name="Le Mot",
    shares=(rf"\ble mot \(@wordlefr\) #{_PUZZLE}{_OUT_OF_SIX}",),
    first_day=date(2022, 1, 9),
    variant=Variant(Language("fr")),
)
WOORDLE = WordGame(
    key="woordle",
    name="Woordle",
    shares=(rf"\bwoordle #?{_PUZZLE}{_OUT_OF_SIX}",),
    first_day=date(2021, 6, 19),
    variant=Variant(Language("nl")),
)

GAMES: dict[str, DailyGame] = {
    game.key: game
    for game in (
        *(WORDLE, CONNECTIONS, STRANDS, MINI, QUORDLE, OCTORDLE),
        *(VORDLI, PALABRA, TERMO, WOERDL, LE_MOT, WOORDLE),
    )
}
"""By key, in the order that they are shown."""
