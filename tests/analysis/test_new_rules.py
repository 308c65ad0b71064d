"""The odds, the hunter and compare take a new rule's id."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, load_scenario, load_scenarios
from humorcity.analysis.firing import outcome_names
from humorcity.analysis.hunt.examples import example_of
from humorcity.cli import main
from humorcity.games.edition import our_edition
from humorcity.tools import compare_rulings, heat_map, hunt, odds

MOOSE = {
    "id": "moose",
    "title": "Moose crossing",
    "when": "land",
    "square": "Moose",
    "instead": True,
    "table": [
        {"faces": "1-4", "then": "free-roll"},
        {"faces": "5-6", "effects": {"slow": 2}, "then": "end"},
    ],
}
BRIBE = {
    "id": "bribe",
    "title": "The bribe",
    "when": "caught",
    "optional": True,
    "times": 1,
    "effects": {"give": 300, "who": "cop"},
    "instead": True,
}


def rule(when, **keys):
    return {"id": "ours", "title": "Ours", "when": when, **keys}


def street(*rules, **ann):
    return load_scenario(
        {
            "board": "tests/cases/boards/strip.yaml",
            "new-rules": list(rules),
            "features": [{"at": [12, 0], "kind": "custom", "name": "Moose", "effects": {"pay": 1}}],
            "players": [{"name": "Ann", "at": [10, 0], **ann}, {"name": "Bo", "at": [25, 0]}],
        }
    )


def exact(found):
    return {name: chance.exact for name, chance in found.outcomes.items()}


def test_odds_of_a_rule_and_of_its_outcomes():
    start = street(MOOSE)
    assert exact(odds(start, ["house.moose", "joke.ask"]))["house.moose"] == Fraction(1, 6)
    found = exact(odds(start, ["house.moose:end", "house.moose:free-roll", "joke.ask"]))
    assert (found["house.moose:end"], found["house.moose:free-roll"]) == (
        Fraction(1, 18),
        Fraction(1, 9),
    )


def test_passing_on_a_rule_counts_only_when_it_is_named():
    start = street(rule("land", optional=True, effects={"pay": 10}))
    assert exact(odds(start, ["house.ours", "joke.ask"]))["house.ours"] == 0
    assert exact(odds(start, ["house.ours:passed", "joke.ask"]))["house.ours:passed"] == 1


@pytest.mark.parametrize(("times", "used"), [(1, 0), (3, 0), (3, 1), (2, 2)])
def test_exact_odds_tell_apart_states_that_differ_only_in_uses(times, used):
    """Each retry leads back to the same joke, with one use fewer."""
    retry = rule("missed-joke", times=times, instead=True, then="joke")
    start = street(retry, used={"ours": used}).replace(moves=[1])
    found = exact(odds(start, ["joke.hit", "table.shotgun:turn"]))
    assert found["joke.hit"] == 1 - Fraction(1, 2) ** (1 + times - used)


def test_a_rule_with_no_limit_leaves_the_odds_exact():
    start = street(rule("missed-joke", instead=True, then="joke")).replace(moves=[1])
    assert exact(odds(start, ["joke.hit", "table.shotgun:turn"]))["joke.hit"] == 1


def test_the_heat_map_follows_a_go_to():
    lift = rule("land", square="Moose", effects={"go-to": [30, 0]}, instead=True, then="end")
    found = heat_map(street(lift), "turn", joke_skill=0)
    assert found.squares.outcomes[30, 0].exact == Fraction(1, 6)


@pytest.mark.parametrize(
    ("name", "hint"), [("moose", "'house.moose'"), ("house.moose:passed", "no result 'passed'")]
)
def test_a_wrong_name_is_refused_with_a_hint(name, hint):
    with pytest.raises(InvalidInput, match=hint):
        odds(street(MOOSE), [name])


def test_every_outcome_that_the_cases_tell_can_be_named():
    told = 0
    for case in load_scenarios("tests/cases/new-rules.yaml"):
        known = outcome_names(new_rules=case.edition.new_rules)
        for event in case.game().events:
            if event.rule.startswith("house."):
                assert event.outcome in known[event.rule], case.title
                told += 1
    assert told > 10


def test_the_hunter_finds_an_outcome():
    found = hunt(["house.moose:slow"], start=street(MOOSE), budget=6_000).scenario
    assert len(found.moves) == 2 and found.game().players["Ann"].slowed == 2


@pytest.mark.parametrize(
    "written",
    [
        BRIBE,
        rule("broken-axle", optional=True, effects={"pay": 3_000}, instead=True),
        rule("broken-axle", **{"if": {"road": "highway"}}, instead=True),
        rule("turn", **{"if": {"cash": {"at-most": 50}}}, effects={"gain": 100}),
        rule("turn", **{"if": {"sick": True}}, effects={"gain": 100}),
        rule("land", **{"if": {"pursued": True, "speed": 60}}, effects={"clear": "chase"}),
        rule("missed-joke", optional=True, effects={"lose-friends": 2}, instead=True),
        {**MOOSE, "square": "gas", "if": {"friends": 4, "groceries": True}},
    ],
)
def test_a_small_example_is_found_in_the_city(written):
    edition = our_edition().replace(new_rules=[written])
    (ours,) = edition.new_rules
    found = example_of(edition, ours)
    game = found.game()
    assert (ours.rule_id, "acts") in {(event.rule, event.outcome) for event in game.events}
    assert len(found.moves) <= 6 and game.prompt.asks != "rule-roll"


def test_a_rule_that_cannot_act_has_no_example():
    edition = street(BRIBE).edition
    assert example_of(edition, edition.new_rules[0]) is None


def test_compare_plays_with_a_rule_and_without():
    start = street(MOOSE, BRIBE, used={"moose": 1}).replace(moves=[1, "exact", 1])
    found = compare_rulings(start, {"house.moose": "off"}, {"house.moose": True})
    assert found.differ and len(found.a.scenario.moves) == 3
    assert [side["new_rules"] for side in map(found.report().get, "ab")] == [
        ["house.bribe"],
        ["house.moose", "house.bribe"],
    ]
    assert "house.moose" in {event.rule for event in found.b.events}
    with pytest.raises(InvalidInput, match="'on' or 'off'"):
        compare_rulings(start, {}, {"house.moose": 3})
    with pytest.raises(InvalidInput, match=r"house\.moose to off"):
        compare_rulings(start, {}, {})


def test_the_commands_take_the_id(tmp_path):
    (file := tmp_path / "moose.yaml").write_text(street(MOOSE).to_yaml())

    def run(command, *options):
        result = CliRunner().invoke(main, [command, str(file), *options, "--json"])
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    assert "1/6" in str(run("odds", "--until", "house.moose,joke.ask"))
    assert run("hunt", "--rules", "house.moose", "--budget", "2000")["found"]
    assert run("compare", "-b", "house.moose=off", "--tries", "20")["differ"]
