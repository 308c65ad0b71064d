import html
import re

import pytest

from humorcity.city.rulings import Rulings
from humorcity.files import links
from humorcity.games.city import scenario_from_text
from humorcity.teaching.city.gallery import load_case
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.city.builder.playground import Playground
from humorcity_widgets.city.lab.page import Lab
from humorcity_widgets.city.tools.compare import ComparePage
from humorcity_widgets.city.tools.hunt import HuntPage
from humorcity_widgets.city.tools.odds import OddsDesk
from humorcity_widgets.city.tools.pullovers import PulloverPage
from tests.widgets.using import arrive, click, keys, labels, markup, played, press, state, text, use

CHASED = """
title: <b>Main</b> Street
board:
  name: Street
  roads: [{path: [[0, 0], [22, 0]]}]
  features: [{at: [1, 0], kind: speed-trap, limit: 30}, {at: [20, 0], kind: atm, multiplier: 100}]
players: [{name: Ann, at: [4, 0]}, {name: Bo, at: [20, 0], place: inside}]
cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
"""
NO_POLICE = """
board: {name: Lane, roads: [{path: [[0, 0], [5, 0]]}]}
players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [3, 0]}]
"""


def opened(page, scenario=CHASED):
    return arrive(page(), address="http://127.0.0.1/" + links.fragment(scenario))


def linked(page, label):
    address = re.search(rf'href="([^"]*)"[^>]*>{label}<', markup(page))[1]
    return scenario_from_text(links.unpack(html.unescape(address)))


@pytest.mark.parametrize("page", [OddsDesk, PulloverPage, HuntPage, ComparePage])
def test_a_link_brings_a_scenario_whose_title_stays_text_and_goes_on_to_the_other_tools(page):
    shown = opened(page)
    assert "<b>Main</b> Street" in text(shown) and "<b>Main" not in markup(shown)
    assert linked(shown, "Builder").edition.plan.name == "Street"


@pytest.mark.parametrize("page", [Playground, OddsDesk, PulloverPage, HuntPage, ComparePage, Lab])
def test_only_a_position_of_the_visitors_choosing_goes_on_to_the_other_tools(page):
    shown = arrive(page())
    assert 'design/editor.ipynb"' in markup(shown)
    use(shown, "Upload", "street.yaml", CHASED.encode())
    assert linked(shown, "Board editor").edition.plan.name == "Street"


def test_the_example_of_the_odds_can_be_changed_and_goes_on_once_it_is_played():
    page = arrive(OddsDesk())
    assert linked(page, "Change this position in the builder").position.cruisers
    press(page, "move:1")
    assert linked(page, "Hunter").moves == (1,)


def test_the_odds_follow_the_jokes_the_moves_and_the_rules_picked():
    page = arrive(OddsDesk())
    assert "Getting away 93.9%" in text(page)
    use(page, "Jokes known", "0")
    assert "exactly 6616080/10259689" in text(page)
    use(page, "Jokes known", "lots")
    assert "from 0 to 100" in text(page) and "6616080" in text(page)
    press(page, "Heat:roll")
    assert text(page).count("exactly 1/6") == 6
    press(page, "move:1", "joke:wrong")
    assert "where Bo's cruiser will be" in text(page) and "Getting away 35.5%" in text(page)
    press(page, "remove:chase.escape")
    use(page, "Add a rule", "chase.follow")
    use(page, "Result of rule 2", "chase.follow:closes")
    assert "How a cruiser moves (closes)" in text(page) and "Getting caught 0%" in text(page)
    press(page, "remove:chase.catch", "remove:chase.follow:closes")
    assert "Add a rule below" in text(page)


def test_the_odds_say_when_no_rule_ever_fires():
    assert "None of these ever does 100%" in text(opened(OddsDesk, NO_POLICE))


def test_the_pullover_map_opens_cases_by_click_and_by_button():
    page = opened(PulloverPage)
    assert "result:no-clear-place" not in keys(page)
    click(page, 19, 0)
    assert "Nobody can get into the ATM" in text(page)
    assert linked(page, "Open in the builder").game().report()["blocked"] == [[20, 0]]
    press(page, "Businesses:True", "Heading:west", "result:ahead")
    assert (page.case.occupied, page.case.heading, page.case.at) == (True, "west", (20, 0))
    assert "CAUGHT" in labels(page)
    use(page, "Cases on this square", "0")
    assert (page.case.occupied, page.case.heading) == (False, "east")
    press(page, "Back to the map")
    click(page, 9, 9)
    assert page.case is None and "streets of the town" in text(page)


def test_the_pullover_map_follows_a_ruling_and_survives_a_board_with_no_police():
    page = opened(PulloverPage, CHASED + "rulings: {cruiser-parks: behind}")
    press(page, "Heading:east")
    click(page, 19, 0)
    assert page.case.result == "parked"
    use(page, "Upload", "lane.yaml", NO_POLICE.encode())
    assert (
        "no speed trap" in text(page) and page.scenario.edition.plan.name == "Street" and page.map
    )


def test_the_pullover_map_shows_where_two_readings_differ_and_keeps_that_in_its_address():
    page = opened(PulloverPage)
    use(page, "Compare two readings of", "cruiser-leaves")
    assert "differ on 2 of the catches with businesses empty, and 0" in text(page)
    assert "result:blocked" not in keys(page)
    press(page, "result:parked")
    assert (page.case.at, page.case.result) == ((19, 0), "parked")
    assert linked(page, "Open in the builder").edition.rulings.cruiser_leaves == "when-paid"
    assert reloaded(page).case == page.case
    press(page, "Reading:False")
    assert (page.case.at, page.case.result) == ((19, 0), "blocked")
    page.act(lambda: page.load(page.scenario.with_rulings(cruiser_leaves="when-paid")))
    assert "result:parked" in keys(page) and "differ on 2" in text(page)
    use(page, "Compare two readings of", "garage-shift")
    assert "agree on every catch" in text(page)


def test_the_hunter_lays_out_its_find_or_says_not_found():
    page = opened(HuntPage)
    page.budget = 2_000
    press(page, "remove:pullover.shift", "hunt")
    assert "Found one" in text(page) and "is escorted to the nearest open ATM" in text(page)
    assert linked(page, "Open in the builder").moves == played(page)
    press(page, "show:0")
    assert state(page).prompt.asks == "fine"
    use(page, "Add a rule", "birds.hit")
    press(page, "hunt")
    assert "Not found in 2,000 moves" in text(page) and played(page) == ()
    use(page, "Look for", "uncatchable")
    assert "Add a rule" not in keys(page) and "Not found" not in text(page)


def test_every_question_has_an_example_that_tells_its_readings_apart():
    page = arrive(ComparePage())
    for name in rulebook().switches:
        use(page, "The question", name)
        assert page.found.differ and "seeded" not in page.found.summary, name


def test_rulings_are_stepped_through_chosen_and_put_on_the_sheet(monkeypatch):
    page = arrive(ComparePage())
    assert "Caught!" in text(page)
    press(page, "back")
    assert "Caught!" not in text(page) and ": alike" in text(page)
    press(page, "halt", "Other dice")
    assert page.found.differ and "seeded dice" in text(page)
    downloads = []
    monkeypatch.setattr(page.browser, "download", lambda *file: downloads.append(file))
    press(page, "rule:1", "Download the sheet")
    assert "catch: draw-level" in downloads[0][1]


def test_chosen_rulings_come_back_and_outlast_a_link_with_other_rulings():
    first = arrive(ComparePage())
    press(first, "rule:1")
    linked_to = arrive(
        ComparePage(), first.store, links.fragment(CHASED + "rulings: {escape-gap: 5}")
    )
    assert linked_to.rules.rulings == Rulings(escape_gap=5)
    use(linked_to, "The question", "chase-jokes")
    press(linked_to, "rule:1")
    back = arrive(ComparePage(), linked_to.store)
    assert back.rules.rulings == Rulings(catch="draw-level", chase_jokes=False)


def test_rulings_kept_by_version_1_still_open():
    kept = {"errata": '{"format":1,"rulings":{"escape-gap":6,"chase-jokes":false}}'}
    press(page := arrive(ComparePage(), kept), "old-rulings:add")
    assert page.rules.rulings == Rulings(escape_gap=6, chase_jokes=False)


@pytest.mark.parametrize(
    "kept", ["{", '{"format":2,"rulings":{}}', '{"format":1,"rulings":{"tolls":true}}']
)
def test_kept_rulings_that_cannot_be_read_are_not_written_over(kept):
    page = arrive(ComparePage(), {"errata": kept})
    press(page, "rule:1")
    assert page.rules.rulings.catch == "draw-level" and page.store["errata"] == kept


def test_a_ruling_with_a_number_of_its_own_is_compared_with_the_usual_one():
    page = opened(ComparePage, CHASED + "rulings: {escape-gap: 5}")
    use(page, "The question", "escape-gap")
    gaps = [side.scenario.edition.rulings.escape_gap for side in (page.found.a, page.found.b)]
    assert gaps == [10, 5] and page.found.differ


def reloaded(page):
    return arrive(type(page)(), address=page.browser.address)


def test_the_address_of_the_odds_follows_its_position_and_question():
    page = opened(OddsDesk, NO_POLICE)
    use(page, "Start from", load_case("speeding-into-a-jam").title)
    use(page, "Jokes known", "1/3")
    press(page, "Heat:roll", "move:1")
    again = reloaded(page)
    assert again.question == page.question and again.game.report() == page.game.report()


def test_the_odds_of_a_gallery_case_start_before_it_happens():
    page = OddsDesk(load_case("empty-store"))
    assert state(page).cars[0].pursuers and page.question.until == ["chase.escape", "chase.catch"]
    page = opened(OddsDesk, load_case("speeding-into-a-jam").to_yaml())
    assert played(page) == () and all(0 < c.p < 1 for c in page.race.outcomes.values())
    press(page, "Redo")
    assert played(page) == (6,)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("1", "1%"), ("2", "2%"), ("100", "100%"), ("12,5", "12.5%"), ("1/3", "1/3")],
)
def test_any_bare_number_of_jokes_known_is_a_percentage(typed, shown):
    page = OddsDesk()
    use(page, "Jokes known", typed)
    assert f'value="{shown}"' in markup(page)


def test_the_address_of_the_hunter_keeps_its_question_and_find():
    page = opened(HuntPage)
    use(page, "Give up after", "30000")
    press(page, "remove:pullover.shift", "hunt")
    again = reloaded(page)
    assert text(again) == text(page) and "Found one" in text(again)
    assert (again.found.scenario, again.start) == (page.found.scenario, page.start)


def test_the_addresses_of_the_map_and_the_comparison_keep_the_case_and_the_question():
    page = opened(PulloverPage)
    press(page, "Businesses:True", "Heading:west", "result:ahead")
    again = reloaded(page)
    assert (again.case, again.heading, again.occupied) == (page.case, "west", True)
    page = opened(ComparePage)
    use(page, "The question", "escape-gap")
    press(page, "Other dice")
    assert reloaded(page).found == page.found


@pytest.mark.parametrize(
    ("tool", "query", "reason"),
    [
        (OddsDesk, "until=chase.cath", "Did you mean 'chase.catch'"),
        (HuntPage, "within=year", "'year' can't be its within"),
        (HuntPage, "seed=0#&more=abc", "cut off or altered"),
        (ComparePage, "question=cach", "Did you mean 'catch'"),
    ],
)
def test_an_altered_address_is_explained(tool, query, reason):
    assert reason in text(arrive(tool(), address=f"http://127.0.0.1/?{query}"))
