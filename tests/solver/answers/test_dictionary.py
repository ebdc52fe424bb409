import pytest

from solver import MalformedError
from solver.answers.dictionary import MAX_BYTES, read_dictionary


@pytest.fixture
def read(tmp_path):
    def read(content, length=None, language=None):
        path = tmp_path / "words.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_dictionary(path, length, language)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "baker\nbater\n",
        "\ufeffbaker\r\nbater",
        "baker\rbater\r",
        "BAKER\nBATER\n",
        "Baker\nBater\n",
        "# my words\n\n  baker \nbater # a tanner\n",
        '["baker", "bater"]',
        "baker,120\nbater,3\n",
        "2\nbaker/SM\nbater\n",
        "baker\nbater\n".encode("utf-16"),
        "baker\nbater\n".encode("utf-16-be"),
        "baker\nbater\ncafé\n".encode("cp1252"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(read, content):
    assert read(content).answers.words == ("baker", "bater")


def test_a_system_dictionary_loses_its_names_and_says_what_it_skipped(read):
    dictionary = read("Aaron\nASCII\nCRANE\nSmith\nsmith\nbater\ncat\ncat's\ne\u0301clat\nglass\n")
    assert dictionary.answers.words == ("bater", "crane", "glass", "smith", "éclat")
    assert dictionary.skipped == {
        "capitalised like a name": 2,
        "repeated": 1,
        "of another length": 1,
        "with an apostrophe or other mark": 1,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_cyrillic_words_are_kept(read, encoding):
    assert read("чайка\nактёр\nМария\n".encode(encoding)).answers.words == ("актёр", "чайка")


def test_words_fold_only_to_a_language_that_is_named(read):
    assert read("niños\nárbol\n").answers.words == ("niños", "árbol")
    assert read("niños\nárbol\n", language="es").answers.words == ("arbol", "niños")
    german = read("höhe\nhöhle\napfel\nчайка\n", language="de")
    assert german.answers.words == ("apfel", "hoehe")
    assert german.skipped == {"of another length": 1, "not in German letters": 1}


def test_the_length_is_the_one_asked_for_or_the_only_one(read):
    assert read("planet\nstream\n").answers.length == 6
    assert read("word\ncrane\nplanet\n", 4).answers.words == ("word",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no word of 5 letters"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 50, "not text"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"\n" * (MAX_BYTES + 1), "over the limit of 16 MB"),
    ],
    ids=["empty", "picture", "spreadsheet", "huge"],
)
def test_what_is_no_word_list_is_refused(read, content, message):
    with pytest.raises(MalformedError, match=message):
        read(content)
