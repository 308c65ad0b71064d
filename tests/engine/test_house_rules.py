"""Each house rule changes play, travels in a file, and is followed by all that states a number."""

import pickle
import re
from dataclasses import fields
from pathlib import Path

import pytest

from humorcity import InvalidInput, load_scenarios
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES, at_work, changes, steps
from humorcity.files.city.house import house_data, read_house, with_setting
from humorcity.files.expectations import differences
from humorcity.games.base import state_of
from humorcity.games.city import CITY, new_game, scenario_from_text
from humorcity.games.edition import Edition
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.errata import errata_sheet
from humorcity.teaching.rulebook import rulebook

KEYS = [*NUMBERS, *TABLES]
CASES = {
    change.key: scenario
    for scenario in load_scenarios(Path(__file__).parents[1] / "cases" / "house-rules.yaml")
    for change in changes(scenario.edition.house)
}
PLAYERS = "players: [Ann, Bo, Cy]\n"


def under(house, scenario):
    return scenario.with_edition(house=house)


def test_the_catalogue_has_every_field():
    assert [n.field for n in NUMBERS.values()] + ["tables"] == [
        f.name for f in fields(HouseRules) if f.init
    ]
    assert {rule for n in NUMBERS.values() for rule in n.rules} <= rulebook().rules.keys()


@pytest.mark.parametrize("key", KEYS)
def test_without_its_house_rule_a_case_turns_out_otherwise(key):
    case = CASES[key]
    game = under(USUAL, case).opening()
    for move in case.moves:
        if isinstance(move, dict) or move in game.prompt.options:
            game.apply(move)
    assert differences(case.expect, game.report())


@pytest.mark.parametrize("key", KEYS)
def test_the_story_shows_where_a_house_rule_was_at_work(key):
    house = CASES[key].edition.house
    case = under(house, new_game()) if key == "starting-cash" else CASES[key]
    events = case.game().events
    assert {key for event in events for key in at_work(house, event)} == {key}
    assert not any(at_work(USUAL, event) for event in events)


def all_that_is_said(house):
    """Each text of the reference and the aid, and whether it is marked as a house rule."""
    book = rulebook(Edition(house=house))
    said = [(switch.question, None) for switch in book.switches.values()]
    for rule in book.rules.values():
        said += [(rule.title, rule.basis == "house-rule")]
        said += [(clause.text, clause.basis == "house-rule") for clause in rule.clauses]
    aid = player_aid(Edition(house=house))
    said += [(line.text, line.basis == "house-rule") for s in aid.sections for line in s.lines]
    for table in aid.tables:
        rows = " ".join(f"{row.low} to {row.high}: {row.label}" for row in table.rows)
        said.append((f"{table.title} {rows}", table.changed_by == "house-rule"))
    return said


# With every number changed, these are all that the book may still say in figures.
NOT_HOUSE_RULES = (
    r"10 (seconds|mph|squares|or more)|Roll a 4 and you drive four squares at 40 mph|marked \$100"
    r"|counts as 1|rule [123]|leaves 0|[Aa] roll of 1 leaves|with a roll of 1|least 1 of"
    r"|[23] (ahead|back)|\d to \d:"
)


def test_no_printed_number_is_left_in_the_book_once_all_are_changed():
    odd = {key: 77 if n.unit else 7 for key, n in NUMBERS.items()}
    odd |= {"friends-needed": 1, "handgun-grace": 6}
    tables = {name: {next(iter(table.results)): "1-6"} for name, table in TABLES.items()}
    for text, _ in all_that_is_said(read_house(odd | {"tables": tables})):
        rest = re.sub(
            NOT_HOUSE_RULES + r"|1 to 6|1 friend|away 6|minus 6|roll of 8|\$700|7", "", text
        )
        assert not re.search(r"\d|\b(seven|five|twice|three cruisers)\b", rest, re.I), text


@pytest.mark.parametrize(("key", "value"), list(steps(USUAL)))
def test_whatever_a_house_rule_rewords_is_marked(key, value):
    house = with_setting(USUAL, key, value)
    (change,) = changes(house)
    usual = {text for text, _ in all_that_is_said(USUAL)}
    reworded = [(text, marked) for text, marked in all_that_is_said(house) if text not in usual]
    assert reworded
    assert False not in [marked for _, marked in reworded]
    assert "house-rule" in {
        rulebook(Edition(house=house)).rules[rule].basis for rule in change.rules
    }
    assert f"**{change.title}:** {change.now}." in errata_sheet(Edition(house=house))
    assert read_house(house_data(house)) == house == pickle.loads(pickle.dumps(house))


def test_the_book_states_the_houses_own_numbers_and_faces():
    house = read_house({"texting-fine": 1200, "tables": {"birds": "1+3+5/2,4,6"}})
    rules = rulebook(Edition(house=house)).rules
    assert "Pay your Shotgun $1,200," in rules["texting.guilty"].text
    assert rules["texting.guilty"].table.rows[-1].label == "Guilty: pay the Shotgun $1,200"
    assert "On 1, 3 or 5 they miss" in rules["birds.miss"].text
    assert (
        rules["birds.hit"].text == "This never comes up. The table “Birds” has no roll for “hit”."
    )
    assert [row.result for row in rules["birds.hit"].table.rows] == ["miss", "splat"] * 3
    assert not any(marked for _, marked in all_that_is_said(USUAL))


def test_signs_state_the_houses_numbers_and_a_custom_square_its_name():
    text = "house-rules: {gas-price: 75, turning-limit: 70}\n"
    text += "features: [{at: [15, 10], kind: custom, name: Toll <b>, effects: {pay: 1}}]\n"
    picture = CITY.as_svg(state_of(scenario_from_text(PLAYERS + text).game()))
    signs = re.findall(r">([^<>]+)</text>", str(picture))
    assert {"$75", "70", "Toll &lt;b&gt;"} <= set(signs)
    assert "$50" not in signs


@pytest.mark.parametrize(
    ("setting", "typed", "written"),
    [
        ("Starting_Cash", "$1,000", 1000),
        ("starting-cash", "100,100,150,200", [100, 100, 150, 200]),
        ("starting-cash", "[0, 1,000, 2,500]", [0, 1000, 2500]),
        ("starting-cash", "50/50/50", 50),
        ("starting-cash@2", "200", [100, 200, 100]),
        ("turning-limit", "50 mph", 50),
        ("pothole", "1–3 / 4 to 5 / 6", {"pothole": {"smooth": "1-3", "bang": "4-5", "axle": 6}}),
        ("pothole", "1-3//4-6", {"pothole": {"smooth": "1-3", "axle": "4-6"}}),
        (
            "tow",
            {"First": [1, "3-4"], "second": "2, 5 or 6"},
            {"tow": {"first": [1, "3-4"], "second": [2, "5-6"]}},
        ),
    ],
)
def test_a_setting_is_read_as_it_is_typed(setting, typed, written):
    assert list(house_data(with_setting(USUAL, setting, typed, seats=3)).values()) == [written]


def test_a_house_rule_set_back_to_the_printed_one_is_none():
    house = with_setting(with_setting(USUAL, "pothole", "1-6"), "gas-price", 0)
    assert with_setting(with_setting(house, "pothole", "1-2/3-4/5-6"), "gas-price", 50) == USUAL


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "house-rules: {tables: {pothole: {smooth: 1-3, bang: 4-5}}}",
            "pothole: face 6 is missing",
        ),
        (
            "house-rules: {tables: {tow: {first: 1-4, second: 4-6}}}",
            r"face 4 is given more than once \(first and second",
        ),
        ("house-rules: {tables: {tow: {first: 1-3, second: 4-7}}}", "'4-7' isn't a face"),
        ("house-rules: {tables: {tow: {first: 3-1, second: 4-6}}}", "'3-1' isn't a face"),
        ("house-rules: {tables: {tow: {frist: 1-6}}}", "Did you mean 'first'"),
        ("house-rules: {tables: {potholes: {smooth: 1-6}}}", "Did you mean 'pothole'"),
        ("house-rules: {tables: {tow: 1/2/3-6}}", "first/second, and no more"),
        ("house-rules: {texting-fin: 1}", "Did you mean 'texting-fine'"),
        ("house-rules: {texting-fine: -1}", r"texting-fine: give a number from \$0 to"),
        ("house-rules: {friends-needed: 6}", "from 0 to 5, not 6"),
        ("house-rules: {gas-price: lots}", "'lots' isn't a whole number"),
        ("house-rules: {starting-cash: [100, 200]}", "2 sums for 3 players"),
        ("house-rules: {starting-cash: []}", "give one sum"),
        ("features: [{at: [15, 10], kind: custom, name: Idle}]", "needs 'effects'"),
        ("features: [{at: [15, 10], kind: custom, when: often, effects: {pay: 1}}]", "land, pass"),
        ("features: [{at: [15, 10], kind: birds, effects: {pay: 1}}]", "takes no 'effects'"),
    ],
)
def test_a_bad_value_is_refused_with_its_reason_and_line(text, message):
    with pytest.raises(InvalidInput, match=f"line 2.*{message}"):
        scenario_from_text(PLAYERS + text).game()


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("starting-cash@5", 1, "a seat from 1 to 4"),
        ("gas-price@1", 1, "only one sum of starting cash"),
        ("gas-prize", 1, "Did you mean 'gas-price'"),
        ("gas-price", None, "isn't a whole number"),
        ("pothole", "", "face 1 is missing"),
    ],
)
def test_a_bad_setting_is_refused(setting, value, message):
    with pytest.raises(InvalidInput, match=message):
        with_setting(USUAL, setting, value, seats=4)
