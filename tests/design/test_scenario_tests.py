import pytest

from humorcity import InvalidInput
from humorcity.testing import scenario_tests

PLAYED = "title: Two squares\nplayers: [Ann, Bo]\nmoves: [2]\n"


def run_only_test(path):
    test = scenario_tests(path)
    [scenario] = test.pytestmark[0].args[1]
    test(scenario)


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("expect: {players: {Ann: {cash: 7}}}", "players.Ann.cash: expected 7, got 100"),
        ("", "It has no 'expect'."),
    ],
)
def test_a_failure_names_the_file_the_difference_and_the_story(tmp_path, expect, words):
    (tmp_path / "s.yaml").write_text(PLAYED + expect)
    (tmp_path / "board.yaml").write_text("roads: [path: [[0, 0], [1, 0]]]")
    with pytest.raises(pytest.fail.Exception) as failure:
        run_only_test(tmp_path)
    for part in ("s.yaml, line 1", words, "Ann rolls 2."):
        assert part in str(failure.value)


def test_a_folder_with_nothing_to_test_is_refused(tmp_path):
    with pytest.raises(InvalidInput, match="holds no scenarios"):
        scenario_tests(tmp_path)
