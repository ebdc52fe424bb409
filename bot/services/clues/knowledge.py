"""What a player can work out from the rows and the clues so far, without any word list.

The candidates won't do for this: when one word is left they settle everything, and that is just
when a player is stuck.
"""

from collections import Counter
from collections.abc import Iterable

from bot.services.clues.kinds import Clue, Contains, Ending, Placed, Repeats, Vowels
from solver import Row
from solver.game import GREEN, GREY


class Knowledge:
    def __init__(self, rows: Iterable[Row], letters: str, length: int) -> None:
        self._places = [set(letters) for _ in range(length)]
        """The letters that each place may still hold."""
        self._least: Counter[str] = Counter()
        self._counted: set[str] = set()
        """Letters that come no more often than `_least` says."""
        for row in rows:
            self._least |= row.lit
            for index, (letter, tile) in enumerate(zip(row.guess, row.hint, strict=True)):
                if tile == GREEN:
                    self._places[index] = {letter}
                else:
                    self._places[index].discard(letter)
                if tile == GREY:
                    self._counted.add(letter)
        self._deduce()

    @property
    def open_places(self) -> list[int]:
        return [index for index, letters in enumerate(self._places) if len(letters) > 1]

    @property
    def letters_to_find(self) -> int:
        return len(self._places) - self._least.total()

    def found(self, letters: str) -> int:
        """How many of the word's tiles are known to be among `letters`."""
        return sum(self._least[letter] for letter in letters)

    def settles(self, clue: Clue) -> bool:
        """Whether the player can already tell if the clue is true."""
        match clue:
            case Vowels(vowels=vowels):
                spare = self._spare_letters()
                return spare.isdisjoint(vowels) or spare <= set(vowels)
            case Repeats():
                most = max(self._least.values(), default=0)
                return most > 1 or not self.letters_to_find
            case Ending(letters):
                return all(len(place) == 1 for place in self._places[-len(letters) :])
            case Contains(letter):
                return self._least[letter] > 0
            case Placed(index=index):
                return len(self._places[index]) == 1

    def learn(self, clue: Clue) -> None:
        match clue:
            case Vowels(count, vowels) if count == self.found(vowels):
                self._counted.update(vowels)
            case Ending(letters):
                self._places[-len(letters) :] = [{letter} for letter in letters]
            case Contains(letter):
                self._least[letter] = 1
            case Placed(letter, index):
                self._places[index] = {letter}
        self._deduce()

    def _spare_letters(self) -> set[str]:
        """Those that the tiles not yet found may be."""
        if not self.letters_to_find:
            return set()
        return set().union(*(self._places[index] for index in self.open_places)) - self._counted

    def _deduce(self) -> None:
        before = None
        while before != self._places:
            before = [set(place) for place in self._places]
            placed = Counter(min(place) for place in self._places if len(place) == 1)
            self._least |= placed
            for letter in set().union(*self._places):
                homes = [place for place in self._places if letter in place]
                is_counted = letter in self._counted or not self.letters_to_find
                if len(homes) == self._least[letter]:
                    for place in homes:
                        place.intersection_update(letter)
                elif is_counted and placed[letter] == self._least[letter]:
                    for place in (home for home in homes if len(home) > 1):
                        place.discard(letter)
