"""Pictures of several boards, and of boards with other widths and other tiles."""

import json
import os
import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageEnhance

from benchmarks.boards import DARK, LIGHT, Scene, draw, font_of, random_scene, recompressed, saved
from benchmarks.drawn_games import LOOKS, Game, draw_game, random_game
from benchmarks.screenshots import outcome
from bot.reading.reasons import Problem
from bot.reading.screenshot import Screenshot, join, read_screenshot
from solver import Row, score

GUESSES = ("learn", "moist", "depth", "chump")
ANSWERS = ("berth", "moist", "crane", "pupil", "depth", "nylon", "stamp", "orbit")
DORDLE = Game(GUESSES, ANSWERS[:2], pitch=60, row_pitch=42)
QUORDLE = replace(DORDLE, answers=ANSWERS[:4])
OCTORDLE = replace(DORDLE, answers=ANSWERS, look=LOOKS["one grey"])


def read(game):
    return read_screenshot(recompressed(draw_game(game)))


def tile_box(game, board, row, place):
    """For the two boards at the top."""
    left = (0.3 + board * (5 + game.board_gap) + place) * game.pitch
    top = 1.4 * game.pitch + (0.45 + row) * game.row_pitch
    return tuple(map(round, (left, top, left + game.pitch, top + game.row_pitch)))


@pytest.mark.parametrize("look", LOOKS)
def test_four_boards_are_read_in_order_in_every_look(look):
    game = replace(QUORDLE, look=LOOKS[look])
    assert read(game) == Screenshot(game.boards, sure=True)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(DORDLE, id="two"),
        pytest.param(replace(DORDLE, guesses=GUESSES[:1]), id="one row"),
        pytest.param(replace(DORDLE, gap=0.02, board_gap=0), id="no gap between the boards"),
        pytest.param(replace(DORDLE, guesses=("plane",), answers=("plank", "jumbo")), id="unlit"),
        pytest.param(replace(DORDLE, guesses=("planet",), answers=("stream", "planet")), id="six"),
        pytest.param(replace(OCTORDLE, across=4), id="eight in two tiers"),
        pytest.param(replace(OCTORDLE, across=8, pitch=44, row_pitch=32), id="eight in a line"),
    ],
)
def test_other_layouts_are_read(game):
    assert read(game) == Screenshot(game.boards, sure=True)


@pytest.mark.parametrize("look", ["light", "one grey", "dark unfilled"])
@pytest.mark.parametrize("typed", ["be", "bert", "berth"])
def test_a_row_typed_but_not_entered_is_left_out(look, typed):
    game = replace(QUORDLE, look=LOOKS[look], typed=typed)
    assert read(game) == Screenshot(game.boards, sure=True)


def test_a_grey_row_that_may_be_only_typed_is_asked_about():
    game = replace(DORDLE, guesses=("learn", "juicy"), look=LOOKS["one grey"])
    game = replace(game, answers=("berth", "stamp"))
    assert read(game) == Screenshot(game.boards, sure=False)


def test_a_solved_board_gives_the_colour_and_the_others_the_letter_under_a_badge():
    image = draw_game(QUORDLE)
    image.paste("#8040c0", tile_box(QUORDLE, 1, 0, 2))
    assert read_screenshot(saved(image)) == Screenshot(QUORDLE.boards, sure=True)


def test_a_hidden_colour_on_an_open_board_is_asked_about():
    image = draw_game(QUORDLE)
    image.paste("#808080", tile_box(QUORDLE, 0, 0, 1))
    assert not read_screenshot(saved(image)).sure


def test_boards_that_disagree_on_a_guess_are_asked_about():
    image = draw_game(QUORDLE)
    other = draw_game(replace(QUORDLE, guesses=("learn", "moist", "depth", "chomp")))
    box = tile_box(QUORDLE, 0, 3, 2)
    image.paste(other.crop(box), box)
    assert not read_screenshot(saved(image)).sure


@pytest.mark.parametrize("rows", [2, 2.3, 2.6, 3])
def test_boards_that_have_all_lost_their_last_rows_are_asked_about(rows):
    game = replace(DORDLE, answers=("berth", "crane"), view=(0, 0.45 + rows))
    assert not read(game).sure


@pytest.mark.parametrize("rows", [0.5, 0.8, 1])
def test_boards_that_have_all_lost_their_first_row_are_asked_about(rows):
    assert not read(replace(OCTORDLE, view=(0.45 + rows, 12))).sure


def test_boards_behind_a_dialog_are_asked_about():
    image = ImageEnhance.Brightness(draw_game(replace(DORDLE, look=LOOKS["dark"]))).enhance(0.6)
    ImageDraw.Draw(image).rectangle((0, tile_box(DORDLE, 0, 2, 0)[1], 700, 600), "white")
    assert not read_screenshot(saved(image)).sure


def test_a_page_of_letters_far_larger_than_any_game_is_refused():
    image = Image.new("RGB", (1220, 1020), "#6aaa64")
    pen, chance = ImageDraw.Draw(image), random.Random(0)
    for x, y in product(range(20, 1220, 30), range(20, 1020, 25)):
        pen.text((x, y), chance.choice("ACENRST"), "white", font_of("Inter-Bold", 15), "mm")
    assert isinstance(read_screenshot(saved(image)), Problem)


def test_scrolled_pictures_join_into_the_whole_game():
    views = [(0, 20), (12, 21), (29, 22)]  # The last cuts the third tier's first rows off.
    top, middle, bottom = (read(replace(OCTORDLE, view=view)) for view in views)
    assert top == Screenshot(OCTORDLE.boards[:4], sure=True, partial=True)
    assert bottom == Screenshot(OCTORDLE.boards[6:], sure=True, partial=True)
    assert join(join(top, middle), bottom) == Screenshot(OCTORDLE.boards, sure=True)


def test_boards_cut_off_at_the_foot_are_left_for_the_next_picture():
    assert read(replace(OCTORDLE, view=(0, 16))) == part(0, 2)


def part(start, stop, game=OCTORDLE, sure=True):
    return Screenshot(game.boards[start:stop], sure, partial=True)


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        pytest.param(part(0, 2), part(2, 4), part(0, 4), id="the next boards"),
        pytest.param(part(0, 4), part(2, 6), part(0, 6), id="an overlap"),
        pytest.param(part(2, 6), part(0, 4), part(0, 6), id="scrolled back"),
        pytest.param(part(0, 4), part(0, 4), part(0, 4), id="the same twice"),
        pytest.param(part(0, 2), part(2, 4, sure=False), part(0, 4, sure=False), id="a doubt"),
        pytest.param(
            part(0, 2), part(2, 4, replace(OCTORDLE, guesses=GUESSES[:3])), None, id="old"
        ),
        pytest.param(part(0, 2), part(2, 4, replace(OCTORDLE, guesses=("audio",))), None, id="new"),
        pytest.param(Screenshot(DORDLE.boards, True), part(2, 4), None, id="already whole"),
        pytest.param(part(2, 4), Screenshot(DORDLE.boards, True), None, id="another game, whole"),
    ],
)
def test_joining(first, second, joined):
    assert join(first, second) == joined


def test_boards_that_were_solved_early_join_those_still_open():
    solved = part(0, 2, replace(OCTORDLE, answers=("moist", "learn")))
    assert join(solved, part(2, 4)).boards == solved.boards + OCTORDLE.boards[2:4]


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(
    "words",
    [
        "lean moth",
        "planet stream",
        "cabinet monster",
        "mountain elephant",
        "chocolate adventure",
        "background strawberry",
        "countryside information",
    ],
)
def test_a_single_board_of_any_width_is_read(theme, words):
    rows = tuple(Row(word, score(word, words.split()[-1])) for word in words.split())
    picture = recompressed(draw(Scene(rows, theme, "Inter-Bold", pitch=50)))
    assert read_screenshot(picture) == Screenshot((rows,), sure=True)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("unfilled-grey.png", (Row("crane", ".y..g"), Row("store", "g.ggg"))),
        ("slate-on-purple.png", (Row("crane", "....."),)),
    ],
)
def test_other_sites_greys_are_read(name, rows):
    picture = (Path(__file__).parent / "pictures" / name).read_bytes()
    assert read_screenshot(picture) == Screenshot((rows,), sure=True)


@pytest.mark.slow
def test_random_games_are_nearly_all_read_and_none_wrongly():
    games = [random_game(random.Random(seed), 2 << seed % 3) for seed in range(60)]
    outcomes = [outcome(recompressed(draw_game(game)), *game.boards) for game in games]
    scenes = [random_scene(random.Random(seed), 4 + seed % 8) for seed in range(40)]
    outcomes += [outcome(recompressed(draw(scene)), scene.rows) for scene in scenes]
    assert "Wrong" not in outcomes
    assert outcomes.count("Right") >= 85


def real_screenshots():
    folder = os.environ.get("WORDLER_TEST_BOARDS")
    lines = Path(folder, "truth.jsonl").read_text("utf-8").splitlines() if folder else []
    truths = [json.loads(line) for line in lines]
    return [pytest.param(Path(folder, truth["file"]), truth, id=truth["file"]) for truth in truths]


@pytest.mark.parametrize(("path", "truth"), real_screenshots())
def test_real_screenshots_are_read_as_they_are_and_recompressed(path, truth):
    boards = Game(tuple(truth["guesses"]), tuple(truth["answers"])).boards
    with Image.open(path) as image:
        for picture in (path.read_bytes(), recompressed(image)):
            assert read_screenshot(picture) == Screenshot(boards, sure=True)
        assert outcome(recompressed(image, 800, quality=50), *boards) != "Wrong"
