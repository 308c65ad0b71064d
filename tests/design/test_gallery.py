import pytest

from humorcity.city.rulings import Rulings
from humorcity.teaching.city.gallery import FOLDER, cases, gallery
from humorcity.testing import scenario_tests

test_a_case_has_the_outcome_that_it_expects = scenario_tests(FOLDER)


def test_every_file_is_on_a_shelf_with_a_title_of_its_own_a_question_and_a_reason():
    assert set(cases()) == {file.stem for file in FOLDER.glob("*.yaml")}
    assert len(gallery()) == len(cases()) >= 25
    for case in cases().values():
        assert case.scenario.question.endswith("?")
        assert case.why.endswith(".")


@pytest.mark.parametrize(
    "slug", ["far-side", "empty-garage", "one-square-only", "checkpoint-ahead", "paid-and-gone"]
)
def test_a_case_with_a_ruling_of_its_own_ends_otherwise_by_the_usual_one(slug):
    ruled = cases()[slug].scenario
    usual = ruled.with_edition(rulings=Rulings())
    a, b = (scenario.game().report() for scenario in (ruled, usual))
    assert (a["players"], a["blocked"]) != (b["players"], b["blocked"])
