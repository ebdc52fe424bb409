import pytest

from solver import AnswerSet, Position, Row, Rules, Solver, answer_set
from solver.search.books import FOLDER, load_book, path
from solver.search.effort import Resources
from solver.study.book_building import PROVEN_OPENERS, build_book, rank_openers
from words.language import language_codes

WORDS = answer_set("classic").words[::90]
UNWEIGHTED = Position(AnswerSet.from_words(WORDS))
WEIGHTED = Position(AnswerSet.from_words({word: 1 + n % 7 for n, word in enumerate(WORDS)}))


@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_opener_and_every_second_guess_need_no_search(hard, familiar):
    solver, start = Solver(), Position(answer_set(), Rules(hard, familiar=familiar))
    opener = solver.cached(start).guess
    for hint in start.split(opener).keys() - {"ggggg"}:
        position = start.after(Row(opener, hint))
        assert solver.cached(position).guess in position.with_every_word().guesses
        assert solver.cached(position).remaining == position.remaining


def test_a_book_is_not_used_for_other_weights_rules_or_openers():
    flat = answer_set().reweighted(dict.fromkeys(answer_set().words, 1), name="common")
    assert Solver().cached(Position(flat)) is None
    assert Solver().cached(Position(answer_set(), Rules(guesses=5))) is None
    assert Solver().cached(Position(answer_set()), opener="crane") is None
    assert Solver(use_book=False).cached(Position(answer_set())) is None


def test_an_exact_solver_takes_only_the_opener_and_proven_guesses_from_a_book():
    start = Position(answer_set())
    opener = Solver(exact=True).cached(start)
    assert not opener.proven
    assert Solver(exact=True).cached(start.after(Row(opener.guess, "....."))) is None


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", ["classic", "extended", "common", "all"])
def test_only_openers_whose_proof_finished_are_marked_proven(name, hard):
    opener = Solver().cached(Position(answer_set(name), Rules(hard=hard)))
    assert opener.proven == ((name, Rules(hard=hard), opener.guess) in PROVEN_OPENERS)


def test_every_shipped_book_matches_a_game():
    games = [(name, 5) for name in ("classic", "extended", "all")]
    games += [("common", length) for length in range(4, 12)]
    books = [load_book(answer_set(*game), Rules(hard)) for game in games for hard in (False, True)]
    books += [
        load_book(answer_set("common", length), Rules(hard, familiar=True))
        for length in range(4, 12)
        for hard in (False, True)
    ]
    books += [
        load_book(answer_set(language=code), Rules(hard, familiar=familiar))
        for code in language_codes()[1:]
        for hard in (False, True)
        for familiar in (False, True)
    ]
    assert all(book.advice for book in books)
    assert len(books) == len(list(FOLDER.iterdir()))


def test_an_unweighted_book_holds_the_whole_tree_and_a_weighted_one_two_guesses():
    whole = build_book(UNWEIGHTED, Resources.checked(), WORDS[0])
    shallow = build_book(WEIGHTED, Resources.checked(), WORDS[0])
    assert max(len(rows.split()) for rows in shallow.advice) == 2
    position = UNWEIGHTED
    while position.remaining > 2:
        guess = whole.advice[path(position.rows)].guess
        hint, _ = max(position.split(guess).items(), key=lambda item: len(item[1]))
        position = position.after(Row(guess, hint))
    assert len(position.rows) > 1


def test_a_book_reads_back_as_written_and_a_damaged_one_is_ignored(tmp_path):
    book = build_book(WEIGHTED, Resources.checked())
    file = book.save(WEIGHTED, tmp_path)
    assert load_book(WEIGHTED.answers, WEIGHTED.rules, tmp_path) == book
    file.write_text(file.read_text()[:-20])
    load_book.cache_clear()
    assert not load_book(WEIGHTED.answers, WEIGHTED.rules, tmp_path).advice


def test_openers_are_ranked_by_their_whole_games():
    start = Position(AnswerSet.from_words(["bat", "cat", "hat", "vat"], ["bch"]), Rules(guesses=2))
    ranked = rank_openers(start, ["bat", "bch"], Resources.checked())
    assert [(o.guess, o.expected, o.lost) for o in ranked] == [("bch", 2, 0), ("bat", 2.5, 2)]
