"""Turns a command line as people type it into one that Typer can parse.

Three things stand in Typer's way: a hint may begin with a hyphen, a command's name may be a guess,
and options may come before the command that they belong to.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from typer.core import TyperGroup, TyperOption

ROWS_OPTION = "--rows"
"""Hidden. It carries the rows, since a group of commands can't have arguments of its own."""

_POPP_COMMANDS = {
    **dict.fromkeys(("--play", "-p"), "play"),
    **dict.fromkeys(("--solve", "-s"), "solve"),
    **dict.fromkeys(("--all", "-a"), "bench"),
    **dict.fromkeys(("--stats", "-x"), "stats"),
}
_OPTION = re.compile(r"-[a-z]|--[a-z][a-z-]*[a-z]", re.IGNORECASE)
_TILES = frozenset("-gybxw")


def route(arguments: Sequence[str], root: TyperGroup) -> list[str]:
    """The same request, as: the command's names, its options, `--`, and its arguments."""
    options, operands, popp_command = _separate(arguments, frozenset(_options_with_values(root)))
    if popp_command:
        operands.insert(0, popp_command)
    elif not operands:
        return options
    elif operands[0] not in root.commands or _is_row(operands):
        return [*(f"{ROWS_OPTION}={operand}" for operand in operands), *options]
    names: list[str] = []
    command: Any = root
    while operands and isinstance(command, TyperGroup):
        names.append(operands.pop(0))
        command = command.commands.get(names[-1])
    return [*names, *options, *(["--", *operands] if operands else [])]


def _separate(
    arguments: Sequence[str], with_values: frozenset[str]
) -> tuple[list[str], list[str], str | None]:
    options: list[str] = []
    operands: list[str] = []
    popp_command = None
    remaining = iter(arguments)
    for argument in remaining:
        name, _, value = argument.partition("=")
        if argument == "--":
            operands += remaining
        elif name in _POPP_COMMANDS and popp_command is None:
            popp_command = _POPP_COMMANDS[name]
            operands += [value] if value else []
        elif argument in with_values:
            given = next(remaining, None)
            options += [argument] if given is None else [argument, given]
        elif _OPTION.fullmatch(name) and not _TILES.issuperset(name.lower()):
            options.append(argument)
        else:
            operands.append(argument)
    return options, operands, popp_command


def _options_with_values(command: Any) -> Iterator[str]:
    for parameter in command.params:
        if isinstance(parameter, TyperOption) and not parameter.is_flag and not parameter.count:
            yield from parameter.opts
    for subcommand in command.commands.values() if isinstance(command, TyperGroup) else ():
        yield from _options_with_values(subcommand)


def _is_row(operands: list[str]) -> bool:
    """Whether the first word is followed by a hint, and so is a guess even if it is SOLVE."""
    from bot.reading.text import Hints, Rows, read

    word, *rest = operands
    if not rest:
        return False
    reading = read(" ".join(operands))
    if isinstance(reading, Rows) and reading.rows[0].guess == word:
        return True
    # A faulty row should get a row's error, unless it is the likes of `stats 2024`.
    return isinstance(read(rest[0]), Hints) and not is_file(rest[0])


def is_file(argument: str) -> bool:
    try:
        return Path(argument).exists() and not Path(argument).is_dir()  # a pipe will do
    except OSError:  # such as a name too long for any file
        return False
