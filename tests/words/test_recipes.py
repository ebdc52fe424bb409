import gzip
import io
import json
import tarfile
import zipfile

import pytest

from words.language import Language
from words.rebuild import rebuild
from words.rebuild.formats import Listing, brazilian_words, german_nouns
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
        "ecole 10",
        "table 10",
        "aimer 10",
        "aimez 10 inflected",
        "abaca 70",
        "chats 70 inflected",
        "coeur 70",
        "marie 70",
        "paris 99",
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


def test_the_brazilian_flags_tell_forms_names_and_coarse_words(tmp_path):
    files = {
        "index.aff": "SFX a ar ou ar\nSFX a 0 -se ar\nSFX B 0 s [ao]\nSFX D o a o",
        "index.dic": "5\nfalar/a\ngato/BD\nbosta/Ý\nPedro\nerado/ý",
    }
    package = Package(tmp_path, {name: text.encode() for name, text in files.items()})
    listing = brazilian_words(package, "index")
    assert listing.words == {"falar", "falou", "gato", "gatos", "gata", "bosta"}
    assert listing.inflected == {"falou", "gatos"}
    assert listing.marked == {"bosta", "pedro"}


def test_a_marked_word_has_no_count_and_a_known_one_needs_none():
    counts = {"table": 900, "foutu": 800}
    usual = Listing({"table", "foutu", "hibou"}, counts, marked={"foutu"})
    exhaustive = Listing({"table", "abaca"}, exhaustive=True)
    lines = describe(Language("fr"), [usual, exhaustive], {"known": "hibou"})
    assert lines == ["table 10", "hibou 40", "foutu 70", "abaca 80"]
