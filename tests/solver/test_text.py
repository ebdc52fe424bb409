import pytest

from solver.errors import MalformedError
from solver.files.text import decode

WESTERN = ["école\nécran\n", "señor\n", "größe, 4\n", "AÇÕES\nAFANE", "baker\ncafé\n"]
WESTERN += ["café\n", "chuck\nécole\ntabby\naskew\n", "último\n"]
RUSSIAN = ["слово\nпочка\n", "ПАЙКИ\nВКУСЫ\nКОЛОК\n", "2024-01-02;трава\n"]


@pytest.mark.parametrize("text", WESTERN + RUSSIAN)
def test_a_short_file_is_read_in_every_documented_encoding(text):
    code_page = "cp1251" if text in RUSSIAN else "cp1252"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", code_page):
        assert decode(text.encode(encoding)) == text, encoding


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_may_come_late(encoding):
    assert decode(("crane\n" * 100_000 + "école").encode(encoding)).endswith("école")


@pytest.mark.parametrize("data", [b"aback\r\n\x1a", b"\x1b[32maback\x1b[0m\r"])
def test_what_a_terminal_adds_is_dropped(data):
    assert decode(data) == "aback\n"


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""


def test_binary_is_refused():
    with pytest.raises(MalformedError, match="not text"):
        decode(bytes(range(256)))
