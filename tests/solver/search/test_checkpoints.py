from dataclasses import replace

import pytest

from solver import Position, Row, Rules, Solver, answer_set
from solver.search import checkpoints, plan
from solver.search.bounded import best_plan
from solver.search.effort import Effort, Resources
from solver.search.exact import prove
from solver.search.root import Root
from solver.search.stopping import StopSignal

POSITION = Position(answer_set("classic"), rows=(Row("raise", "....."),))
GREEDY = Effort(widths=(1,), candidates=1, rescue_fuel=0)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Proves a position from a poor plan; gives the result and the guesses that it searched."""
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN_SAVES", 0)

    def run(position=POSITION, folder=tmp_path, cut_after=None, threads=1):
        first, searched, best_of = best_plan(position, GREEDY, StopSignal()), [], Root.best_of

        def watched(root, moves, limit):
            if cut_after and len(searched) >= cut_after:
                raise KeyboardInterrupt
            searched.extend(map(root.spell, moves))
            return best_of(root, moves, limit)

        with monkeypatch.context() as patch:
            patch.setattr(Root, "best_of", watched)
            try:
                found = prove(position, first, Resources.checked(threads, checkpoints=folder))
            except KeyboardInterrupt:
                return None, searched
        assert found.cost < first.cost
        return (found.advice(position), found.turns.tolist()), searched

    return run


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("cut_after", [1, 40])
def test_a_resumed_proof_does_only_the_rest_and_ends_the_same(run, cut_after, threads):
    whole, every_guess = run(folder=None)
    unfinished, before = run(cut_after=cut_after)
    resumed, after = run(threads=threads)
    assert (unfinished, resumed) == (None, whole)
    assert sorted(before + after) == sorted(every_guess)
    assert run() == (whole, [])


@pytest.mark.parametrize(
    "other",
    [
        replace(POSITION, rules=Rules(hard=True)),
        replace(POSITION, rules=Rules(guesses=7)),
        replace(POSITION, rules=Rules(familiar=True)),
        replace(POSITION, rows=(Row("arise", "....."),)),
        replace(POSITION, refused={"bunch"}),
        replace(POSITION, answers=answer_set("extended")),
    ],
)
def test_another_games_checkpoint_is_not_trusted_even_under_the_right_name(run, tmp_path, other):
    run(other, tmp_path / "other", cut_after=1)
    run(folder=tmp_path / "own", cut_after=1)
    [foreign], [own] = (tmp_path / "other").iterdir(), (tmp_path / "own").iterdir()
    assert foreign.name != own.name
    foreign.replace(own)
    assert run(folder=own.parent) == run(folder=None)


def test_a_checkpoint_is_not_trusted_once_a_loss_has_another_cost(run, monkeypatch):
    run()
    monkeypatch.setattr(plan, "LOSS_IN_GUESSES", 11)
    assert run() == run(folder=None)


@pytest.mark.parametrize(
    "damage",
    [lambda saved: saved[:-9], lambda saved: saved.replace(b"3", b"2"), lambda _: b"\xff\x00"],
    ids=["cut short", "altered", "no text"],
)
def test_a_damaged_checkpoint_is_not_trusted(run, tmp_path, damage):
    afresh = run()
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert run() == afresh


@pytest.mark.parametrize(("seconds", "files"), [(0, 1), (10**6, 0)])
def test_only_a_long_search_leaves_a_file(tmp_path, monkeypatch, seconds, files):
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN_SAVES", seconds)
    assert Solver(exact=True, checkpoints=str(tmp_path / "new")).advise(POSITION).proven
    assert len(list((tmp_path / "new").iterdir())) == files
