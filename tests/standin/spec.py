"""Holds requests to the Bot API's published schema, when WORDLER_TEST_BOT_API names a copy."""

import functools
import json
import os
import re
from pathlib import Path

from tests.standin.errors import ViolationError

_PLAIN_TYPES = {
    "Boolean": (bool,),
    "Float": (float, int),
    "InputFile": (bytes,),
    "Integer": (int,),
    "String": (str,),
}


@functools.cache
def load():
    path = os.environ.get("WORDLER_TEST_BOT_API")
    return json.loads(Path(path).read_bytes()) if path else None


def check_request(method, parameters):
    if spec := load():
        if method not in spec["methods"]:
            raise ViolationError(f"the Bot API has no method {method}")
        if fault := _fault_in_fields(parameters, spec["methods"][method]):
            raise ViolationError(f"{method}: {fault}")


def fault_in(value, kind):
    """Why `value` is not of the type named `kind`, or None if it is."""
    if kind in _PLAIN_TYPES:
        return None if type(value) in _PLAIN_TYPES[kind] else f"{value!r} is not {kind}"
    if kind.startswith("Array of "):
        if not isinstance(value, list):
            return f"{value!r} is not {kind}"
        faults = (fault_in(item, kind.removeprefix("Array of ")) for item in value)
        return next(filter(None, faults), None)
    definition = load()["types"][kind]
    if subtypes := definition.get("subtypes"):
        return _fault_in_all(value, subtypes)
    if not isinstance(value, dict):
        return f"{value!r} is not {kind}"
    return _fault_in_fields(value, definition)


def _fault_in_all(value, kinds):
    faults = [fault_in(value, kind) for kind in kinds]
    return "; ".join(faults) if all(faults) else None


def _fault_in_fields(values, definition):
    fields = {field["name"]: field for field in definition.get("fields", [])}
    if unknown := values.keys() - fields.keys():
        return f"{definition['name']} has no {', '.join(sorted(unknown))}"
    for name, field in fields.items():
        if name not in values:
            if field["required"]:
                return f"{definition['name']} needs {name}"
        elif fault := _fault_in_all(values[name], field["types"]):
            return f"{name}: {fault}"
        elif (choices := _choices(field)) and values[name] not in choices:
            return f"{name} can't be {values[name]!r}"
    return None


def _choices(field):
    """The schema lists a reaction's emoji only in prose."""
    return re.findall('"(.+?)"', field["description"]) if field["name"] == "emoji" else []
