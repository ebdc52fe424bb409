import json
import os
import random
import struct
import zlib
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from benchmarks.boards import (
    DARK,
    FONTS,
    LIGHT,
    SCREENS,
    THEMES,
    Scene,
    draw,
    random_scene,
    recompressed,
    saved,
)
from benchmarks.screenshots import outcome
from bot.chat.widgets.problems import describe
from bot.reading.reasons import Problem
from bot.reading.screenshot import MAX_BYTES, Screenshot, read_screenshot
from solver import Row, score


def game(*guesses, answer=None):
    return tuple(Row(guess, score(guess, answer or guesses[-1])) for guess in guesses)


ROWS = game("learn", "moist", "depth", answer="berth")
BOARD = Scene(ROWS, DARK, "Inter-Bold", "crop", pitch=60)
READ = Screenshot((ROWS,), sure=True)
both_pages = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])


def read(image):
    return read_screenshot(recompressed(image))


def covered(scene, box, colour):
    """The scene with a patch over `box`, which is in tiles from the board's corner."""
    image = draw(scene)
    ImageDraw.Draw(image).rectangle([(at + 0.3) * scene.pitch for at in box], fill=colour)
    return image


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_and_screen_is_read(theme, screen):
    assert read(draw(replace(BOARD, theme=THEMES[theme], screen=screen))) == READ


@pytest.mark.parametrize("pitch", [26, 67, 220])
@pytest.mark.parametrize("font", FONTS)
def test_every_letter_is_read_in_unseen_fonts_at_any_size(font, pitch):
    rows = game("fjord", "glyph", "quick", "waltz", "vexes", "nimby")
    scene = replace(BOARD, rows=rows, font=font, pitch=pitch)
    assert read(draw(scene)) == Screenshot((rows,), sure=True)


@both_pages
@pytest.mark.parametrize("typed", ["be", "berth"])
def test_a_row_typed_but_not_entered_is_left_out(theme, typed):
    assert read(draw(replace(BOARD, theme=theme, screen="phone", typed=typed))) == READ


@both_pages
def test_a_board_with_no_colour_yet_is_read(theme):
    rows = game("jumpy", answer="berth")
    scene = replace(BOARD, rows=rows, theme=theme, screen="phone", typed="berth")
    assert read(draw(scene)) == Screenshot((rows,), sure=True)


@both_pages
@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda image: image.resize((336, 340)), id="squashed"),
        pytest.param(lambda image: image.resize((336 * 4, 396 * 4)), id="enlarged"),
        pytest.param(lambda image: image.filter(ImageFilter.GaussianBlur(1)), id="blurred"),
        pytest.param(lambda image: image.crop((26, 24, 310, 200)), id="cropped into the tiles"),
        pytest.param(
            lambda image: image.rotate(4, Image.Resampling.BICUBIC, True, fillcolor="#555"),
            id="tilted",
        ),
        pytest.param(lambda image: ImageOps.expand(image, 90, "#7aa0c8"), id="on a wallpaper"),
        pytest.param(lambda image: ImageEnhance.Brightness(image).enhance(0.8), id="dimmed"),
    ],
)
def test_a_picture_that_has_been_handled_is_still_read(theme, change):
    assert read(change(draw(replace(BOARD, theme=theme, typed="berth")))) == READ


@pytest.mark.parametrize(
    ("kind", "mode"), [("WEBP", "RGB"), ("GIF", "P"), ("BMP", "RGB"), ("PNG", "RGBA"), ("PNG", "P")]
)
def test_other_file_formats_are_read(kind, mode):
    image = draw(BOARD).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert read_screenshot(saved(image, kind)) == READ


def test_a_picture_stored_on_its_side_is_turned_upright():
    exif, file = Image.Exif(), BytesIO()
    exif[0x0112] = 6
    draw(BOARD).rotate(90, expand=True).save(file, "JPEG", exif=exif)
    assert read_screenshot(file.getvalue()) == READ


@pytest.mark.parametrize(("theme", "toast"), [(LIGHT, "black"), (DARK, "white")])
def test_the_edge_of_a_toast_does_no_harm(theme, toast):
    assert read(covered(replace(BOARD, theme=theme), (1.7, -0.3, 3.3, 0.2), toast)) == READ


def test_a_hidden_letter_is_settled_by_the_other_rows_and_then_asked_about():
    rows = game("light", "night", "fight", "might")
    image = covered(replace(BOARD, rows=rows), (2.25, 1.2, 2.75, 1.8), "white")
    assert read(image) == Screenshot((rows,), sure=False)


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(lambda: draw(BOARD).crop((0, 50, 336, 396)), id="a row cut in half"),
        pytest.param(lambda: covered(BOARD, (0, 1, 5, 2), DARK.page), id="a row painted out"),
        pytest.param(lambda: covered(BOARD, (0, 0, 3, 1), "white"), id="a row mostly covered"),
        pytest.param(lambda: covered(BOARD, (0, 0, 1, 1), "#888"), id="a tile covered"),
        pytest.param(lambda: covered(BOARD, (0, 1.45, 5, 1.55), "blue"), id="struck through"),
        pytest.param(lambda: draw(BOARD).convert("L"), id="black and white"),
        pytest.param(lambda: draw(replace(BOARD, rows=game("laern", "berth"))), id="no word"),
        pytest.param(
            lambda: draw(replace(BOARD, rows=(Row("learn", ".g.y."), Row("metes", ".....")))),
            id="rows that conflict",
        ),
    ],
)
def test_a_doubtful_board_is_asked_about(image):
    assert not read(image()).sure


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(lambda: draw(BOARD).crop((0, 64, 336, 396)), id="a sliver of the first row"),
        pytest.param(lambda: draw(BOARD).crop((0, 0, 336, 152)), id="a sliver of the last row"),
        pytest.param(lambda: covered(BOARD, (-0.2, 2, 5.2, 6), "#2c2c2e"), id="under a dialog"),
        pytest.param(lambda: covered(BOARD, (-0.2, -0.3, 5.2, 1), "white"), id="under a banner"),
    ],
)
def test_a_board_that_may_have_lost_a_row_is_asked_about(image):
    assert not read(image()).sure


def test_a_row_under_a_toast_is_kept():
    assert read(covered(BOARD, (1.7, -0.1, 3.3, 0.65), "white")) == Screenshot((ROWS,), sure=False)


def test_a_dark_board_dimmed_behind_a_dialog_keeps_its_grey_tiles():
    assert read(ImageEnhance.Brightness(draw(BOARD)).enhance(0.5)).rows == ROWS


def test_a_dark_dialog_over_a_dimmed_dark_board_is_noticed():
    scene = replace(BOARD, rows=game("jumpy", "flick", "learn", answer="berth"))
    image = ImageEnhance.Brightness(draw(scene)).enhance(0.5)
    image.paste(DARK.page, (0, 138, 336, 396))
    assert not read_screenshot(saved(image)).sure


def test_green_that_has_faded_to_grey_is_asked_about():
    image = draw(replace(BOARD, rows=game("berth")))
    assert not read(Image.blend(image, Image.new("RGB", image.size, "white"), 0.72)).sure


@pytest.mark.parametrize("typed", ["jum", "jumpy"])
def test_a_typed_row_is_left_out_where_empty_tiles_are_filled(typed):
    assert read(draw(replace(BOARD, theme=replace(DARK, empty="#2c2c31"), typed=typed))) == READ


def test_a_grey_row_is_kept_where_empty_tiles_are_the_same_grey():
    rows = game("learn", "jumpy", answer="berth")
    scene = replace(BOARD, rows=rows, theme=replace(DARK, empty=DARK.fills[2]))
    assert read(draw(scene)) == Screenshot((rows,), sure=True)


def test_five_icons_in_a_row_are_not_a_second_board():
    image = draw(replace(BOARD, screen="desktop"))
    icons = draw(replace(BOARD, rows=(Row("wxpno", "gy.yg"),), pitch=36))
    image.paste(icons.crop((0, 0, 200, 48)), (100, 800))
    assert read(image) == READ


def test_two_boards_in_one_picture_are_asked_about():
    image = Image.new("RGB", (700, 400), DARK.page)
    image.paste(draw(BOARD))
    image.paste(draw(replace(BOARD, rows=game("crane", "sloth"))), (350, 0))
    assert read(image) == Screenshot((ROWS,), sure=False)


def squares_without_letters():
    image = Image.new("RGB", (300, 200), "white")
    for x, y in np.ndindex(5, 3):
        box = (20 + 50 * x, 20 + 50 * y, 64 + 50 * x, 64 + 50 * y)
        ImageDraw.Draw(image).rectangle(box, fill=LIGHT.fills[(x + y) % 3])
    return image


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(squares_without_letters, id="a share grid"),
        pytest.param(lambda: Image.new("RGB", (1, 1)), id="one pixel"),
        pytest.param(lambda: Image.effect_noise((400, 400), 60), id="noise"),
        pytest.param(lambda: draw(replace(BOARD, rows=game("cat", "act"))), id="three letters"),
        pytest.param(
            lambda: draw(replace(BOARD, screen="desktop")).crop((0, 490, 1680, 900)), id="keys"
        ),
    ],
)
def test_a_picture_with_no_board_gets_a_plain_no(image):
    assert "can't find a board" in describe(read(image()).reason)


@pytest.mark.parametrize("screen", ["phone", "desktop"])
@pytest.mark.parametrize("theme", THEMES)
def test_an_empty_board_gets_a_plain_no(theme, screen):
    scene = replace(BOARD, rows=(), theme=THEMES[theme], screen=screen, typed="crane")
    assert "can't find a board" in describe(read(draw(scene)).reason)


def png_header(width, height):
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    size = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + size) + chunk(b"IDAT")


@pytest.mark.parametrize("size", [(5000, 4000), (20_000, 10), (60_000, 60_000)])
def test_too_many_pixels_are_refused_from_the_header_alone(size):
    assert "16 million pixels" in describe(read_screenshot(png_header(*size)).reason)


def test_a_webp_has_a_lower_limit():
    assert "5 million" in describe(
        read_screenshot(saved(Image.new("RGB", (2500, 2001)), "WEBP")).reason
    )


def test_a_picture_larger_than_any_screen_is_read():
    image = Image.new("RGBA", (8100, 900))
    image.paste(draw(replace(BOARD, pitch=120)), (5000, 50))
    assert read_screenshot(saved(image)) == READ


def test_too_many_bytes_are_refused():
    assert "10 MB" in describe(read_screenshot(bytes(MAX_BYTES + 1)).reason)


@given(st.binary(max_size=200))
def test_any_bytes_give_a_named_problem(data):
    assert isinstance(read_screenshot(data), Problem)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_damaged_file_gives_rows_or_a_named_problem(kind):
    whole, chance = saved(draw(replace(BOARD, pitch=26)), kind), random.Random(kind)
    for _ in range(15):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        assert isinstance(read_screenshot(bytes(data)), Screenshot | Problem)


@pytest.mark.slow
def test_random_boards_are_nearly_all_read_and_none_wrongly():
    scenes = [random_scene(random.Random(seed)) for seed in range(200)]
    outcomes = [outcome(recompressed(draw(scene)), scene.rows) for scene in scenes]
    assert "Wrong" not in outcomes
    assert outcomes.count("Right") >= 190


def real_screenshots():
    folder = os.environ.get("WORDLER_TEST_SCREENSHOTS")
    lines = Path(folder, "truth.jsonl").read_text("utf-8").splitlines() if folder else []
    truths = [json.loads(line) for line in lines]
    return [pytest.param(Path(folder, truth["file"]), truth, id=truth["file"]) for truth in truths]


@pytest.mark.parametrize(("path", "truth"), real_screenshots())
def test_real_screenshots_are_read_as_they_are_and_recompressed(path, truth):
    with Image.open(path) as image:
        files = [path.read_bytes(), recompressed(image), recompressed(image, 800, quality=60)]
    for reading in map(read_screenshot, files):
        if truth["rows"]:
            assert reading.rows == tuple(Row(*row) for row in truth["rows"])
            assert reading.sure or "scribbled" in truth["note"]
        else:
            assert isinstance(reading, Problem)
