"""A program written against release d1275a0 keeps working. Names may be added, never removed."""

import json
from pathlib import Path

import pytest

from tests.compatibility import surface

RELEASED = json.loads(Path(__file__).with_name("d1275a0.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("names", surface.NAMES, ids=lambda names: names.__name__)
def test_no_name_is_gone(names):
    assert set(RELEASED[names.__name__]) - set(names()) == set()


def takes_every_call(old, new):
    (old_ordered, old_named), (ordered, named) = (
        [part.split() for part in signature.split("*")] for signature in (old, new)
    )

    def keeps(was, now):
        return now == was or now.startswith(f"{was}=")  # It may gain a default.

    return (
        len(ordered) >= len(old_ordered)
        and all(map(keeps, old_ordered, ordered))
        and all(any(keeps(was, now) for now in ordered + named) for was in old_named)
        and all("=" in now or now in old_ordered + old_named for now in ordered + named)
    )


@pytest.mark.parametrize(
    ("new", "verdict"),
    [
        ("a b=1 d=2 * c=3 e=4", True),
        ("a=0 b=1 c=3 *", True),
        ("a d=2 b=1 * c=3", False),
        ("a * b=1 c=3", False),
        ("a b=2 * c=3", False),
        ("a b=1 *", False),
        ("a b=1 * c=3 d", False),
    ],
)
def test_which_changes_to_a_signature_are_safe(new, verdict):
    assert takes_every_call("a b=1 * c=3", new) == verdict


def test_every_call_that_worked_still_does():
    now = surface.signatures()
    broken = {
        name: (old, now.get(name))
        for name, old in RELEASED["signatures"].items()
        if name not in now or not takes_every_call(old, now[name])
    }
    assert broken == {}


@pytest.mark.parametrize("line", RELEASED["json"])
def test_no_json_field_is_gone(line):
    assert set(RELEASED["json"][line]) - surface.json_fields(line) == set()


def test_every_kind_of_button_is_still_read():
    assert [data for data in RELEASED["buttons"] if not surface.reads_button(data)] == []
