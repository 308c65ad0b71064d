from dataclasses import replace

import pytest

from humorcity import InvalidInput
from humorcity.analysis.compare import compare_rulings
from humorcity.city.rulings import Rulings
from humorcity.games.city import scenario_from_text
from humorcity.games.edition import Edition
from humorcity.teaching.errata import errata_sheet
from humorcity.teaching.rulebook import rulebook

CHASED = """
players: [{name: Ann, at: [26, 10], heading: west}, {name: Bo, at: [14, 12], heading: north}]
cruisers: [{trap: [28, 10], at: [28, 10], chasing: Ann}]
"""
LEVEL = {"catch": "draw-level"}


def chased(more):
    return scenario_from_text(CHASED + more)


def test_it_halts_at_the_first_difference_and_each_side_replays():
    found = compare_rulings(chased("moves: [1, west, wrong, 3, 1]"), {}, LEVEL)
    assert found.differ and found.summary.startswith("They part at move 4.")
    assert found.a.scenario.moves == found.b.scenario.moves == (1, "west", "wrong", 3)
    assert "level" in [event.outcome for event in found.a.events]
    assert "caught-level" in [event.outcome for event in found.b.events]
    assert any("pulled over" in line for line in found.b.only_here)
    assert scenario_from_text(found.b.scenario.to_yaml()).game().prompt.asks == "fine"


def test_a_difference_in_wording_alone_is_none():
    found = compare_rulings(chased("moves: [1, west]"), {}, {"Escape Gap": "8"})
    assert len(found.a.scenario.moves) > 2 and "After move 2 of the scenario's own" in found.summary


def test_seeded_dice_play_on_and_more_tries_look_further():
    start = chased("")
    once = [compare_rulings(start, {}, {"chase-jokes": False}, seed=s) for s in (5, 5)]
    assert once[0].report() == once[1].report()
    found = compare_rulings(start, {}, LEVEL, tries=60)
    assert found.differ and found.seed > 0
    assert compare_rulings(start, {}, LEVEL, seed=found.seed).a.scenario == found.a.scenario
    assert "No difference found" in compare_rulings(start, {}, LEVEL, seed=found.seed - 1).summary


def test_moves_that_fit_neither_side_give_way_to_dice():
    ending = {"chase-jokes": False}
    found = compare_rulings(chased("moves: [1, west, wrong]"), ending, ending | LEVEL)
    assert found.a.scenario.moves[2] in range(1, 7)


@pytest.mark.parametrize(
    ("b", "said"),
    [({}, "same rulings"), ({"cach": "pass"}, "mean 'catch'"), ({"catch": "ram"}, "draw-level")],
)
def test_rulings_that_cannot_be_compared_are_refused(b, said):
    with pytest.raises(InvalidInput, match=said):
        compare_rulings(chased(""), {}, b)


def test_the_errata_sheet_has_every_question_and_its_lines_can_be_pasted():
    rulings = replace(Rulings(), catch="draw-level", escape_gap=7, stop_short=True)
    sheet = errata_sheet(Edition(rulings=rulings))
    changed, usual = sheet.split("## Read the usual way")
    assert "As soon as it reaches your square." in changed and "get away?** 7 squares." in changed
    assert all(sheet.count(s.question) == 1 for s in rulebook().switches.values())
    assert chased(usual.split("```")[1].removeprefix("yaml")).edition.rulings == rulings
    assert "Changed" not in errata_sheet(Edition())
