"""What is marked printed can be found in the print, and a table's badges are the engine's."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from humorcity import load_scenario
from humorcity.city.house import USUAL
from humorcity.games import SPECS
from humorcity.games.edition import Edition
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.story import told

HEADINGS = yaml.safe_load(Path(__file__).with_name("printed_headings.yaml").read_text("utf-8"))


@pytest.mark.parametrize("game", SPECS)
def test_each_printed_clause_and_no_other_names_a_heading_of_the_print(game):
    for rule in rulebook(game).rules.values():
        for clause in rule.clauses:
            if clause.basis == "printed":
                assert set(clause.heading.split("; ")) <= set(HEADINGS[game]), rule.id
            else:
                assert not clause.heading, rule.id


def test_a_clause_that_the_house_rewords_no_longer_cites_the_print():
    clause = rulebook(Edition(house=replace(USUAL, gas_price=80))).rules["gas.fill"].clauses[0]
    assert (clause.basis, clause.heading) == ("house-rule", "")


@pytest.mark.parametrize(
    ("rule", "words", "basis"),
    [
        ("table.finish", "a cottage each", "ruling"),
        ("table.cheat", "for the players to call", "ruling"),
        ("table.helping", "open ATM of your choice", "printed"),
        ("joke.challenge", "driver's left", "ruling"),
        ("move.lane", "Never reverse", "ruling"),
        ("move.forty", "must go straight on", "ruling"),
        ("move.forty", "at a T", "printed"),
        ("move.exit", "the way you were facing", "ruling"),
        ("traffic.full", "at the roadside", "ruling"),
        ("traffic.pairs", "two-way street", "ruling"),
        ("birds.hit", "answer a joke", "printed"),
        ("chase.catch", "share a square", "ruling"),
        ("pullover.blocks", "stays open", "ruling"),
        ("sick.groovy", "no joke", "ruling"),
        ("sick.groovy", "anyone else", "ruling"),
    ],
)
def test_what_is_easily_mistaken_for_print_or_for_ours_has_the_right_mark(rule, words, basis):
    assert [c.basis for c in rulebook().rules[rule].clauses if words in c.text] == [basis]


def test_the_aid_allows_the_turn_from_a_standing_start():
    (line,) = (it for part in player_aid().sections for it in part.lines if it.rule == "move.forty")
    assert "unless it is a T or your move starts on it" in line.text


def badge_after(signs, *moves):
    """`signs` are by their square. The road is a highway from square 10, and Ann starts near."""
    highway = min(signs) > 10
    pins = {"friends": ["blue", "green", "orange", "purple", "red"], "groceries": True}
    details = {"atm": {"multiplier": 100}, "speed-trap": {"limit": 30}}
    roads = [{"path": [[0, 0], [10, 0]]}, {"kind": "highway", "path": [[10, 0], [40, 0]]}]
    features = [
        {"at": [x, 0], "kind": kind, **details.get(kind, {})}
        for x, kinds in (signs | {9: "atm"}).items()
        for kind in kinds.split()
    ]
    garage = {"kind": "garage", "bays": 1, "inspection": 50, "multiplier": 50, "atm": 50}
    features += [{"at": [x, 0], **garage} for x in (7, 8)]
    ann = {"name": "Ann", "at": [15 if highway else 1, 0], "cash": 500, "beverages": True, **pins}
    players = [ann, {"name": "Bo", "at": [0, 0]}]
    board = {"roads": roads, "features": features}
    game = load_scenario({"board": board, "players": players, "moves": list(moves)}).game()
    return [line.badge for line in told(game.events) if line.badge][-1]


TRAP, THEN_GAS = {2: "speed-trap"}, {2: "speed-trap", 5: "gas"}
WAYS_TO_END = {
    "pothole:smooth": [({3: "pothole"}, 2, 1)],
    "pothole:bang": [
        ({3: "pothole"}, 2, 3),
        ({3: "pothole atm"}, 2, 3, "decline"),
        ({3: "pothole atm"}, 2, 3, "park"),
    ],
    "engage:let-off": [(TRAP, 4, 1), (THEN_GAS, 4, 1)],
    "engage:lenient": [(TRAP, 4, 2), (THEN_GAS, 4, 2)],
    "curve:hold": [({17: "curve"}, 7, 1), ({17: "curve", 22: "engine"}, 7, 1, 4)],
    "sickness:turn-back": [({20: "sickness"}, 5, 5, 3), ({20: "sickness", 17: "groovy"}, 5, 5, 3)],
}


@pytest.mark.parametrize("name", WAYS_TO_END)
def test_a_result_that_can_end_in_several_ways_has_a_badge_for_each(name):
    rows = {
        f"{table.name}:{row.result}": row for table in player_aid().tables for row in table.rows
    }
    played = [badge_after(*way) for way in WAYS_TO_END[name]]
    assert [badge for badge, _ in rows[name].endings] == played
