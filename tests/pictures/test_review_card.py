from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures import review_picture
from solver import RatedRow, Review, Row, Rules

OPENER = RatedRow(Row("crane", "..y.."), 14855, 1787, "tarse", 0.02, 97, 14, None)
WIN = RatedRow(Row("about", "ggggg"), 1787, 1, "doilt", 0.4, 59, 99, "A lesson.")
REVIEW = Review(Rules(), (OPENER, WIN), (Row("tarse", "yy..."), WIN.row))


def card(review, **options):
    return review_picture(review, "Solved in 2", **options)


@pytest.mark.parametrize(
    "change",
    [
        {"row": Row("slate", "..y..")},
        {"left": 1786},
        {"best": "salet"},
        {"given_up": 0.03},
        {"skill": 96},
        {"luck": 15},
    ],
)
def test_the_card_shows_every_figure_of_a_row(change):
    assert card(replace(REVIEW, rows=(replace(OPENER, **change), WIN))) != card(REVIEW)


def test_without_letters_no_word_and_no_hint_of_the_solvers_changes_the_card():
    rows = (
        replace(OPENER, row=Row("moist", "..y.."), best="salet"),
        replace(WIN, row=Row("icily", "ggggg"), best="child"),
    )
    other = Review(Rules(), rows, (Row("salet", "..y.."), rows[1].row))
    assert card(other, letters=False) == card(REVIEW, letters=False)
    assert card(other) != card(REVIEW)


def test_a_slur_is_masked(monkeypatch):
    monkeypatch.setattr("words.language.Language.slurs", {"crane", "crate"})
    crane, crate = (
        replace(OPENER, row=Row(word, "..y.."), best=word) for word in ("crane", "crate")
    )
    assert card(Review(Rules(), (crane,), (crane.row,))) == card(
        Review(Rules(), (crate,), (crate.row,))
    )


@pytest.mark.parametrize("length", range(4, 12))
def test_a_review_of_any_length_fits_its_card(length):
    row = Row("w" * length, "y" * length)
    rated = replace(OPENER, row=row, left=14855, best=row.guess, given_up=10.88)
    image = Image.open(BytesIO(card(Review(Rules(), (rated,) * 6, (row,) * 7)))).convert("RGB")
    blank = Image.new("RGB", image.size, image.getpixel((0, 0)))
    _, _, right, bottom = ImageChops.difference(image, blank).getbbox()
    assert right < image.width - 8
    assert bottom < image.height - 8
