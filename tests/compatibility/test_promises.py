"""A program that follows the user docs keeps working.

promised.json lists what the docs of 0.2.0 and 0.3.0 show. When a release's docs show more, add it.
"""

import inspect
import json
import pkgutil
from pathlib import Path

import pytest

import solver
from benchmarks.boards import Scene, draw, saved
from bot.chat.catalogue import catalogue
from bot.cli.commands import root_command
from bot.host.config import Settings
from tests.cli.shell import wordler

PROMISED = json.loads(Path(__file__).with_name("promised.json").read_text(encoding="utf-8"))


def exists(path):
    owner, _, name = path.rpartition(".")
    found = pkgutil.resolve_name(owner)
    return hasattr(found, name) or name in getattr(found, "__dataclass_fields__", ())


def test_no_name_in_the_library_is_gone():
    assert [path for path in PROMISED["library"] if not exists(path)] == []
    assert set(PROMISED["choices"]) <= {*solver.ANSWER_SETS, *solver.STRATEGIES}


def test_each_error_keeps_its_kind():
    for name in vars(solver.errors):
        if name.endswith("Error") and name != "StoppedError":
            assert issubclass(getattr(solver, name), solver.WordlerError)
    assert issubclass(solver.WordlerError, ValueError)
    assert issubclass(solver.HintCountError, solver.MalformedError)
    assert issubclass(solver.NoFitError, solver.NoCandidatesError)


def signature(path):
    """The positional parameters, a star, then those given only by keyword."""
    parameters = inspect.signature(pkgutil.resolve_name(path)).parameters.values()
    positional = [spell(each) for each in parameters if each.kind < each.KEYWORD_ONLY]
    named = [spell(each) for each in parameters if each.kind >= each.KEYWORD_ONLY]
    return " ".join([*positional, "*", *named])


def spell(parameter):
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return f"{parameter.name}=many"
    if parameter.default is parameter.empty:
        return parameter.name
    plain = isinstance(parameter.default, int | float | str | None)
    return f"{parameter.name}={repr(parameter.default) if plain else '...'}"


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
    promised = PROMISED["signatures"]
    assert [p for p, old in promised.items() if not takes_every_call(old, signature(p))] == []


@pytest.mark.parametrize("line", PROMISED["flags"])
def test_no_command_or_flag_is_gone(line):
    command = root_command()
    for name in line.split()[1:]:
        command = command.commands[name]
    flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
    assert set(PROMISED["flags"][line].split()) <= flags


def test_no_setting_is_gone_and_no_default_has_changed():
    defaults = {field.validation_alias: field.default for field in Settings.model_fields.values()}
    now = {*defaults, *(f"{name}={default}" for name, default in defaults.items())}
    assert set(PROMISED["settings"]) <= now


def test_no_chat_command_is_gone():
    now = {f"/{name} in {place.name.lower()}" for name, place in catalogue().commands}
    assert set(PROMISED["chat_commands"]) <= now


def fields_of(value, path=""):
    """The dotted path to every field. Keys that are data, as a histogram's are, are left out."""
    if isinstance(value, list):
        return {field for each in value for field in fields_of(each, path)}
    found = set()
    for key, inner in value.items() if isinstance(value, dict) else ():
        if not key.isdigit():
            found |= {path + key} | fields_of(inner, f"{path}{key}.")
    return found


@pytest.mark.parametrize("line", PROMISED["json"])
def test_no_json_field_is_gone(line):
    Path("words.txt").write_text("baker maker taker crane")
    Path("results.txt").write_text("aback, 4")
    Path("past.txt").write_text("2026-03-01 crane\n2026-03-02 slate")
    Path("board.png").write_bytes(saved(draw(Scene((solver.Row("learn", ".g.y."),)))))
    typed = "crane\n" if "play" in line else "quit\n"
    assert set(PROMISED["json"][line]) <= fields_of(wordler(f"{line} --json", typed).records)
