"""The names that programs and people depend on, read from the code as it is now."""

import dataclasses
import inspect
import re
from pathlib import Path

import solver.errors
import words
from benchmarks.boards import Scene, draw, saved
from bot.chat.catalogue import catalogue
from bot.cli.commands import root_command
from bot.config import Settings
from tests.cli.shell import wordler

OWN_WORDS = "--dictionary words.txt"
JSON_COMMANDS = (
    "learn .g.y. --answers classic",
    "board.png --answers classic",
    f"assist {OWN_WORDS}",
    "play --answer crane",
    "--play --answer crane",
    f"solve baker {OWN_WORDS}",
    f"--solve baker {OWN_WORDS}",
    f"bench {OWN_WORDS}",
    f"--all {OWN_WORDS}",
    f"compare {OWN_WORDS}",
    "stats results.txt",
    "--stats results.txt",
    "review salet crane --answers classic",
    f"book {OWN_WORDS} --output books",
    "history import past.txt",
    "history status",
    "backtest past.txt --from 2026-03-02",
)


def _library():
    """Each public object by its dotted name, the members of classes included."""
    errors = [name for name in vars(solver.errors) if name.endswith("Error")]
    for module, names in (
        (solver, solver.__all__),
        (words, words.__all__),
        (solver.errors, errors),
    ):
        for name in names:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path, value
            if inspect.isclass(value) and module is not solver.errors:
                yield from ((f"{path}.{each}", member) for each, member in _members(value))


def _members(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    ours = [each for each in kind.__mro__ if each.__module__.startswith(("solver", "words"))]
    names = {field.name for field in fields} | {name for each in ours for name in vars(each)}
    public = sorted(name for name in names if not name.startswith("_"))
    return [(name, getattr(kind, name, None)) for name in public]


def library_names():
    for path, value in _library():
        yield path
        if inspect.isclass(value) and issubclass(value, Exception):
            yield from (f"{path} is a {base.__name__}" for base in value.__mro__[1:-3])
    yield from (f"answer set {name}" for name in solver.ANSWER_SETS)
    yield from (f"strategy {name}" for name in solver.STRATEGIES)


def signatures():
    """By name: the positional parameters, a star, then those given only by keyword."""
    found = {}
    for path, value in _library():
        is_plain_class = inspect.isclass(value) and not issubclass(value, Exception)
        if is_plain_class or (callable(value) and inspect.isroutine(value)):
            parameters = inspect.signature(value).parameters.values()
            positional = [_spell(each) for each in parameters if each.kind < each.KEYWORD_ONLY]
            named = [_spell(each) for each in parameters if each.kind >= each.KEYWORD_ONLY]
            found[path] = " ".join([*positional, "*", *named])
    return found


def _spell(parameter):
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return f"{parameter.name}=many"
    if parameter.default is parameter.empty:
        return parameter.name
    plain = isinstance(parameter.default, int | float | str | None)
    return f"{parameter.name}={repr(parameter.default) if plain else '...'}"


def flags(command=None, path="wordler"):
    command = command or root_command()
    yield path
    for parameter in command.params:
        spellings = [*parameter.opts, *parameter.secondary_opts]
        yield from (f"{path} {flag}" for flag in spellings if flag.startswith("-"))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from flags(subcommand, f"{path} {name}")


def settings():
    for field in Settings.model_fields.values():
        yield field.validation_alias
        if isinstance(field.default, int | str):
            yield f"{field.validation_alias}={field.default}"


def chat_commands():
    return [f"/{name} in {place.name.lower()}" for name, place in catalogue().commands]


def books():
    return [path.name for path in Path(words.__file__).parent.glob("books/**/*.json")]


NAMES = (library_names, flags, settings, chat_commands, books)


def reads_button(data):
    button = catalogue().buttons.get(data.partition(":")[0])
    return button is not None and button.action.read(data) is not None


def json_fields(line):
    """Runs the command in the working folder."""
    Path("words.txt").write_text("baker maker taker crane")
    Path("results.txt").write_text("aback, 4")
    Path("past.txt").write_text("2026-03-01 crane\n2026-03-02 slate")
    Path("board.png").write_bytes(saved(draw(Scene((solver.Row("learn", ".g.y."),)))))
    typed = "crane\n" if "play" in line else "quit\n"
    return fields_of(wordler(f"{line} --json", typed).records)


def fields_of(value, path=""):
    """The dotted path to every field. Keys that are data, as a histogram's are, are left out."""
    if isinstance(value, list):
        return {field for each in value for field in fields_of(each, path)}
    found = set()
    for key, inner in value.items() if isinstance(value, dict) else ():
        if not key.isdigit():
            found |= {path + key} | fields_of(inner, f"{path}{key}.")
    return found


def metric_names(page):
    series = re.findall(r"^(wordler_\S+) ", page, re.MULTILINE)
    return {re.sub(r'le="[^"]*"', "le", each) for each in series if "_created" not in each}
