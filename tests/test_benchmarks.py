"""The code that a benchmark keeps in a string, where no linter reads it."""

from pathlib import Path

import pytest

from benchmarks import lab_speed


@pytest.mark.parametrize("code", [lab_speed.LAB, lab_speed.BARE], ids=["lab", "bare"])
def test_each_process_of_lab_speed_gets_through_its_warm_up_games(code):
    player = lab_speed.start(code, Path(__file__).parent.parent)
    player.communicate()
    assert player.returncode == 0
