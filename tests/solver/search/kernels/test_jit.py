import os
import subprocess
import sys

import pytest

from solver.search.kernels.jit import cache_folder, choose_folder

USE_A_KERNEL = """
from solver import AnswerSet, Position
from solver.search.hint_table import hint_table
from solver.search.kernels.hints import score_table
assert hint_table(Position(AnswerSet.from_words(["ab", "ba"]))).tolist() == [[8, 4], [4, 8]]
print(sum(score_table.stats.cache_hits.values()))
"""


def test_compiled_code_goes_to_the_first_folder_that_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    unwritable, spare = tmp_path / "file" / "kernels", tmp_path / "spare"
    assert choose_folder([unwritable, spare]) == spare
    assert choose_folder([unwritable]) is None


def test_a_folder_that_already_has_the_code_is_preferred(tmp_path):
    (tmp_path / "search.nbi").touch()
    assert choose_folder([tmp_path / "empty", tmp_path]) == tmp_path


@pytest.mark.slow
def test_compiled_code_is_reused_and_a_damaged_copy_is_replaced(tmp_path):
    folder = tmp_path / cache_folder().name
    folder.mkdir()
    (folder / "claimed.nbi").touch()

    def cache_hits():
        settings = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
        return int(subprocess.check_output([sys.executable, "-c", USE_A_KERNEL], env=settings))

    assert [cache_hits(), cache_hits()] == [0, 1]
    for file in folder.iterdir():
        file.write_bytes(file.read_bytes()[:40])
    assert [cache_hits(), cache_hits()] == [0, 1]
