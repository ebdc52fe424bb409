"""What each kind of source package says about a language's words, spelt as the package has them."""

import csv
import gzip
import io
import json
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from words.lists import NYT_LENGTH
from words.rebuild.packages import Package

GERMAN_NAMES = {"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname", "Abkürzung"}
RUSSIAN_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
RUSSIAN_REGISTERS = {"Infr", "Slng", "Arch", "Litr"}  # informal, slang, archaic, literary
FORMS_IN_A_LARGE_FAMILY = 200
LONGEST_STEM = NYT_LENGTH + 2  # a longer word has no form of five letters
VERO_COARSE, VERO_MISSPELT = "Ý", "ý"  # its NOSUGGEST and FORBIDDENWORD flags


class Suffix(NamedTuple):
    stripped: str
    added: str
    condition: re.Pattern[str]


@dataclass
class Listing:
    words: set[str]
    counts: Mapping[str, float] = field(default_factory=dict)
    """Higher for better-known words. Only the order matters."""
    dictionary_forms: set[str] = field(default_factory=set)
    inflected: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    marked: set[str] = field(default_factory=set)
    """Tagged as coarse, slang or archaic, or known to be only a name: never familiar."""
    homographs: set[str] = field(default_factory=set)
    """Spelt like a name or another word, so that a count in subtitles may not be theirs."""
    exhaustive: bool = False
    """So large that a word which no other source has is probably obscure."""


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
    listing.homographs = listing.names & listing.words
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
    listing, neutral = Listing(set(), counts), set()
    for word in {word for word in every.iterkeys() if len(word) == NYT_LENGTH}:
        for parse in (parse for parse in analyser.parse(word) if parse.word == word):
            is_name = RUSSIAN_NAMES & parse.tag.grammemes
            if is_name or parse.tag.POS != "NOUN":
                listing.homographs.add(word)
            if is_name:
                continue
            if parse.tag.POS == "NOUN" and parse.normal_form == word:
                if not RUSSIAN_REGISTERS & parse.tag.grammemes:
                    neutral.add(word)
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
    listing.marked = listing.dictionary_forms - neutral
    listing.homographs &= listing.dictionary_forms  # an adjective's or a verb's count is its own
    return listing


def brazilian_words(package: Package, file: str) -> Listing:
    """VERO's Hunspell dictionary. Its flags tell verbs, and coarse words not to suggest."""
    suffixes = _suffixes(package.text(f"{file}.aff"))
    listing, plain = Listing(set(), exhaustive=True), set()
    for entry in package.text(f"{file}.dic").splitlines():
        stem, _, flags = entry.partition("/")
        if VERO_MISSPELT in flags or len(stem) > LONGEST_STEM:
            continue
        if stem.istitle():
            listing.names.add(stem.lower())
        elif stem.islower():
            derived = {
                (stem.removesuffix(suffix.stripped) + suffix.added, flag)
                for flag in flags
                for suffix in suffixes.get(flag, ())
                if suffix.condition.search(stem)
            }
            # Lower-case flags conjugate. The others make plurals, feminines and new words.
            plain |= {stem} | {
                form for form, flag in derived if not (flag.islower() or form[-1] == "s")
            }
            forms = {stem} | {form for form, _ in derived}
            listing.words |= forms
            if VERO_COARSE in flags:
                listing.marked |= forms
    # Its entries include plurals, so they can't be taken for dictionary forms.
    listing.inflected = listing.words - plain
    listing.names -= listing.words
    listing.marked |= listing.names
    return listing


def _suffixes(affix_file: str) -> dict[str, list[Suffix]]:
    """Hunspell's suffix rules by flag, but for those that join a pronoun with a hyphen."""
    suffixes = defaultdict(list)
    for line in affix_file.splitlines():
        match line.split():
            case ["SFX", flag, stripped, added, condition] if "-" not in added:
                stripped, added = (part.partition("/")[0].strip("0") for part in (stripped, added))
                suffixes[flag].append(Suffix(stripped, added, re.compile(f"{condition}$")))
    return suffixes


FORMATS: Mapping[str, Callable[[Package, str], Listing]] = {
    "list": plain_list,
    "headwords": headwords,
    "counts": word_counts,
    "german-nouns": german_nouns,
    "opencorpora": russian_nouns,
    "vero": brazilian_words,
}
