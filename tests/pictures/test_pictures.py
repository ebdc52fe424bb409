from dataclasses import replace
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageColor

from bot.games.variant import Variant
from bot.pictures import (
    Distribution,
    TableLine,
    board_picture,
    leaderboard_picture,
    stats_picture,
)
from bot.pictures.canvas import Canvas
from bot.pictures.palette import HIGH_CONTRAST, STANDARD
from bot.pictures.tiles import draw_tile
from solver import Row

SOLVER = Distribution("Solver", [1, 80, 1300, 1600, 170, 7], 0)
PLAYED = Distribution("Played", [0, 2, 11, 19, 7, 2], 1)
ANA = TableLine(rank=1, name="Ana", points=30, mean="3.50", games=7, streak=2)


def pixels(png, mode="RGB"):
    image = Image.open(BytesIO(png))
    assert (image.format, image.has_transparency_data) == ("PNG", False)
    return np.asarray(image.convert(mode)).astype(int)


def area(image, colour):
    return int((abs(image - ImageColor.getrgb(colour)) <= 3).all(axis=2).sum())


def stays_off_the_edges(png):
    image = pixels(png)
    edges = [image[:8], image[-8:], image[:, :8], image[:, -8:]]
    return all((edge == image[0, 0]).all() for edge in edges)


def contrast(*colours):
    """The ratio of the Web Content Accessibility Guidelines."""
    channels = np.array([ImageColor.getrgb(colour) for colour in colours]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ [0.2126, 0.7152, 0.0722])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("palette", [STANDARD, HIGH_CONTRAST])
def test_text_stands_out_from_what_it_is_written_on(palette):
    for ink in (palette.ink, palette.quiet, palette.placed, palette.elsewhere, palette.solver):
        assert min(contrast(ink, palette.card), contrast(ink, palette.panel)) >= 4.5
    assert contrast(palette.ink, palette.key) >= 4.5


@pytest.mark.parametrize("high_contrast", [False, True])
def test_tiles_differ_without_colour(high_contrast):
    def grey_tile(mark):
        canvas = Canvas(60, high_contrast)
        draw_tile(canvas, (0, 0), 60, "e", mark)
        return pixels(canvas.png(), "L")[:60, :60]

    for one, other in combinations(map(grey_tile, ["g", "y", ".", None]), 2):
        assert (abs(one - other) > 40).mean() > 0.2


@pytest.mark.parametrize("length", range(4, 12))
def test_a_board_of_any_length_fits_its_card(length):
    rows = [Row("w" * length, "gy.gy.gy.gy"[:length])] * 6
    assert stays_off_the_edges(board_picture(rows, Variant(length=length)))


def test_a_key_shows_the_best_that_is_known_of_its_letter():
    def keyboard(*rows):
        return pixels(board_picture(rows, Variant()))[-260:]

    green_first = keyboard(Row("eerie", "g...."), Row("eerie", ".y..."))
    assert area(green_first, STANDARD.placed) > 0
    assert area(green_first, STANDARD.elsewhere) == 0
    assert area(keyboard(Row("eerie", "y....")), STANDARD.elsewhere) > 0
    untried = area(keyboard(), STANDARD.key)
    assert area(keyboard(Row("crane", ".....")), STANDARD.key) < untried * 22 / 26


def test_high_contrast_swaps_the_palette():
    image = pixels(board_picture([Row("crane", "gy...")], Variant(), high_contrast=True))
    assert area(image, HIGH_CONTRAST.placed) > 0
    assert area(image, STANDARD.placed) == 0


@pytest.mark.parametrize(
    "own",
    [
        [],
        [Distribution("Played", [0] * 6, 3)],
        [PLAYED, Distribution("Assisted", [0, 1], 0), Distribution("NYT", [9999] * 8, 9999)],
    ],
)
@pytest.mark.parametrize("skills", [[], [0], [99, 0] * 50])
def test_any_record_fits_its_card(own, skills):
    assert stays_off_the_edges(stats_picture("W" * 128, own, SOLVER, skills))


def test_stats_leave_out_a_kind_of_game_never_played():
    never = Distribution("Assisted", [0] * 6, 0)
    assert stats_picture("Ana", [PLAYED, never], SOLVER) == stats_picture("Ana", [PLAYED], SOLVER)


def test_skill_over_time_shows_the_games_in_order():
    def chart(skills):
        return stats_picture("Ana", [PLAYED], SOLVER, skills)

    assert chart([10, 80, 80]) != chart([80, 80, 10])


@pytest.mark.parametrize(
    "change",
    [
        {"rank": 2},
        {"name": "Bo"},
        {"mean": "3.51"},
        {"rank": None},
        {"tag": "@ana"},
        {"games": 8},
        {"points": 31},
        {"streak": 3},
        {"helped": True},
    ],
)
def test_the_leaderboard_shows_every_fact_of_a_standing(change):
    changed = replace(ANA, **change)
    assert leaderboard_picture("Wordle", "Week", [changed]) != leaderboard_picture(
        "Wordle", "Week", [ANA]
    )


def test_a_long_name_leaves_the_figures_alone():
    short, long = (
        pixels(leaderboard_picture("Wordle", "Week", [replace(ANA, name=name)]))
        for name in ("A", "W" * 128)
    )
    assert (short[:, 360:] == long[:, 360:]).all()
