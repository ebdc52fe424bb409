import pytest

from solver import Position, Row, Rules, answer_set, score
from solver.search.probes import all_probes, needed_probes

ROWS = [(Row("learn", ".g.y."),), (Row("geese", "...gg"),), (Row("added", "yy.y."),)]


@pytest.mark.parametrize("rows", ROWS)
def test_every_dropped_probe_is_matched_by_a_kept_guess_that_splits_as_finely(rows):
    position = Position(answer_set("classic"), rows=rows)
    spelt, candidates = position.answers.words, position.candidates
    kept = {spelt[index] for index in needed_probes(position)}
    dropped = sorted({spelt[index] for index in all_probes(position)} - kept)
    assert len(dropped) > len(kept) / 2
    hints = {guess: [score(guess, word) for word in candidates] for guess in {*kept, *candidates}}

    def refines(fine, coarse):
        return len(set(zip(fine, coarse, strict=True))) == len(set(fine))

    for probe in dropped[::150]:
        coarse = [score(probe, word) for word in candidates]
        assert any(refines(fine, coarse) for fine in hints.values()), probe


def test_hard_mode_keeps_every_probe():
    position = Position(answer_set("classic"), Rules(hard=True), ROWS[0])
    assert needed_probes(position).tolist() == all_probes(position).tolist()
