"""A script that shows whether each message changed a board exactly once, and in order.

A row sent twice is harmless, so the script undoes rows too: done twice, that would take two.
"""

import itertools
import re

ROWS = {"LEARN": "learn .g.y.", "DURST": "durst ..g..", "MIGHT": "might ....."}
SCRIPT = ("LEARN", "DURST", "/undo", "MIGHT", "DURST", "/undo", "/undo", "DURST")


def sends_step(person, step):
    return person.sends(ROWS.get(step, step))


def expected_boards(script=SCRIPT):
    def after(board, step):
        return board[:-1] if step == "/undo" else (*board, step)

    return list(itertools.accumulate(script, after, initial=()))[1:]


def board_in(post):
    return tuple(re.findall(r"^[⬛🟨🟩]{5} ([A-Z]{5})", post.text, re.MULTILINE))


def boards_shown(person):
    return [board for post in person.room.posts if (board := board_in(post))]


def without_repeats(boards):
    return [board for board, _ in itertools.groupby(boards)]
