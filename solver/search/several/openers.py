"""The first guess on several boards, from `python -m benchmarks.several_boards openers`."""

import words
from solver.answers.shipped import answer_set
from solver.boards import Boards
from solver.game import Rules
from solver.search.books import load_book
from words.language import ENGLISH

# By answer set and `Rules.familiar`, then by the most boards that each is for.
# The familiar ones of `classic` are the first familiar words in its ranking of any word.
OPENERS = {
    ("common", False): {2: "tarse", 4: "tarse", 8: "tarse"},
    ("common", True): {2: "crane", 4: "crane", 8: "crate"},
    ("classic", False): {2: "carle", 4: "carle", 8: "carle"},
    ("classic", True): {2: "crate", 4: "crane", 8: "crane"},
}


def measured_opener(boards: Boards) -> str | None:
    """None for an answer set that has none, and for rules that forbid it."""
    if boards.answers.length != words.NYT_LENGTH:
        return None
    if boards.answers.language.code != ENGLISH.code:  # one board's opener serves
        start = boards.positions[0]
        advice = load_book(start.answers, Rules(familiar=start.rules.familiar)).look_up(start)
        return advice.guess if advice else None
    for (name, familiar), by_size in OPENERS.items():
        if familiar == boards.rules.familiar and boards.answers == answer_set(name):
            count = min(len(boards.positions), max(by_size))  # a larger game takes the last
            opener = next(word for most, word in by_size.items() if count <= most)
            allowed = boards.positions[0].guess_indices
            return opener if boards.answers.lexicon.index[opener] in allowed else None
    return None
