"""Bringing a group's past results in from its chat export.

The whole file is read before anything is written, and then it all goes into one unit of work.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import BinaryIO

from bot.games.daily_game import DailyGame
from bot.games.periods import is_late
from bot.games.scoring import Rule
from bot.games.zones import local_date, zone_named
from bot.reading.chat_export import ChatExport, Exported, ExportError
from bot.reading.reasons import FuturePuzzle, Problem
from bot.reading.share import Share, lacks_grid, read_share, read_shares
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store import deletions
from bot.store.db.work import Work
from bot.store.groups import Group, drop_waiting_imports
from bot.store.results import imports
from bot.store.results.imports import Batch, ImportedScore

MOST_RESULTS = 1_000_000
MOST_PLAYERS = 10_000
CONFIRM_WITHIN = timedelta(hours=1)
_CLOCK_ERROR = timedelta(days=1)


class Skipped(Enum):
    REPEATED = auto()
    FORWARDED = auto()
    QUOTED = auto()
    ANONYMOUS = auto()
    NO_GRID = auto()
    FAULTY = auto()
    IMPOSSIBLE = auto()
    FUTURE = auto()
    UNDATED = auto()
    TURNED_OFF = auto()
    DELETED = auto()


@dataclass(frozen=True)
class TooMany:
    results: int = MOST_RESULTS
    players: int = MOST_PLAYERS


@dataclass(slots=True)
class Findings:
    read_at: datetime
    added: Counter[DailyGame] = field(default_factory=Counter)
    known: int = 0
    skipped: Counter[Skipped] = field(default_factory=Counter)
    batches: list[Batch] = field(default_factory=list)
    other_chat: str | None = None
    """Its name, if the export is of some other chat."""
    is_whole_account: bool = False
    has_one_sender: bool = False


class _Puzzles:
    """A set of (person, game, puzzle), at a bit each."""

    def __init__(self) -> None:
        self._bits: defaultdict[tuple[int, str], int] = defaultdict(int)

    def add(self, person_id: int, game: str, puzzle: int) -> bool:
        """False if it was there."""
        before = self._bits[person_id, game]
        self._bits[person_id, game] = before | 1 << puzzle
        return not before >> puzzle & 1


class Import:
    """One reading of one file: `begin`, then `read`, then `save`."""

    def __init__(
        self,
        group: Group,
        now: datetime,
        bot_id: int | None,
        scored: list[tuple[int, str, str]],
        deleted: deletions.Deletions,
    ) -> None:
        self._chat_ids, self._zone, self._games = group.ids, group.zone, group.counted_games
        self._now, self._bot_id, self._scored, self._deleted = now, bot_id, scored, deleted
        self._stored, self._in_file = _Puzzles(), _Puzzles()
        self._players: set[int] = set()
        self._names: dict[int, str] = {}
        """Of those in the batch that is being filled."""
        self._findings = Findings(now)

    @classmethod
    async def begin(cls, work: Work, group: Group, now: datetime, bot_id: int | None) -> "Import":
        scored = await imports.puzzles_scored(work, group.id)
        return cls(group, now, bot_id, scored, await deletions.read(work))

    def read(self, file: BinaryIO, on_read: Callable[[int], None] = lambda size: None) -> Findings:
        """Slow, and touches no database. `on_read` is told the size of each piece read."""
        for person_id, game, puzzles in self._scored:
            for puzzle in puzzles.split():
                self._stored.add(person_id, game, int(puzzle))
        findings = self._findings
        export = ChatExport(file, self._chat_ids, zone_named(self._zone), on_read)
        scores: list[ImportedScore] = []
        try:
            for message in export.messages():
                scores += self._new_scores(message)
                if len(scores) >= imports.SCORES_A_BATCH:
                    findings.batches.append(Batch.of(self._names, scores))
                    scores, self._names = [], {}
        except ExportError as error:
            raise Refusal(error.fault) from None
        if self._names:
            findings.batches.append(Batch.of(self._names, scores))
        findings.other_chat = export.name if export.is_of_other_chat else None
        findings.is_whole_account = export.is_whole_account
        findings.has_one_sender = export.has_one_sender
        return findings

    def _new_scores(self, message: Exported) -> Iterator[ImportedScore]:
        findings, person_id, at = self._findings, message.author_id, message.at
        if person_id is not None and person_id == self._bot_id:
            return
        for result in self._results(message):
            if isinstance(result, Skipped):
                findings.skipped[result] += 1
            elif person_id is None or at is None:
                findings.skipped[Skipped.ANONYMOUS if at else Skipped.UNDATED] += 1
            elif self._deleted.cover(person_id, self._chat_ids, result.game.key, result.puzzle, at):
                findings.skipped[Skipped.DELETED] += 1
            elif not self._in_file.add(person_id, result.game.key, result.puzzle):
                findings.skipped[Skipped.REPEATED] += 1
            else:
                self._players.add(person_id)
                self._names[person_id] = message.author_name or self._names.get(person_id, "")
                if findings.added.total() >= MOST_RESULTS or len(self._players) > MOST_PLAYERS:
                    raise Refusal(TooMany())
                if not self._stored.add(person_id, result.game.key, result.puzzle):
                    findings.known += 1
                    continue
                findings.added[result.game] += 1
                late = is_late(result.game.day_of(result.puzzle), at)
                facts = result.guesses, int(result.hard), int(late)
                yield ImportedScore(
                    person_id, result.game.key, result.puzzle, *facts, int(at.timestamp())
                )

    def _results(self, message: Exported) -> list[Share | Skipped]:
        """By the rules for a live message, on the day that it was sent."""
        at = message.at or self._now
        today = local_date(min(at, self._now), self._zone)
        found = list(read_shares(message.own_words, today))
        if not found:
            if message.own_words != message.text and read_share(message.text, today):
                return [Skipped.QUOTED]
            has_no_grid = "/" in message.text and lacks_grid(message.own_words)
            return [Skipped.NO_GRID] if has_no_grid else []
        reasons = [each.reason for each in found if isinstance(each, Problem)]
        if message.forwarded_from_other:
            return [Skipped.FORWARDED] * len(found)
        if at > self._now + _CLOCK_ERROR or any(isinstance(each, FuturePuzzle) for each in reasons):
            return [Skipped.FUTURE] * len(found)
        if reasons:
            why = Skipped.IMPOSSIBLE if isinstance(reasons[0], Rule) else Skipped.FAULTY
            return [why] * len(found)
        shares = (each for each in found if isinstance(each, Share))
        return [share if share.game in self._games else Skipped.TURNED_OFF for share in shares]


async def save(work: Work, chat_id: int, findings: Findings, asker_id: int | None = None) -> None:
    """Another chat's export that adds nothing was never confirmed, so it gives no names."""
    if findings.added or findings.other_chat is None:
        await imports.add(work, chat_id, findings.batches, findings.read_at, asker_id)


def keep_waiting(request: Request, file_id: str) -> int:
    """Note a file that an admin must confirm. Returns the token that does."""
    group = request.this_group
    group.import_file_id, group.import_asked_at = file_id, request.now
    return _token(file_id)


def take_waiting_file(request: Request, token: int) -> str:
    group = request.this_group
    file_id, asked_at = group.import_file_id, group.import_asked_at
    is_recent = asked_at and request.now - asked_at <= CONFIRM_WITHIN
    if not (file_id and is_recent and _token(file_id) == token):
        raise Refusal(Stale.BUTTON)
    group.import_file_id = group.import_asked_at = None
    return file_id


def tidy(work: Work, now: datetime) -> None:
    drop_waiting_imports(work, asked_before=now - CONFIRM_WITHIN)
    imports.delete_unused_names(work)


def _token(file_id: str) -> int:
    """A file's id is too long for a button."""
    return zlib.crc32(file_id.encode(errors="replace"))
