"""Draws screenshots of boards, for the screenshot reader's benchmark and tests."""

import random
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from solver import Row, score
from words import accepted_words, classic_answers
from words.language import ENGLISH


@dataclass(frozen=True)
class Theme:
    fills: tuple[str, str, str]
    """For green, yellow and grey."""
    page: str
    outline: str
    key: str
    text: str
    ink: tuple[str, str, str] = ("white", "white", "white")
    empty: str | None = None
    """The fill of a tile that is not entered yet."""
    rounding: float = 0


LIGHT = Theme(("#6aaa64", "#c9b458", "#787c7e"), "#ffffff", "#d3d6da", "#d3d6da", "black")
DARK = Theme(("#538d4e", "#b59f3b", "#3a3a3c"), "#121213", "#3a3a3c", "#818384", "white")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": replace(LIGHT, fills=("#f5793a", "#85c0f9", "#787c7e")),
    "dark contrast": replace(
        DARK, fills=("#f5793a", "#85c0f9", "#3a3a3c"), ink=("black", "black", "white")
    ),
    "drifted": replace(DARK, fills=("#608b55", "#b1a04c", "#3a3a3c"), ink=("#d7dadc",) * 3),
    "pale site": Theme(
        ("#79b851", "#f3c237", "#a4aec4"), "#ffffff", "#dee1e9", "#dce1ed", "black", rounding=0.1
    ),
    "soft site": replace(LIGHT, outline="#d3d6da", empty="#d3d6da", rounding=0.2),
    "navy site": Theme(("#22c55e", "#eab308", "#334155"), "#0f172a", "#475569", "#475569", "white"),
}
FONTS = ("Aileron", "Inter-Bold", "Inter-Medium")
"""None of these is among the fonts that the letter network learns from."""
SCREENS = {"crop": (5.6, 6.6), "tight": (5.0, 6.0), "phone": (6.0, 13.0), "desktop": (28.0, 15.0)}
"""Width and height, in columns of the board."""


@dataclass(frozen=True)
class Scene:
    rows: tuple[Row, ...]
    theme: Theme = LIGHT
    font: str = FONTS[0]
    screen: str = "phone"
    pitch: int = 67
    gap: float = 0.08
    lettering: float = 0.5
    typed: str = ""
    """Letters in the row after the last, not yet entered."""


def random_scene(chance: random.Random, length: int = 5) -> Scene:
    answers = classic_answers() if length == 5 else accepted_words(length)
    answer = chance.choice(answers)
    pools = [accepted_words(length) if chance.random() < 0.2 else answers for _ in range(6)]
    guesses = [chance.choice(pool) for pool in pools[: chance.randint(1, 6)]]
    is_won = chance.random() < 0.5
    guesses = [word for word in guesses[is_won:] if word != answer] + [answer] * is_won
    screen = chance.choice(list(SCREENS))
    return Scene(
        rows=tuple(Row(guess, score(guess, answer)) for guess in guesses),
        theme=chance.choice(list(THEMES.values())),
        font=chance.choice(FONTS),
        screen=screen,
        pitch=chance.randint(40, 100) if screen == "desktop" else chance.randint(30, 200),
        gap=chance.uniform(0.04, 0.16),
        lettering=chance.uniform(0.36, 0.62),
        typed="" if is_won else chance.choice(answers)[: chance.randint(0, length + 2)],
    )


def draw(scene: Scene) -> Image.Image:
    length = len(scene.rows[0].guess) if scene.rows else 5
    across, down = SCREENS[scene.screen]
    across += length - 5
    size = (round(across * scene.pitch), round(down * scene.pitch))
    image = Image.new("RGB", size, scene.theme.page)
    pen = ImageDraw.Draw(image)
    has_keyboard = down > 10
    left, top = (across - length) / 2, 2.0 if has_keyboard else (down - 6) / 2
    for number in range(6):
        for place in range(length):
            _draw_tile(pen, scene, number, place, left + place, top + number)
    if has_keyboard:
        _write(pen, scene, "Puzzle of the day", across / 2, 1, 0.4, scene.theme.text)
        _draw_keyboard(pen, scene, across / 2, top + 6.3, min(across / 10.3, 0.74))
    return image


def saved(image: Image.Image, kind: str = "PNG") -> bytes:
    file = BytesIO()
    image.save(file, kind, compress_level=1)
    return file.getvalue()


def recompressed(image: Image.Image, side: int = 1280, quality: int = 80) -> bytes:
    """As Telegram keeps a photo: no side over `side`, and in JPEG."""
    smaller = image.convert("RGB")
    smaller.thumbnail((side, side), Image.Resampling.LANCZOS)
    file = BytesIO()
    smaller.save(file, "JPEG", quality=quality)
    return file.getvalue()


def _draw_tile(
    pen: ImageDraw.ImageDraw, scene: Scene, number: int, place: int, x: float, y: float
) -> None:
    theme, edge, radius = scene.theme, scene.gap / 2, scene.theme.rounding * scene.pitch
    corners = (x + edge, y + edge, x + 1 - edge, y + 1 - edge)
    box = [round(each * scene.pitch) - (at > 1) for at, each in enumerate(corners)]
    if number < len(scene.rows):
        colour = "gy.".index(scene.rows[number].hint[place])
        pen.rounded_rectangle(box, radius, fill=theme.fills[colour])
        letter, ink = scene.rows[number].guess[place], theme.ink[colour]
    else:
        letter = scene.typed[place : place + 1] if number == len(scene.rows) else ""
        ink = theme.text
        outline = "#878a8c" if letter else theme.outline
        pen.rounded_rectangle(box, radius, theme.empty, outline, width=max(scene.pitch // 33, 1))
    _write(pen, scene, letter.upper(), x + 0.5, y + 0.5, scene.lettering, ink)


def _draw_keyboard(
    pen: ImageDraw.ImageDraw, scene: Scene, middle: float, top: float, width: float
) -> None:
    known = {
        letter: colour
        for colour in (2, 1, 0)
        for row in scene.rows
        for letter, tile in zip(row.guess, row.hint, strict=True)
        if tile == "gy."[colour]
    }
    for line, keys in enumerate(ENGLISH.keyboard):
        for place, key in enumerate(keys):
            x, y = middle + (place - len(keys) / 2) * width, top + line * 0.98
            box = [each * scene.pitch for each in (x + 0.04, y, x + width - 0.04, y + 0.86)]
            fill = scene.theme.fills[known[key]] if key in known else scene.theme.key
            pen.rounded_rectangle(box, scene.pitch / 16, fill=fill)
            ink = "white" if key in known else scene.theme.text
            _write(pen, scene, key.upper(), x + width / 2, y + 0.43, 0.28, ink)


def _write(
    pen: ImageDraw.ImageDraw, scene: Scene, text: str, x: float, y: float, size: float, ink: str
) -> None:
    font = font_of(scene.font, size * scene.pitch)
    pen.text((x * scene.pitch, y * scene.pitch), text, fill=ink, font=font, anchor="mm")


@lru_cache(maxsize=8)
def font_of(name: str, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if name == "Aileron":
        return ImageFont.load_default(size)
    return ImageFont.truetype(str(files("bot.pictures") / "fonts" / f"{name}.otf"), size)
