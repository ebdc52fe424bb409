"""A guess with its hints, on one board or several, and how a message's turns join a board's."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from solver import Row


class Turn(NamedTuple):
    guess: str
    hints: tuple[str, ...] = ()
    """One for each board that was still open."""
    messages: str | None = None
    """The message that brought it and, after a space, the last to repeat it.

    Editing either corrects it.
    """

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(row.guess, (row.hint,))

    @classmethod
    def winning(cls, word: str) -> Self:
        return cls(word, ("g" * len(word),))

    @property
    def wins(self) -> bool:
        return not self._unsolved

    def repeats(self, earlier: "Turn") -> bool:
        """Whether it is that turn again. It may add greens for boards that were solved before."""
        adds_greens = len(self.hints) > len(earlier.hints) and self._unsolved == earlier._unsolved
        return self.guess == earlier.guess and (self.hints == earlier.hints or adds_greens)

    def was_in(self, message: str | None) -> bool:
        return message in (self.messages or "").split()

    def repeated_in(self, message: str | None) -> Self:
        if message is None or self.was_in(message):
            return self
        return self._replace(messages=" ".join([*(self.messages or "").split()[:1], message]))

    @property
    def _unsolved(self) -> list[str]:
        return [hint for hint in self.hints if set(hint) != {"g"}]


def turns_of(boards: Sequence[Sequence[Row]]) -> tuple[Turn, ...]:
    """The turns of boards that share their guesses, each stopping at its answer."""
    longest = max(boards, key=len) if boards else ()
    return tuple(
        Turn(row.guess, tuple(board[index].hint for board in boards if index < len(board)))
        for index, row in enumerate(longest)
    )


def rows_of(turns: Sequence[Turn], count: int) -> tuple[tuple[Row, ...], ...]:
    """The rows of each of `count` boards."""
    boards: list[list[Row]] = [[] for _ in range(count)]
    for turn in turns:
        unsolved = [rows for rows in boards if not (rows and rows[-1].solved)]
        for rows, hint in zip(unsolved, turn.hints, strict=False):
            rows.append(Row(turn.guess, hint))
    return tuple(map(tuple, boards))


def new_among(turns: Sequence[Turn], known: Sequence[Turn]) -> list[Turn]:
    return [turn for turn in turns if not any(map(turn.repeats, known))]


def merged(turns: Sequence[Turn], sent: Sequence[Turn], message: str | None) -> list[Turn]:
    """The turns, then those `sent` that aren't among them already."""
    result, unmatched = list(turns), list(range(len(turns)))
    for turn in sent:
        place = next((place for place in unmatched if turn.repeats(turns[place])), None)
        if place is None:
            result.append(turn.repeated_in(message))
        else:
            unmatched.remove(place)
            result[place] = result[place].repeated_in(message)
    return result


def corrected(turns: Sequence[Turn], sent: Sequence[Turn], message: str | None) -> list[Turn]:
    """The turns once `message`, which held some of them, is edited to hold those `sent`."""
    places = [place for place, turn in enumerate(turns) if turn.was_in(message)]
    result = list(turns)
    if len(sent) == len(places):
        for place, turn in zip(places, sent, strict=True):
            result[place] = turn._replace(messages=turns[place].messages)
        return result
    # Turns came or went. Those that another message holds as well are not this one's to remove.
    others = [turn for turn in turns if turn.messages != message]
    result = merged(others, sent, message)
    own = result[len(others) :]
    before = sum(turn.messages != message for turn in turns[: places[-1] + 1])
    return result[:before] + own + result[before : len(others)]


def same_guess(turns: Sequence[Turn], turn: Turn) -> Turn | None:
    """The earlier turn with that guess, unless a word has been found since."""
    same = (each for each in turns if each.guess == turn.guess)
    return next((each for each in same if len(each.hints) == len(turn.hints)), None)


def recoloured(turns: Sequence[Turn], turn: Turn, source: str | None) -> list[Turn]:
    """With `turn` in the place of its guess, or else at the end."""
    if earlier := same_guess(turns, turn):
        return [turn.repeated_in(source) if each is earlier else each for each in turns]
    return merged(turns, [turn], source)
