from io import BytesIO

import pytest

from solver import MalformedError
from solver.study.results import Result, read_results, summarise

RESULTS = [Result("aback", 4), Result("words", 7)]


@pytest.mark.parametrize(
    "content",
    [
        "".join(f"{result}\n" for result in RESULTS).encode(),
        "aback, 4\r\nwords, 7\r\n\r\n".encode("utf-16"),
        "ABACK\t4\nWords 7".encode("utf-8-sig"),
        b'"aback";"4,0";\n"words";"7,0";\n',
        b"4,aback,easy\n7,words,lost\n",
        b"Tuesday's run\n\nGuesses,Answer,Note\n4.0,aback,\n7,words,lost\n",
        b'{"answer": "aback", "guesses": ["a", "b", "c", "d"]}\n{"answer": "words", "guesses": 7}',
    ],
)
def test_results_read_the_same_however_they_were_saved(content):
    assert read_results(BytesIO(content)) == RESULTS


@pytest.mark.parametrize(("last", "games"), [("Total,11", 2), ("sum,11", 2), ("total,3", 3)])
def test_a_spreadsheets_total_is_no_game(last, games):
    assert len(read_results(BytesIO(f"aback,4\nwords,7\n{last}\n".encode()))) == games


def test_every_unreadable_line_is_named():
    content = b"aback, four\nabase, 3\n\nabate\nabbey, 0\nabbot, 3.5\nabhor, -2\n"
    with pytest.raises(MalformedError, match="read line 1, line 4, line 5, line 6, line 7:"):
        read_results(BytesIO(content))


def test_a_summary_counts_a_long_game_as_lost():
    summary = summarise([*RESULTS, Result("abase", 4), Result("aback", 1)], allowed=6)
    assert (summary.games, summary.won, summary.lost, summary.total) == (4, 3, 1, 16)
    assert (summary.mean, summary.mean_when_won) == (4, 3)
    assert summary.standard_error == pytest.approx(6**0.5 / 2)
    assert summary.histogram == {1: 1, 2: 0, 3: 0, 4: 2, 5: 0, 6: 0, 7: 1}
    assert summary.hardest == (("words", 7), ("aback", 4), ("abase", 4))


def test_no_games_have_no_summary():
    with pytest.raises(MalformedError, match="no games"):
        summarise([])
