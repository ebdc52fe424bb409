"""Finds the guess that goes with each hint, among whatever else a message says."""

from collections.abc import Sequence
from itertools import chain

from bot.reading.typed.tokens import USUAL_LENGTH, Token

LINKS = frozenset(
    {"and", "as", "i", "is", "it", "me", "now", "that", "the", "then", "was", "with"}
    | {"back", "came", "gave", "get", "gets", "gives", "got", "scored", "showed", "shows"}
    | {"color", "colors", "colour", "colours", "words"}
    | {"board", "guess", "hello", "hint", "result", "today", "tried"}
)
"""Linking words, as in `learn gives .g.y.`. One is a guess only if no other word can be."""


def guesses_for(hints: Sequence[Token], tokens: Sequence[Token]) -> list[Token] | None:
    """A word of the right length for each of `hints`, if one layout accounts for them all."""
    skips = (LINKS, frozenset[str]())
    layouts = chain(
        (_beside(hints, tokens, passed_over, same_line=True) for passed_over in skips),
        (_block(hints, tokens, step) for step in (-1, 1)),
        (_beside(hints, tokens, passed_over, same_line=False) for passed_over in skips),
    )
    return next((words for words in layouts if len(words) == len(hints)), None)


def neighbour(hint: Token, tokens: Sequence[Token]) -> Token | None:
    """The word most likely meant as the guess of `hint`, whatever its length."""
    nearest = [word for step in (-1, 1) if (word := _nearest(hint, tokens, step, LINKS))]
    return min(nearest, key=lambda word: word.line != hint.line, default=None)


def _beside(
    hints: Sequence[Token], tokens: Sequence[Token], passed_over: frozenset[str], same_line: bool
) -> list[Token]:
    """The guess just before each hint, or else just after it."""
    found: list[Token] = []
    for hint in hints:
        for step in (-1, 1):
            word = _nearest(hint, tokens, step, passed_over)
            if not word or word in found[-1:] or (same_line and word.line != hint.line):
                continue
            if len(word.text) == len(hint.text):
                found.append(word)
                break
            if len(word.text) == USUAL_LENGTH and word.text not in LINKS:
                break  # `crane .g.y what now` lacks a tile, and is no row for WHAT
    return found


def _block(hints: Sequence[Token], tokens: Sequence[Token], step: int) -> list[Token]:
    """The guesses listed together before or after a grid, ignoring remarks."""
    if len(hints) == 1 or hints[-1].place - hints[0].place != len(hints) - 1:
        return []
    side = tokens[: hints[0].place] if step < 0 else tokens[hints[-1].place + 1 :]
    runs: list[list[Token]] = [[]]
    for token in side:
        if token.kind == "word" and len(token.text) == len(hints[0].text):
            runs[-1].append(token)
        elif token.text not in LINKS:
            runs.append([])
    runs = runs[::step]
    runs += [[word for word in run if word.text not in LINKS] for run in runs]
    return next((run for run in runs if len(run) == len(hints)), [])


def _nearest(
    hint: Token, tokens: Sequence[Token], step: int, passed_over: frozenset[str]
) -> Token | None:
    """The word next to `hint` on one side, not counting the words `passed_over`."""
    place = hint.place + step
    while 0 <= place < len(tokens) and tokens[place].kind == "word":
        if tokens[place].text not in passed_over:
            return tokens[place]
        place += step
    return None
