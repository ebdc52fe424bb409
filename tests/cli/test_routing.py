from pathlib import Path

import pytest

from bot.cli.commands import root_command
from bot.cli.routing import route


@pytest.fixture(scope="module")
def root():
    return root_command()


@pytest.mark.parametrize(
    ("typed", "routed"),
    [
        ("", ""),
        ("--hard --opener solve", "--hard --opener solve"),
        ("--json learn .g.y. --hard", "--rows=learn --rows=.g.y. --json --hard"),
        ("learn -g-y- crane --y-g", "--rows=learn --rows=-g-y- --rows=crane --rows=--y-g"),
        ("learn ----- crane --ggg", "--rows=learn --rows=----- --rows=crane --rows=--ggg"),
        ("learn -- -g-y-", "--rows=learn --rows=-g-y-"),
        ("solve .g...", "--rows=solve --rows=.g..."),
        ("stats --hard bbgyb", "--rows=stats --rows=bbgyb --hard"),
        ("bench 02010", "--rows=bench --rows=02010"),
        ("play gy..", "--rows=play --rows=gy.."),
        ("solve .g.y", "--rows=solve --rows=.g.y"),
        ("solve - g - - -", "--rows=solve --rows=- --rows=g --rows=- --rows=- --rows=-"),
        ("solve solve", "solve -- solve"),
        ("assist learn -g-y-", "assist -- learn -g-y-"),
        ("--answers classic solve crane --json", "solve --answers classic --json -- crane"),
        ("--json history import a.csv", "history import --json -- a.csv"),
        ("stats -", "stats -- -"),
        ("--play --answer=crane", "play --answer=crane"),
        ("--init raise --solve crane stats", "solve --init raise -- crane stats"),
        ("--all -d", "bench -d"),
        ("--stats=results.txt", "stats -- results.txt"),
    ],
)
def test_a_command_line_goes_to_the_command_that_was_meant(root, typed, routed):
    assert route(typed.split(), root) == routed.split()


def test_a_file_that_looks_a_little_like_a_hint_is_still_a_file(root):
    Path("2021").touch()
    assert route(["stats", "2021"], root) == ["stats", "--", "2021"]
