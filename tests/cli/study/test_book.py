from pathlib import Path

from solver import answer_set
from tests.cli.shell import wordler


def dictionary():
    Path("words.txt").write_text("\n".join(answer_set("classic").words[::200]))
    return "--dictionary words.txt"


def test_a_book_is_built_on_the_given_opener_and_written_where_asked():
    built = wordler(f"book {dictionary()} --opener aahed --output books --json").record
    assert built["guess"] == "aahed"
    assert [Path(built["file"])] == list(Path("books").iterdir())


def test_openers_are_ranked_best_first_with_ones_own_among_them():
    lines = wordler(f"book {dictionary()} --rank 3 --opener aahed").out.splitlines()
    means = [float(line.split()[2]) for line in lines]
    assert len(means) == 4
    assert means == sorted(means)
    assert "AAHED" in lines[-1]


def test_an_unknown_opener_is_refused():
    assert "ZZZZZ is not in" in wordler("book --opener zzzzz --output books").refusal
    assert "ZZZZZ is not in" in wordler("book --opener zzzzz --rank 1").refusal
