"""Chat exports as Telegram Desktop writes them (tdesktop's export_output_json.cpp)."""

import json


def message(person_id, name, at, text, **fields):
    """`text` is a string, or a list of strings and {type, text} objects."""
    parts = [text] if isinstance(text, str) else text
    return {
        "id": 1,
        "type": "message",
        "date": f"{at:%Y-%m-%dT%H:%M:%S}",
        "date_unixtime": str(int(at.timestamp())),
        "from": name,
        "from_id": f"user{person_id}",
        **fields,
        "text": text,
        "text_entities": [
            {"type": "plain", "text": part} if isinstance(part, str) else part for part in parts
        ],
    }


def chat(chat_id, messages, name="Family"):
    is_supergroup = chat_id < -(10**12)
    return {
        "name": name,
        "type": "private_supergroup" if is_supergroup else "private_group",
        "id": int(str(chat_id).removeprefix("-100")) if is_supergroup else -chat_id,
        "messages": messages,
    }


def account(chats, left=()):
    return {
        "about": "Here is the data you requested.",
        "contacts": {"about": "", "list": [{"first_name": "Ann", "phone_number": "0"}]},
        "chats": {"about": "", "list": list(chats)},
        "left_chats": {"about": "", "list": list(left)},
    }


def as_file(export, encoding="utf-8"):
    return json.dumps(export, ensure_ascii=False, indent=1).encode(encoding)
