import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.pictures.lettering import drawable, font, shortened


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë Nguyễn", "Zoë Nguyễn"),
        ("Zoe\u0308", "Zoë"),
        ("Александра", "Александра"),
        ("Ελένη", "Ελένη"),
        ("李明", "LiMing"),
        ("さくら T", "Sakura T"),
        ("प्रिया", "Priya"),
        ("𝓙𝓸", "Jo"),
        ("🌙 Ana 👩‍👩‍👧", "Ana"),
        ("🦊", "Fox"),
        ("two\nlines\u202e", "two lines"),
        ("\u200b", "Player"),
    ],
)
def test_a_name_keeps_what_the_font_has_and_romanises_the_rest(name, shown):
    assert drawable(name) == shown


@pytest.mark.parametrize("bold", [False, True])
@given(name=st.text(max_size=12))
def test_no_name_turns_into_boxes(name, bold):
    face = font(20, bold)
    box = bytes(face.getmask("李"))
    assert any(box)
    assert drawable(name)
    assert box not in {bytes(face.getmask(character)) for character in drawable(name)}


def test_a_long_name_is_cut_to_its_column():
    face = font(30)
    cut = shortened("Wolfeschlegelsteinhausen", face, 200)
    assert cut.startswith("Wolfe")
    assert cut.endswith("…")
    assert 160 < face.getlength(cut) <= 200
    assert shortened("Ana", face, 200) == "Ana"
