"""The pictures' colours. Every picture is an opaque card, the same in light and dark chats."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Palette:
    card: str
    panel: str
    """A shade off the card's colour: stripes, empty tiles, the track behind a bar."""
    key: str
    """A letter not yet tried."""
    ink: str
    quiet: str
    """Labels, and absent letters."""
    placed: str
    """A letter in the right place; also skill, and whatever is the person's own."""
    elsewhere: str
    """A letter that belongs elsewhere; also luck."""
    solver: str


STANDARD = Palette(
    card="#1d1b3a",
    panel="#2c2a52",
    key="#57549a",
    ink="#f7f5ff",
    quiet="#aeabd6",
    placed="#3ddcab",
    elsewhere="#ffc65c",
    solver="#a99cff",
)

# Orange and blue, like the squares that the caption shows in high contrast.
HIGH_CONTRAST = Palette(
    card="#0b0a1a",
    panel="#242338",
    key="#55546f",
    ink="#ffffff",
    quiet="#c9c8de",
    placed="#ff9f45",
    elsewhere="#5cc8ff",
    solver="#e6e2ff",
)
