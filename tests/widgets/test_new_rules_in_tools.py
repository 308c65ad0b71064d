"""New rules in the pickers of the odds, hunt and compare pages."""

from humorcity.games.edition import our_edition
from humorcity_widgets.city.tools.compare import ComparePage
from humorcity_widgets.city.tools.hunt import HuntPage
from humorcity_widgets.city.tools.odds import OddsDesk
from humorcity_widgets.common.tools.rule_picker import ADD_A_RULE
from tests.analysis.test_new_rules import BRIBE, MOOSE, street
from tests.widgets.test_design_tools import opened
from tests.widgets.using import arrive, markup, press, text, use


def test_the_odds_page_races_a_new_rule_until_a_position_without_it_comes():
    address = "http://127.0.0.1/?until=joke.ask,house.gone&heat=roll"
    page = arrive(OddsDesk(street(MOOSE)), address=address)
    assert '<option value="house.moose">Moose crossing' in markup(page)
    use(page, ADD_A_RULE, "house.moose")
    assert "house.moose:free-roll" in markup(page)
    assert page.race.outcomes["house.moose"].p > 0
    page.load(street(BRIBE))
    assert "house.moose" not in page.question.until


def test_the_hunt_page_finds_a_new_rule():
    page = opened(HuntPage, street(MOOSE).to_yaml())
    page.rules, page.within, page.budget = [], "turn", 2_000
    page.update()
    use(page, ADD_A_RULE, "house.moose")
    press(page, "hunt")
    assert "“Moose crossing” applies to Ann" in text(page)
    assert page.found.scenario.title == "Moose crossing, in one turn"


def test_the_compare_page_shows_a_new_rule_on_an_example_of_its_own():
    page = opened(ComparePage, our_edition().replace(new_rules=[BRIBE]).scenario().to_yaml())
    assert "New rule: The bribe" in markup(page)
    page.give_edition(page.own.edition)
    page.own = None
    use(page, "The question", "house.bribe")
    assert "Without “The bribe”" in text(page)
    assert page.found.b.scenario.game().prompt.asks == "use-rule"
