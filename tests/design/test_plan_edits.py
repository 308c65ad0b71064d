from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from humorcity.analysis.lint import lint_board
from humorcity.city import plan_edits
from humorcity.city.board import Board
from humorcity.city.plan import FEATURE_KEYS, Feature, Plan, Road
from humorcity.games.edition import Edition
from humorcity.games.plans import plan_from_text, plan_to_yaml
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.city.editor.grid import BoardGrid
from humorcity_widgets.city.editor.pen import ROADS

BLANK = Plan("BoardGrid", ())
CELLS = st.tuples(st.integers(0, 4), st.integers(0, 3))
STROKES = st.tuples(
    st.sampled_from([*ROADS, "street", "eraser", "zone"]) | st.sampled_from(list(FEATURE_KEYS)),
    CELLS,
    CELLS,
)


def squares(plan):
    return Board(plan, only_to_draw=True).squares


def drawn(*roads):
    plan = BLANK
    for road in roads:
        plan = plan_edits.with_road(plan, road)
    return plan


def test_strokes_that_carry_on_are_one_road():
    plan = drawn(*(Road(path) for path in (((0, 0), (2, 0)), ((2, 0), (5, 0), (5, 3)))))
    assert plan.roads == (Road(((0, 0), (5, 0), (5, 3))),)


def test_drawing_over_a_road_changes_that_stretch_and_keeps_its_neighbourhood():
    plan = drawn(Road(((0, 0), (6, 0)), zone="docks"), Road(((4, 0), (2, 0)), one_way=True))
    assert list(squares(plan)[3, 0].exits) == ["west"]
    assert list(squares(plan)[5, 0].exits) == ["east", "west"]
    assert {square.zone for square in squares(plan).values()} == {"docks"}


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(STROKES, min_size=3, max_size=12))
def test_whatever_is_drawn_can_be_shown_checked_saved_and_if_valid_played(strokes):
    plan = drawn(Road(((0, 1), (4, 1))))
    for tool, start, end in strokes:
        before, box = plan_edits.squares_of(plan), plan_edits.rectangle(start, end)
        if tool == "eraser":
            plan = plan_edits.erased(plan, {start})
            assert plan_edits.squares_of(plan) <= before - {start}
        elif tool == "zone":
            plan = plan_edits.painted(plan, box, "docks")
            assert plan_edits.squares_of(plan) == before
        elif tool in ROADS and start != end:
            plan = plan_edits.with_road(
                plan, replace(ROADS[tool], path=plan_edits.elbow(start, end))
            )
            assert before | {start, end} <= plan_edits.squares_of(plan) <= before | box
        elif tool in FEATURE_KEYS and start in before:
            plan = plan_edits.with_feature(plan, Feature.typical(tool, start))
        findings = lint_board(plan)
        assert not any("overlap" in f.reason or "off the road" in f.reason for f in findings)
        assert BoardGrid(plan).background
        if all(finding.kind != "invalid" for finding in findings):
            assert EditedBoard(Edition(plan=plan)).scenario.game().prompt
    assert plan_from_text(plan_to_yaml(plan), None) == plan
