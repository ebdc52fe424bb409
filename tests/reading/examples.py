"""Messages as people send them, each with its right reading."""

import json
from pathlib import Path

_LINES = Path(__file__).with_name("messages.jsonl").read_text(encoding="utf-8").splitlines()


def examples(field):
    return [example for example in map(json.loads, _LINES) if field in example]
