"""Draws screenshots of Dordle, Quordle and Octordle, for the reader's benchmark and tests."""

import random
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from benchmarks.boards import FONTS, font_of
from solver import Row, score
from words import accepted_words, classic_answers
from words.language import ENGLISH


@dataclass(frozen=True)
class Look:
    page: str
    grey: str
    current: str
    """The fill of the row being typed."""
    empty: str
    text: str
    colours: tuple[str, str] = ("#00cc88", "#ffcc00")
    ink: str = "black"
    """On green and yellow."""
    outline: str | None = None
    tall_current: bool = False


_LIGHT = Look("#ffffff", "#e5e7eb", "#d1d5db", "#f3f4f6", "black", tall_current=True)
_DARK = Look("#1f2937", "#374151", "#4b5563", "#111827", "white", tall_current=True)
LOOKS = {
    "light": _LIGHT,
    "dark": _DARK,
    "light contrast": replace(_LIGHT, colours=("#fb923c", "#60a5fa")),
    "dark contrast": replace(_DARK, colours=("#fb923c", "#60a5fa")),
    "one grey": Look(
        "#191b1c", "#565e56", "#565e56", "#565e56", "#eeeeee", ("#00bb33", "#ffdd66"), "#22301f"
    ),
    "light unfilled": Look("white", "white", "white", "white", "black", outline="#444444"),
    "dark unfilled": Look("black", "black", "black", "black", "white", outline="#aaaaaa"),
    "white letters": Look(
        "#121213", "#3a3a3c", "#121213", "#121213", "white", ("#538d4e", "#b59f3b"), "white", "#444"
    ),
}


@dataclass(frozen=True)
class Game:
    guesses: tuple[str, ...]
    answers: tuple[str, ...]
    look: Look = _LIGHT
    font: str = FONTS[0]
    across: int = 2
    """Boards side by side."""
    pitch: int = 100
    row_pitch: int = 64
    gap: float = 0.06
    """Between tiles, in columns."""
    board_gap: float = 0.2
    lettering: float = 0.66
    """The font's size, in rows."""
    typed: str = ""
    view: tuple[float, float] | None = None
    """The rows scrolled past, and the rows that then fit above the keyboard. None shows all."""

    @property
    def boards(self) -> tuple[tuple[Row, ...], ...]:
        return tuple(map(self._board, self.answers))

    def _board(self, answer: str) -> tuple[Row, ...]:
        end = self.guesses.index(answer) + 1 if answer in self.guesses else None
        return tuple(Row(guess, score(guess, answer)) for guess in self.guesses[:end])


def random_game(chance: random.Random, boards: int) -> Game:
    answers = chance.sample(classic_answers(), boards)
    turns = chance.randint(1, boards + 5)
    pools = [accepted_words() if chance.random() < 0.2 else classic_answers() for _ in range(turns)]
    guesses = [chance.choice(pool) for pool in pools]
    later = chance.sample(range(1, turns), chance.randint(0, min(boards - 1, turns - 1)))
    for turn, answer in zip(later, chance.sample(answers, boards), strict=False):
        guesses[turn] = answer
    is_desktop = chance.random() < 0.25
    pitch = chance.randint(42, 60) if is_desktop else chance.randint(66, 115)
    shape = chance.uniform(0.55, 0.75 if boards > 2 else 1)
    return Game(
        tuple(guesses),
        tuple(answers),
        look=chance.choice(list(LOOKS.values())),
        font=chance.choice(FONTS),
        across=chance.choice([boards, min(boards, 4)]) if is_desktop else 2,
        pitch=pitch,
        row_pitch=round(pitch * shape),
        gap=chance.uniform(0.02, 0.1),
        board_gap=chance.uniform(0.08, 0.6),
        lettering=chance.uniform(0.55, 0.76),
        typed=chance.choice(classic_answers())[: chance.choice([0, 0, 0, 0, 2, 4, 5])],
    )


def draw_game(game: Game) -> Image.Image:
    """A heading, the boards as far as they are in view, and a keyboard."""
    boards = _draw_boards(game)
    if game.view:
        past, rows = (each * game.row_pitch for each in game.view)
        boards = boards.crop((0, round(past), boards.width, min(round(past + rows), boards.height)))
    key, top = min(boards.width, 11 * game.pitch) / 10.2, round(1.4 * game.pitch)
    foot = top + boards.height
    image = Image.new("RGB", (boards.width, foot + round(3.8 * key)), game.look.page)
    image.paste(boards, (0, top))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, image.width, top - 1), "#123c58")
    pen.text((game.pitch, top / 2), "Daily puzzle 412", "white", font_of(game.font, key / 2), "lm")
    for line, keys in enumerate(ENGLISH.keyboard):
        for place, letter in enumerate(keys):
            x, y = image.width / 2 + (place - len(keys) / 2) * key, foot + (1.2 * line + 0.1) * key
            box = (x + 0.05 * key, y, x + 0.95 * key, y + 1.1 * key)
            pen.rounded_rectangle(box, key / 10, game.look.current, game.look.outline)
            if letter in game.guesses[0] and letter in game.answers[0]:
                pen.rectangle((box[0], y, x + key / 2, y + 0.55 * key), game.look.colours[1])
            middle = (x + key / 2, y + 0.55 * key)
            pen.text(middle, letter.upper(), game.look.text, font_of(game.font, 0.42 * key), "mm")
    return image


def _draw_boards(game: Game) -> Image.Image:
    slots = len(game.answers) + 5
    heights = [
        game.row_pitch * (1.5 if game.look.tall_current and turn == len(game.guesses) else 1)
        for turn in range(slots)
    ]
    margin, tier_gap = 0.3 * game.pitch, 0.45 * game.row_pitch
    width, height = (len(game.answers[0]) + game.board_gap) * game.pitch, sum(heights) + tier_gap
    size = (
        round(2 * margin + game.across * width - game.board_gap * game.pitch),
        round(len(game.answers) // game.across * height + tier_gap),
    )
    image = Image.new("RGB", size, game.look.page)
    pen = ImageDraw.Draw(image)
    for number, board in enumerate(game.boards):
        tier, column = divmod(number, game.across)
        for turn in range(slots):
            corner = (margin + column * width, tier_gap + tier * height + sum(heights[:turn]))
            _draw_row(pen, game, board, turn, corner, heights[turn])
    return image


def _draw_row(
    pen: ImageDraw.ImageDraw,
    game: Game,
    board: tuple[Row, ...],
    turn: int,
    corner: tuple[float, float],
    height: float,
) -> None:
    look, edge, (left, top) = game.look, game.gap * game.pitch / 2, corner
    is_current = turn == len(board) and not board[-1].solved
    word = board[turn].guess if turn < len(board) else game.typed * is_current
    for place in range(len(board[0].guess)):
        fill, ink = look.current if is_current else look.empty, look.text
        if turn < len(board):
            tile = board[turn].hint[place]
            fill = (*look.colours, look.grey)["gy.".index(tile)]
            ink = look.text if tile == "." else look.ink
        x = left + place * game.pitch
        box = (x + edge, top + edge, x + game.pitch - edge - 1, top + height - edge - 1)
        pen.rounded_rectangle(box, edge, fill, look.outline, max(game.pitch // 40, 1))
        font = font_of(game.font, game.lettering * game.row_pitch)
        middle = (x + game.pitch / 2, top + height / 2)
        pen.text(middle, word[place : place + 1].upper(), ink, font, "mm")
