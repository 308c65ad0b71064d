"""The board check knows what new rules can give and take."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from humorcity.analysis.lint import lint_board
from humorcity.city.plan import Feature
from humorcity.cli import main
from humorcity.games.edition import Edition
from tests.design.test_lint import VILLAGE, with_roads, without

DRY, BROKE = without("beverage"), without("atm", without("speed-trap"))
# The grocery store stands on a street that is joined to no other.
ISLAND = with_roads(((2, 2), (3, 2)), plan=without("grocery")).adding(
    (Feature((3, 2), "grocery", multiplier=100),)
)
DRINKS = {"get": "beverages"}


def edition(plan, *rules):
    named = [{"id": f"rule-{n}", "title": "Ours", **rule} for n, rule in enumerate(rules)]
    return replace(Edition(), plan=plan).replace(new_rules=named)


def kinds(plan, *rules):
    return {finding.kind for finding in lint_board(edition(plan, *rules))}


@pytest.mark.parametrize(
    ("plan", "rules"),
    [
        (DRY, [{"when": "land", "square": "atm", "effects": DRINKS}]),
        (DRY, [{"when": "turn", "if": {"cash": 0, "friends": 5}, "effects": DRINKS}]),
        (DRY, [{"when": "caught", "effects": DRINKS}]),
        (DRY, [{"when": "missed-joke", "effects": {**DRINKS, "who": "shotgun"}}]),
        (DRY, [{"when": "land", "table": [{"faces": "1-5"}, {"faces": 6, "effects": DRINKS}]}]),
        (BROKE, [{"when": "turn", "if": {"cash": {"at-most": 200}}, "effects": {"gain": 100}}]),
        (
            ISLAND,
            [
                {"when": "land", "square": "atm", "optional": True, "effects": {"go-to": [2, 2]}},
                {
                    "when": "turn",
                    "if": {"groceries": True},
                    "times": 1,
                    "effects": {"go-to": [2, 0]},
                },
            ],
        ),
    ],
)
def test_a_rule_that_gives_what_is_missing_makes_a_board_winnable(plan, rules):
    assert "unwinnable" in kinds(plan)
    assert "unwinnable" not in kinds(plan, *rules)


@pytest.mark.parametrize(
    "rule",
    [
        {"when": "broken-axle", "effects": DRINKS},
        {"when": "land", "if": {"road": "highway"}, "effects": DRINKS},
        {"when": "turn", "if": {"beverages": True}, "effects": DRINKS},
    ],
)
def test_a_gift_that_no_car_in_need_can_get_does_not(rule):
    assert "unwinnable" in kinds(DRY, rule)


@pytest.mark.parametrize(
    "rule",
    [
        {"when": "turn", "instead": True, "then": "end"},
        {"when": "land", "square": "grocery", "instead": True},
        {"when": "turn", "effects": {"lose": "groceries"}},
        {"when": "land", "if": {"road": "highway"}, "effects": {"go-to": [2, 0]}},
    ],
)
def test_a_rule_that_stops_every_car_is_found_unless_a_car_can_get_round_it(rule):
    (found,) = lint_board(edition(VILLAGE, rule))[:1]
    assert found.kind == "unwinnable" and "new rules" in found.reason
    for let_off in ({"optional": True}, {"times": 2}):
        assert "unwinnable" not in kinds(VILLAGE, {**rule, **let_off})


@pytest.mark.parametrize(
    "rule",
    [
        {"when": "broken-axle"},
        {"when": "land", "square": "finish"},
        {"when": "land", "if": {"friends": 6}},
        {"when": "land", "if": {"speed": 3}},
        {"when": "land", "if": {"speed": {"at-least": 130}}},
    ],
)
def test_a_rule_whose_moment_or_condition_never_comes_is_odd(rule):
    (found,) = lint_board(edition(VILLAGE, {**rule, "instead": True}))
    assert (found.kind, found.reason) == ("odd", "The new rule 'Ours' can never act on this board.")


def test_a_rule_for_the_highest_speed_and_the_fullest_car_is_not():
    rule = {"when": "land", "if": {"speed": 120, "friends": 5}, "effects": DRINKS}
    assert lint_board(edition(VILLAGE, rule)) == []


def test_the_check_of_an_edition_goes_by_its_new_rules(tmp_path):
    def checked(*rules):
        (file := tmp_path / "edition.zip").write_bytes(edition(DRY, *rules).to_zip())
        return CliRunner().invoke(main, ["check", str(file)]).output

    assert "has no: beverage store" in checked()
    assert "has no: beverage store" not in checked({"when": "land", "effects": DRINKS})
