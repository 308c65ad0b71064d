import pytest

from tests.files.fuzzing import KINDS, fuzz


@pytest.mark.parametrize("kind", KINDS)
def test_a_spoilt_file_gives_a_result_or_a_refusal(kind):
    good = [fuzz(kind, seed) for seed in range(400 if kind == "scenario" else 150)]
    assert 0.03 < sum(good) / len(good) < 0.9, "It should reach both the readers and the game."
