import json
from dataclasses import replace
from random import Random

import pytest

from humorcity import load_edition
from humorcity.city.house import USUAL
from humorcity.city.plan import FEATURE_KEYS
from humorcity.jokes.bundled import bundled_jokes
from humorcity_widgets.city.shotgun import chasing
from humorcity_widgets.city.shotgun.page import ShotgunPage
from humorcity_widgets.city.shotgun.situations import LANDINGS, SITUATIONS
from humorcity_widgets.ui.qr import others_can_reach
from tests.widgets.using import arrive, keys, markup, press, text, use

HERE = "http://127.0.0.1/voila/render/shotgun.ipynb"


def phone(*buttons, query="", stored=(), address=HERE):
    page = arrive(ShotgunPage(), stored, address + query)
    press(page, *buttons)
    return page


def joke_on(page):
    return bundled_jokes().find(page.notes.joke)


def test_a_joke_has_its_colour_a_countdown_and_a_hidden_punch_line():
    page = phone("joke:purple")
    joke = joke_on(page)
    assert joke.pile == "purple"
    assert joke.question in text(page)
    assert "10 seconds to answer" in markup(page)
    assert "punch" not in markup(page).replace("punch line", "")
    press(page, "reveal")
    assert f"{joke.question} {joke.punch_line}" in text(page)


def test_jokes_heard_in_a_game_are_not_read_again_and_these_are_remembered():
    *heard, last = [joke.id for joke in bundled_jokes().jokes_for("red")]
    page = phone("joke:red", stored={"play.heard": json.dumps({"format": 1, "jokes": heard})})
    assert joke_on(page).id == last
    assert json.loads(page.store["play.heard"])["jokes"] == [*heard, last]
    press(page, "joke:red")
    assert joke_on(page).pile != "red"


def test_only_jokes_for_children_are_read_once_they_are_asked_for():
    page = phone("children", *["joke:highway"] * 12)
    assert [bundled_jokes().find(heard).children for heard in page.heard.ids] == [True] * 12


def test_every_kind_of_square_on_the_board_is_offered():
    offered = {situation.kind for situation in LANDINGS.values()}
    assert set(FEATURE_KEYS) - offered == {"start", "custom"}


@pytest.mark.parametrize(
    ("buttons", "query", "told"),
    [
        ("pothole pothole:3", "", "1 comes off Driver's next roll. joke"),
        ("pothole pothole:3", "?pothole=1-4/5/6", "misses the pothole. free roll"),
        ("pothole beverages pothole:6 bottles:1", "", "the beverages are smashed"),
        ("pothole pursued pothole:4", "", "2 comes off the next roll. end"),
        ("friend pothole pothole:1", "", "will you pick up the friend?"),
        ("gas", "?gas-price=80", "pays $80. end"),
        ("handgun handgun:6", "", "rolls 6, which scares off 3 friends"),
        ("engine engine:6 tow:4", "?tow-fee=50", "a $50 tow to the second garage"),
        ("knock-knock", "", "draw from the real deck"),
        ("health health:2", "", "all better"),
        ("groovy", "", "is cured"),
    ],
)
def test_the_engine_says_what_a_square_does(buttons, query, told):
    assert told in text(phone("tab:landed", *f"pick:{buttons}".split(), query=query))


def test_a_second_withdrawal_waits_while_its_joke_is_read():
    page = phone("tab:landed", "pick:atm")
    use(page, "Multiplier ($)", "$250")
    press(page, "visit:park", "withdraw:2", "stay:stay", "read")
    press(page, "joke:blue", "tab:landed", "hit", "withdraw:1")
    assert "withdraws $500" in text(page)
    assert "withdraws another $250" in text(page)
    press(page, "tab:joke", "tab:landed")
    assert "I landed on" in text(page)


def test_a_fine_and_a_bill_are_worked_out_and_cash_can_be_given_afterwards():
    page = phone("tab:pay", "pick:fine", "fine:3", query="?speeding-fine=200")
    assert "pays Shotgun $500" in text(page)
    use(page, "Driver's cash ($)", "450")
    assert "has only $450, so pays nothing yet" in text(page)
    press(page, "done", "pick:bill", "towed")
    use(page, "Multiplier ($)", "50")
    press(page, "bill:4")
    assert "with $300 of fees, the bill is $500" in text(page)


@pytest.mark.parametrize(("typed", "reason"), [("lots", "whole number"), ("0", "from 1 to")])
def test_a_bad_number_changes_nothing(typed, reason):
    page = phone("tab:pay", "pick:bill", "bill:1")
    use(page, "Multiplier ($)", typed)
    assert reason in text(page)
    assert "the bill is $200" in text(page)


@pytest.mark.parametrize(
    ("buttons", "told"),
    [
        ("driver:6", "9 squares ahead of Shotgun"),
        ("driver:7", "10 squares clear, and gets away"),
        ("driver:7 joins:1", "10 squares ahead of Shotgun 2 squares ahead of Cop 2"),
        ("moves:0 cruiser:3", "drawing level is not yet a catch"),
        ("moves:0 cruiser:4 fine fine:1", "pays Shotgun $500"),
        ("moves:0 cruiser:4 undo", "3 squares ahead of Shotgun"),
        ("joins:1 moves:1 cruiser:3", "Cop 2's cruiser passes Driver"),
        ("joins:1 moves:1 red-x", "the chase is off"),
    ],
)
def test_the_chase_counter(buttons, told):
    presses = [key.replace("moves", "Who moves") for key in buttons.split()]
    assert told in text(phone("tab:chase", "joins:2", *presses))


def test_no_more_cruisers_join_than_the_house_allows():
    assert "joins:1" in keys(phone("tab:chase", "joins:2", "joins:1"))
    assert "joins:1" not in keys(phone("tab:chase", "joins:2", query="?most-cruisers=1"))


def test_the_speed_decides_whether_the_police_give_chase():
    page = phone("tab:chase", "engage", "engage:2")
    assert "lets 40 mph go" in text(page)
    use(page, "Speed", "60")
    press(page, "engage:2")
    assert "lights on" in text(page)


def test_the_search_answers_by_the_house_rules():
    page = phone("tab:search", query="?texting-fine=250")
    use(page, "Ask in your own words", "how much is the fine for texting")
    press(page, "best match")
    assert "$250" in text(page)
    assert "$400" not in text(page)


def test_a_reload_keeps_everything_and_a_code_for_other_rules_replaces_them():
    page = phone("tab:table", query="?rules=house&gas-price=80")
    press(page, "tab:chase", "joins:2", "tab:landed", "pick:pothole", "beverages", "pothole:6")
    again = phone(stored=page.store)
    assert (text(again), again.notes.cases) == (text(page), page.notes.cases)
    assert again.notes.chase == page.notes.chase != []
    assert again.edition.house == replace(USUAL, gas_price=80)
    assert phone(stored=page.store, query="?rules=printed").edition.house == USUAL


@pytest.mark.parametrize("kept", ["{", '{"cases": {"pay": {"name": "gone"}}, "tab": "pay"}'])
def test_notes_that_cannot_be_read_start_afresh(kept):
    assert "joke:red" in keys(phone(stored={"shotgun.notes": kept}))


def test_the_code_carries_the_rules_but_no_token_and_only_where_phones_can_reach():
    page = phone(
        "tab:table",
        query="?gas-price=80&token=secret",
        address="http://192.168.1.9:8866/voila/render/shotgun.ipynb",
    )
    link = "http://192.168.1.9:8866/voila/render/shotgun.ipynb?gas-price=80"
    assert f'href="{link.replace("&", "&amp;")}"' in markup(page)
    assert phone(address=link).edition == page.edition
    assert "<svg" in markup(page).partition("QR code")[2]
    assert "other phones can't reach this address" in text(phone("tab:table"))
    for name in ("localhost:8866", "a.localhost", "127.0.0.2", "[::1]:80", "0.0.0.0"):
        assert not others_can_reach(f"http://{name}/")


@pytest.mark.parametrize("query", ["", "?friends-needed=0&most-cruisers=0&starting-cash=1/2/3"])
def test_tapping_at_random_through_every_situation_breaks_nothing(query):
    rng, page, tapped = Random(0), phone("tab:pay", query=query), []
    for name in SITUATIONS:
        page.act(lambda name=name: page._settle(name))
        for _ in range(5):
            skipped = ("tab:", "done", "read", "Speed", "Its ")
            usable = [key for key in keys(page) if not key.startswith(skipped) and "$" not in key]
            tapped += (taps := rng.sample(usable, min(1, len(usable))))
            press(page, *taps)
            assert page.notice is None, name
    assert len(tapped) > 2 * len(SITUATIONS)


def test_a_chase_is_counted_right_however_far_the_table_must_get_away():
    edition = load_edition({"rulings": {"escape-gap": 130}})
    steps = [chasing.Step("joins", 3), *[chasing.Step("driver", 6)] * 20]
    [gap] = chasing.follow(steps[:1], edition).gaps
    assert chasing.follow(steps, edition).gaps == (gap + 120,)
    assert chasing.follow([*steps, chasing.Step("cruiser", 5)], edition).gaps == (gap + 115,)
    assert chasing.follow([*steps, chasing.Step("driver", 6)], edition).gaps == ()


def test_the_page_starts_from_the_editions_own_colours_and_prices():
    garage = {"kind": "garage", "bays": 1, "inspection": 50, "multiplier": 70, "atm": 100}
    board = {
        "zones": {"docks": {"colour": "blue"}},
        "roads": [{"path": [[0, 0], [9, 0]], "zone": "docks"}],
        "features": [{"at": [4, 0], **garage}],
    }
    page = ShotgunPage()
    page.give_edition(load_edition({"board": board}))
    arrive(page)
    assert [key for key in keys(page) if key.startswith("joke:")] == ["joke:blue"]
    page._settle("bill")
    [case] = page.notes.cases.values()
    assert (case.facts.inspection, case.facts.multiplier) == (50, 70)
