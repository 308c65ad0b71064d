"""The reference and the aid never state a number that the table doesn't play by."""

import re
from urllib.parse import urlencode

import pytest

from humorcity.city.house import USUAL
from humorcity.city.house_catalogue import NUMBERS, TABLES, changes, steps
from humorcity.files.city.house import with_setting
from humorcity.games.edition import Edition
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets import PlayerAid, Reference
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, keys, markup, press, send, state, text, use

SITE = "https://game.example/voila/render/"
SETTINGS = dict(steps(USUAL))  # for any dice table that is not listed below
SETTINGS |= {key: str(n.default - n.step or n.step * 2) for key, n in NUMBERS.items()}
SETTINGS |= {"store-minimum": "3"}
SETTINGS |= {"pothole": "1/2/3-6", "chase-pothole": "1/2-6", "birds": "1/2/3-6"}
SETTINGS |= {"bottles": "1/2-6", "tow": "1/2-6", "engage": "1-2/3/4-6", "texting": "1/2/3-6"}
SETTINGS |= {"curve": "1/2/3-6", "engine": "1/2/3-6", "sickness": "1/2-6", "health": "1/2/3-6"}


@pytest.fixture(scope="module")
def reference():
    return arrive(Reference())


def sayings(rules):
    tables = {rule.table for rule in rules if rule.table}
    rows = {f"{r.low}–{r.high} {r.label}" for table in tables for r in table.rows if r.low < r.high}
    return {clause.text for rule in rules for clause in rule.clauses} | rows


@pytest.mark.parametrize("key", [*NUMBERS, *TABLES])
def test_each_house_rule_is_stated_marked_and_played(reference, key):
    house = with_setting(USUAL, key, SETTINGS[key])
    (change,), played = changes(house), 0
    query = urlencode({key: SETTINGS[key]})
    for name in change.rules:
        send(reference, {"address": f"{SITE}rules.ipynb?rule={name}&{query}"})
        now, was = (sayings([rulebook(Edition(house=it)).rules[name]]) for it in (house, USUAL))
        shown = text(reference)
        assert all(saying in shown for saying in now)
        assert not any(saying in shown for saying in was - now)
        if "watch" in keys(reference):
            press(reference, "watch")
            assert changes(state(reference).house) == [change] or key == "starting-cash"
            played += 1
    assert played

    aid = text(arrive(PlayerAid(), address=f"{SITE}aid.ipynb?{query}"))
    now, was = (
        {line.text for section in player_aid(Edition(house=it)).sections for line in section.lines}
        | sayings(rulebook(Edition(house=it)).rules.values())
        for it in (house, USUAL)
    )
    assert not any(saying in aid for saying in was - now)
    assert "What this edition changes" in aid


def test_the_fine_that_is_stated_is_the_one_that_is_charged(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "rule=texting.guilty&texting-fine=200")
    page = Reference()
    press(page, "watch")
    use(page, "Ask in your own words", "how much is the texting fine")
    assert page.game.players["Ann"].cash == 300
    assert "$400" not in text(page).replace("(printed: $400)", "").replace("$400 plus", "")


def test_a_links_rules_are_kept_from_rule_to_rule_and_can_be_left():
    page = watched(arrive(Reference(), address=f"{SITE}rules.ipynb?rule=gas.fill&gas-price=80"))
    assert "$80" in page.rule.text and "aid.ipynb?gas-price=80" in markup(page)
    press(page, "rule:gas.waived", "Copy link")
    assert page.outbox.calls["setAddress"] == ("?rule=gas.waived&gas-price=80", True)
    assert page.outbox.calls["copy"][0].endswith("?rule=gas.waived&gas-price=80")
    press(page, "edition-line:Back to the usual rules")
    assert page.outbox.calls["setAddress"] == ("?rule=gas.waived", False)
    assert "$80" not in text(page)


def test_an_example_that_they_rule_out_is_not_played_by_other_rules():
    page = arrive(Reference())
    send(page, {"address": f"{SITE}rules.ipynb?rule=curve.skid&curve-limit=120"})
    assert "never comes into it" in text(page) and "watch" not in keys(page)
    send(page, {"address": f"{SITE}rules.ipynb?rule=chase.catch&most-cruisers=0"})
    assert "This never comes up" in text(page) and "watch" not in keys(page)


@pytest.mark.parametrize("make", [Reference, PlayerAid])
def test_a_bad_value_in_the_address_is_named(make):
    page = arrive(make(), address=f"{SITE}aid.ipynb?texting-fine=lots")
    assert "lots" in text(page) and page.edition.house == USUAL


def test_the_aid_stars_our_rulings_and_its_code_carries_the_house_rules():
    page = arrive(PlayerAid(), address=f"{SITE}aid.ipynb?gas-price=80")
    assert re.search(r"Gas: pay \$80[^*]*? house rule", text(page))
    for row in (row for table in player_aid().tables for row in table.rows):
        assert (f"{row.label} *" in text(page)) == row.ruled
    assert "shotgun.ipynb?gas-price=80" in markup(page)
