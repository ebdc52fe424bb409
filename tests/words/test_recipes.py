import gzip
import io
import json
import tarfile
import zipfile

import pytest

from words.language import Language
from words.rebuild import rebuild
from words.rebuild.formats import Listing, german_nouns
from words.rebuild.packages import Package, SourceError
from words.rebuild.recipes import describe


def test_a_language_is_rebuilt_from_packages_as_downloaded(tmp_path):
    counts = {"école": 900, "table": 700, "aimer": 600, "aimez": 200, "marie": 5000, "abaca": 50}
    with zipfile.ZipFile(tmp_path / "pyspellchecker-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("spellchecker/fr.json.gz", gzip.compress(json.dumps(counts).encode()))
        wheel.writestr("info/LICENSE", "first notice")
    listed = json.dumps(["cœur", "chat", "chats", "là-bas", "Paris"]).encode()
    with tarfile.open(tmp_path / "an-array-of-french-words-2.tgz", "w:gz") as archive:
        for name, content in (("index.json", listed), ("license", b"second notice")):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    rebuild(tmp_path, tmp_path / "out", ["fr"])
    assert (tmp_path / "out/data/fr/levels-5.txt").read_text("utf-8").splitlines() == [
        "abaca 70",
        "aimer 10",
        "aimez 10 inflected",
        "chats 70 inflected",
        "coeur 70",
        "ecole 10",
        "marie 70",
        "paris 99",
        "table 10",
    ]
    assert (tmp_path / "out/notices/an-array-of-french-words.txt").read_text() == "second notice"


def test_a_damaged_package_is_named(tmp_path):
    (tmp_path / "pyspellchecker-1-py3-none-any.whl").write_text("<html>")
    with pytest.raises(SourceError, match=r"pyspellchecker.* is damaged"):
        rebuild(tmp_path, tmp_path, ["pt"])


def test_a_word_is_no_form_of_a_much_rarer_one():
    counts = {"frais": 1000, "frai": 10, "lits": 1, "ponts": 100, "pont": 900}
    lines = describe(Language("fr"), [Listing(set(counts), counts)], {"endings": {"s": [""]}})
    assert sorted(lines) == ["frais 10", "ponts 10 inflected"]


def test_a_german_noun_counts_its_compounds_and_a_name_is_set_aside(tmp_path):
    table = (
        "lemma,pos,nominativ plural\nApfel,Substantiv,Äpfel\nBaum,Substantiv,\n"
        'Apfelbaum,Substantiv,\nAnna,"Substantiv,Vorname",\n'
    )
    listing = german_nouns(Package(tmp_path, {"nouns.csv": table.encode()}), "nouns.csv")
    assert listing.counts == {"apfel": 1, "baum": 1}
    assert listing.words - listing.dictionary_forms == {"äpfel"}
    assert listing.names == {"anna", "annas"}
