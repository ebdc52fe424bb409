"""What each kind of source package says about a language's words, spelt as the package has them."""

import csv
import gzip
import io
import json
import tempfile
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from words.lists import NYT_LENGTH
from words.rebuild.packages import Package

GERMAN_NAMES = {"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname", "Abkürzung"}
RUSSIAN_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
FORMS_IN_A_LARGE_FAMILY = 200


@dataclass
class Listing:
    words: set[str]
    counts: Mapping[str, float] = field(default_factory=dict)
    """Higher for better-known words. Only the order matters."""
    dictionary_forms: set[str] = field(default_factory=set)
    inflected: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)


def plain_list(package: Package, file: str) -> Listing:
    """A word a line, or a JSON array. Capitals mark a name."""
    text = package.text(file)
    entries = json.loads(text) if file.endswith(".json") else text.splitlines()
    listed = {entry for entry in entries if entry.islower()}
    names = {entry.lower() for entry in entries if entry.istitle()} - listed
    return Listing(listed | names, names=names)


def headwords(package: Package, file: str) -> Listing:
    """A plain list that has dictionary forms only."""
    listed = plain_list(package, file).words
    return Listing(listed, dictionary_forms=listed)


def word_counts(package: Package, file: str) -> Listing:
    """pyspellchecker's counts. It gives its lowest count to the words that it never saw."""
    counts = json.loads(gzip.decompress(package.content(file)))
    unseen = min(counts.values())
    return Listing(set(counts), {word: n for word, n in counts.items() if n > unseen})


def german_nouns(package: Package, file: str) -> Listing:
    """Wiktionary's nouns. One that is part of many compounds is well known."""
    listing = Listing(set())
    for row in csv.DictReader(io.StringIO(package.text(file))):
        cases = (form for column, form in row.items() if form and " " in column)
        forms = {form.lower() for form in (row["lemma"], *cases)}
        if GERMAN_NAMES & set(row["pos"].split(",")):
            listing.names |= forms | {f"{row['lemma'].lower()}s"}
        elif row["lemma"].istitle():
            listing.dictionary_forms.add(row["lemma"].lower())
            listing.inflected |= forms
    listing.words = listing.dictionary_forms | listing.inflected
    listing.names -= listing.words
    listing.counts = _compounds(listing.dictionary_forms)
    return listing


def _compounds(nouns: set[str]) -> Counter[str]:
    """How many of the nouns are each noun and another, perhaps joined by S, N or EN."""
    parts: Counter[str] = Counter()
    for noun in nouns:
        for cut in range(3, len(noun) - 2):
            if (last := noun[cut:]) in nouns:
                firsts = (noun[:cut].removesuffix(joint) for joint in ("", "s", "n", "en"))
                if first := next((each for each in firsts if each in nouns), None):
                    parts.update((first, last))
    return parts


def russian_nouns(package: Package, file: str) -> Listing:
    """OpenCorpora's dictionary. Only nouns count as dictionary forms, as in Russian games."""
    import dawg  # only a rebuild needs these two
    import pymorphy3

    with tempfile.TemporaryDirectory() as folder:
        for name, content in package.files.items():
            if name.startswith(file):
                (Path(folder) / Path(name).name).write_bytes(content)
        analyser = pymorphy3.MorphAnalyzer(folder, lang="ru")
        corpus = dict(dawg.IntCompletionDAWG().load(f"{folder}/p_t_given_w.intdawg").items())
    every = analyser.dictionary.words
    counts: dict[str, float] = {}
    listing = Listing(set(), counts)
    for word in {word for word in every.iterkeys() if len(word) == NYT_LENGTH}:
        for parse in analyser.parse(word):
            if parse.word != word or RUSSIAN_NAMES & parse.tag.grammemes:
                continue
            if parse.tag.POS == "NOUN" and parse.normal_form == word:
                # A noun is well known if the corpus has many of its forms (in millionths of each
                # form's uses), and if other words are made from its stem.
                seen = sum(corpus.get(f"{form.word}:{form.tag}", 0) for form in parse.lexeme) / 1e6
                relatives = len(every.keys(word[:-1] if word[-1] in "аяоеьйыи" else word))
                fame = seen + min(relatives / FORMS_IN_A_LARGE_FAMILY, 1)
                counts[word] = max(fame, counts.get(word, 0))
            elif parse.normal_form == word or {"NOUN", "nomn"} in parse.tag:
                listing.inflected.add(word)
    listing.dictionary_forms = set(counts)
    listing.words = listing.dictionary_forms | listing.inflected
    return listing


FORMATS: Mapping[str, Callable[[Package, str], Listing]] = {
    "list": plain_list,
    "headwords": headwords,
    "counts": word_counts,
    "german-nouns": german_nouns,
    "opencorpora": russian_nouns,
}
