"""House rules and custom squares on the designer's pages, and the builders in a notebook."""

import re

import pytest
import traitlets

from humorcity.city.deck import Effect
from humorcity.city.house_catalogue import NUMBERS
from humorcity.files import links
from humorcity.games import spec_of
from humorcity_widgets import Builder, RaceBuilder, RaceTable, Table
from humorcity_widgets.city.tools.compare import ComparePage
from humorcity_widgets.city.tools.hunt import HuntPage
from humorcity_widgets.city.tools.odds import OddsDesk
from humorcity_widgets.city.tools.pullovers import PulloverPage
from tests.widgets.outbox import watched
from tests.widgets.test_design_tools import CHASED, linked, opened
from tests.widgets.test_my_work import builder, editor, link_to
from tests.widgets.using import arrive, click, drag, markup, played, press, state, text, use

STERN = CHASED + "house-rules: {speeding-fine: 900, starting-cash: [5000, 200]}\n"


def test_house_rules_are_set_in_the_builder_and_outlast_players_coming_and_going():
    page = builder()
    use(page, "starting-cash", "300/400")
    use(page, "pothole:1", "axle")
    press(page, "Add a player")
    assert [p.cash for p in page.scenario.game().players.values()] == [1000, 500, 400]
    press(page, "tool:car:2", "remove")
    again = builder(page.store).scenario.house
    assert again.starting_cash == (300, 400) and dict(again.tables)["pothole"][0] == "axle"
    press(page, "printed")
    assert "house-rules" not in page.scenario.to_dict()


@pytest.mark.parametrize("number", NUMBERS.values(), ids=NUMBERS)
def test_a_refusal_names_the_field_as_the_form_does(number):
    page = Builder()
    use(page, number.key, "-1")
    assert f"{number.title}: give a number from" in text(page)
    assert f"{number.key}:" not in text(page)


def test_the_editor_checks_by_them_keeps_them_and_sends_them_on():
    page = editor()
    press(page, "tool:eraser:Eraser")
    click(page, 1, -1)
    assert "Unwinnable" in text(page)
    use(page, "friends-needed", "4")
    again = editor(page.store)
    assert "a game can be won" in text(again)
    assert linked(again, "Play a game on this board").house.friends_needed == 4


def test_they_outlast_the_position_that_they_came_with():
    page = editor(address=links.fragment(STERN))
    press(page, "tool:eraser:Eraser")
    drag(page, (4, 0), (4, 1))
    onward = linked(editor(page.store), "Odds")
    assert onward.position.cruisers == () and onward.house.speeding_fine == 900


@pytest.mark.parametrize("tool", [OddsDesk, HuntPage, PulloverPage, ComparePage])
def test_each_tool_shows_them_and_sends_them_on(tool):
    page = opened(tool, STERN)
    assert "$900" in text(page) and "speeding-fine=900" in page.rules_in_force().for_others().query
    assert linked(page, "Builder").house.speeding_fine == 900


def test_the_pullover_map_plays_by_them():
    page = opened(PulloverPage, STERN)
    assert {case.scenario.house.speeding_fine for case in page.map.cases} == {900}


def test_one_is_compared_with_the_printed_rule_and_goes_on_the_sheet():
    page = arrive(watched(ComparePage()))
    use(page, "texting-fine", "200")
    again = arrive(watched(ComparePage()), address=page.browser.address)
    assert (
        again.found.differ and "Printed: $400" in text(again) and "House rule: $200" in text(again)
    )
    assert [side.scenario.house.texting_fine for side in again.found[1:3]] == [400, 200]
    assert re.search(r'href="playground.ipynb\?[^"]*texting-fine=200', markup(again))
    assert page.our_table.edition == again.rules
    press(again, "Download the sheet")
    assert b"House rule." in again.outbox.files["errata.md"]
    press(again, "printed")
    assert again.asking == "catch" and again.found.differ


def test_a_custom_square_is_placed_edited_and_played():
    page = builder()
    press(page, "tool:custom:Custom square")
    click(page, 6, 0)
    for key, typed in (
        ("Its name", "Car wash"),
        ("It acts on", "pass"),
        ("amount:1", "$30"),
        ("Another effect", "Give to a player"),
        ("whom:2", "others"),
        ("Then", "end"),
    ):
        use(page, key, typed)
    (square,) = builder(page.store).scenario.edition.features
    assert (square.name, square.when, square.then) == ("Car wash", "pass", "end")
    assert square.effects == (Effect("pay", 30), Effect("give", 50, who="others"))
    before = state(page).cars[0].cash
    press(page, "play", "move:2")
    assert state(page).cars[0].cash == before - 80 and "Car wash" in text(page)


def test_the_editor_refuses_a_custom_square_that_no_file_could_hold():
    page = editor()
    press(page, "tool:custom:Custom square")
    click(page, 5, 2)
    for _ in range(9):
        use(page, "Another effect", "Get groceries")
    assert "10 effects at most" in text(page)
    use(page, "amount:1", "0")
    assert "Sum ($) must be at least 1" in text(page)
    press(page, *["drop:1"] * 10)
    assert "it would be a plain square" in text(page)
    assert editor(page.store).plan == page.plan
    assert builder(address=link_to(page, "Builder")).scenario.board.having("custom")


@pytest.mark.parametrize(("kind", "table_kind"), [(Builder, Table), (RaceBuilder, RaceTable)])
def test_a_builder_is_set_observed_and_linked_to_a_table(kind, table_kind):
    page, table, seen = kind(), table_kind(), []
    page.observe(lambda change: seen.append(change.name), ["scenario", "report"])
    traitlets.link((page, "scenario"), (table, "scenario"))
    use(page, "Name", "Zed")
    assert seen == ["scenario", "report"] and "Zed" in table.report["players"]
    move = table.game.prompt.options[0]
    table.act(lambda: table.session.submit(table.session.revision, move))
    assert played(page) == (move,) and page.report == table.report
    page.scenario = spec_of(page.scenario).new_game(None)
    assert len(table.report["players"]) == 4 and table.scenario == page.scenario
