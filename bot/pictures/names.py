"""People's names in a space of fixed width, however long they are and however many tie."""

from collections.abc import Sequence
from typing import Protocol

from bot.locales import ngettext
from bot.pictures.canvas import SMALL, Canvas, Point
from bot.pictures.lettering import drawable, font, shortened, wrapped

_MOST_ON_A_LINE = 6


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def tag(self) -> str:
        """Tells two people of one name apart, so it is never the part that is cut."""


def draw_names(
    canvas: Canvas,
    at: Point,
    room: float,
    people: Sequence[Named],
    colour: str,
    sizes: tuple[int, int] = (SMALL + 2, SMALL - 2),
    *,
    bold: bool = False,
) -> None:
    """On one line in the first size if they fit, or else on two in the second."""
    size, few = sizes[0], people[:_MOST_ON_A_LINE]
    lines = [", ".join(f"{drawable(each.name)} {each.tag}".strip() for each in few)]
    if len(people) > len(few) or font(size, bold).getlength(lines[0]) > room:
        size = sizes[1]
        lines = _two_lines(people, size, bold, room)
    for place, line in enumerate(lines):
        middle = at[1] + (place - (len(lines) - 1) / 2) * (size + 2)
        canvas.text((at[0], middle), line, size, colour, bold=bold, within=room)


def _two_lines(people: Sequence[Named], size: int, bold: bool, room: float) -> list[str]:
    face, (first, *others) = font(size, bold), people

    def fitted(person: Named) -> str:
        tag = f" {person.tag}" * bool(person.tag)
        left = room - face.getlength(tag)
        return shortened(drawable(person.name), face, left) + tag if left > 2 * size else person.tag

    if len(others) > 1:
        return [fitted(first), "+ " + ngettext("{count} other", "{count} others", len(others))]
    if others:
        return [fitted(each) for each in people]
    if first.tag:
        return [drawable(first.name), first.tag]
    start, *rest = wrapped(drawable(first.name), face, room)
    return [start, " ".join(rest)] if rest else [start]
