"""Under every reading of every switch, the rules are stated as the engine plays them."""

import re
from html import unescape

import pytest

from humorcity import load_edition, load_scenario
from humorcity.city.house_catalogue import NUMBERS, TABLES
from humorcity.games import SPECS
from humorcity.games.edition import our_edition
from humorcity.games.settings import with_settings
from humorcity.paper.book import book
from humorcity.teaching.changes import changes_of
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.errata import errata_sheet
from humorcity.teaching.rulebook import THEIRS, read_data, rulebook
from humorcity.teaching.search import search
from tests.teaching.readings import OTHER_READINGS, all_at_once, edition_with, said

ONE_RESULT_EACH = {name: {list(table.results)[-1]: "1-6"} for name, table in TABLES.items()}


def test_every_other_reading_is_listed():
    assert {(game, switch, value) for game, switch, value, *_ in OTHER_READINGS} >= {
        (game, switch.name, reading.value)
        for game in SPECS
        for switch in rulebook(game).switches.values()
        for reading in switch.readings[1:]
    }


@pytest.mark.parametrize(("game", "switch", "value", "rule", "gone", "there"), OTHER_READINGS)
def test_a_reading_is_stated_as_the_rule(game, switch, value, rule, gone, there):
    edition = edition_with(game, {switch: value})
    usual, now = rulebook(game).rules[rule], rulebook(edition).rules[rule]
    assert gone in usual.text and there not in usual.text
    assert gone not in now.text
    assert [c.basis for c in now.clauses if there in c.text] == ["edition"]
    assert there in errata_sheet(edition) or switch == "escape-gap"  # which is a printed clause
    (change,) = changes_of(edition)
    assert change.now == rulebook(edition).switches[switch].answer(value) != change.before
    new = said(rulebook(edition)) - said(rulebook(game))
    assert {clause.basis for clause in new} <= {"edition", "printed"}  # and never ours


@pytest.mark.parametrize("game", SPECS)
def test_the_book_states_all_the_other_readings_at_once(game):
    edition = all_at_once(game)
    page = unescape(book(edition.scenario()))
    now, usual = ({it.text for it in said(rulebook(of))} for of in (edition, game))
    assert [text for text in now if text not in page] == []
    assert [text for text in usual - now if f"<li>{text} <span" in page] == []
    assert "Instead, at this table" not in page
    assert page.count("Was: ") == len(rulebook(game).switches)


def conditions(data):
    if isinstance(data, list):
        for item in data:
            yield from conditions(item)
    elif isinstance(data, dict):
        yield from (*data.get("if", ()), *data.get("title-if", ()), data.get("unless", ""))
        yield from conditions(list(data.values()))


@pytest.mark.parametrize("game", SPECS)
def test_no_condition_names_something_that_can_never_hold(game):
    data = read_data(f"{SPECS[game].folder}rules.yaml")
    known = {"own-board", "own-garages", "no-slums", "own-deck", "and", "or", "jokes-per-turn"}
    known |= {f"no-{name}/{result}" for name, it in TABLES.items() for result in it.results}
    known |= {f"{name}={n}" for name in (*NUMBERS, "jokes-per-turn") for n in (0, 1)}
    for switch in rulebook(game).switches.values():
        known |= {f"{switch.name}={str(it.value).lower()}" for it in switch.readings[1:]}
    named = {name for condition in conditions(data["chapters"]) for name in condition.split()}
    assert len(named) > 8 and named - known == set()


def test_no_rule_is_stated_for_a_result_that_no_roll_brings():
    edition = our_edition().replace(house_rules={"tables": ONE_RESULT_EACH})
    rules = rulebook(edition).rules
    brought = {row.outcome.rule for table in player_aid(edition).tables for row in table.rows}
    lost = {rule for table in TABLES.values() for rule in table.rules} - brought
    # These two also say when their die is rolled.
    assert {rule.id for rule in rules.values() if not rule.in_play} == lost - {
        "curve.test",
        "texting.clear",
    }
    assert (
        rules["birds.miss"].text == "This never comes up. The table “Birds” has no roll for “miss”."
    )
    for rule in ("curve.test", "texting.clear", "chase.pothole"):
        assert "roll again" not in rules[rule].text.lower()
    assert "health check" not in rules["sick.turn-back"].aid.text
    left_out = {(it.rule, it.text): it.why for it in rulebook(edition).left_out}
    assert (
        "“smooth”" in left_out["pothole.smooth", rulebook().rules["pothole.smooth"].clauses[1].text]
    )
    assert rulebook(our_edition()).left_out == ()


@pytest.mark.parametrize("table", TABLES)
def test_with_any_one_result_gone_the_faces_of_the_others_are_still_given(table):
    for lost in TABLES[table].results:
        first, *others = (result for result in TABLES[table].results if result != lost)
        faces = {first: "1-4", others[0]: "5-6"} if others else {first: "1-6"}
        rules = rulebook(our_edition().replace(house_rules={"tables": {table: faces}})).rules
        text = " ".join(rules[rule].text for rule in TABLES[table].rules)
        assert not re.search(r"  | [.,]", text)
        assert (
            ("1 to 4" in text and "5 or 6" in text)
            if others
            else re.search("1 to 6|Whatever", text)
        )


def test_with_no_jokes_no_rule_offers_one():
    edition = edition_with("city", {"jokes-per-turn": 0})
    assert [it.text for it in said(rulebook(edition)) if "answer a joke" in it.text.lower()] == []
    rows = [row for table in player_aid(edition).tables for row in table.rows]
    assert "joke" not in {kind for row in rows for kind in dict(row.endings) or [row.badge]}


@pytest.mark.parametrize("gap", [3, 7, 12])
def test_the_lead_that_is_stated_is_the_one_that_escapes(gap):
    edition = edition_with("city", {"escape-gap": gap})
    rules = rulebook(edition).rules
    (stated,) = {
        int(re.findall(r"\d+", it)[0])
        for it in (rules["chase.escape"].text, rules["chase.no-stops"].aid.text)
    }

    def escapes(lead):
        road = {
            "roads": [{"path": [[0, 0], [40, 0]]}],
            "features": [
                {"at": [2, 0], "kind": "speed-trap", "limit": 30},
                {"at": [1, 0], "kind": "atm", "multiplier": 50},
            ],
        }
        keys = {
            "board": road,
            "rulings": {"escape-gap": gap},
            "players": [
                {"name": "Ann", "at": [4 + lead, 0], "heading": "east"},
                {"name": "Bo", "at": [0, 0]},
            ],
            "cruisers": [{"trap": [2, 0], "at": [5, 0], "chasing": "Ann"}],
            "moves": [1],
        }
        return any(event.outcome == "escaped" for event in load_scenario(keys).game().events)

    assert escapes(stated) and not escapes(stated - 1)


def test_nothing_is_said_of_our_board_or_cards_under_others():
    garage = {"kind": "garage", "bays": 1, "inspection": 50, "multiplier": 50, "atm": 50}
    features = [{"at": [3, 0], "name": "Al's", **garage}, {"at": [5, 0], **garage}]
    deck = {
        "name": "Mine",
        "cards": [{"title": "Tip", "colour": "red", "text": "Take $5.", "effects": {"gain": 5}}],
    }
    edition = load_edition(
        {"board": {"roads": [{"path": [[0, 0], [9, 0]]}], "features": features}, "deck": deck}
    )
    rows = [row.label for row in rulebook(edition).rules["garage.tow"].table.rows]
    text = " ".join([*rows, *(it.text for it in said(rulebook(edition)))])
    assert not re.search(
        "Rex|Greasy|Slums|leaves the Burbs|heading north|are our own|own neighbourhood", text
    )
    assert rows == ["To the first garage (Al's)", "To the second garage"]
    assert [change.what for change in changes_of(edition)] == ["Board:", "Cards:"]
    assert changes_of(our_edition()) == []


def test_search_runs_over_the_wording_in_force():
    edition = with_settings(our_edition(), [("red-x", "that-cruiser"), ("turning-limit", 30)])
    assert "drops out" in search("does the cruiser drop out on a red X", 1, edition)[0].text
    assert search("The 30 mph rule", 1, edition)[0].id == "move.forty"


@pytest.mark.parametrize("game", SPECS)
def test_the_errata_sheet_has_the_rulings_with_no_switch(game):
    sheet = errata_sheet(SPECS[game].edition())
    clauses = [clause for rule in rulebook(game).rules.values() for clause in rule.clauses]
    assert all(
        (clause.text in sheet) == (clause.basis == "ruling")
        for clause in clauses
        if len(clause.text) > 50
    )
    assert not any(clause.basis in THEIRS for clause in clauses)
