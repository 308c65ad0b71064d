import pytest

from humorcity import InvalidInput
from humorcity.analysis.pullovers import RESULTS, pullover_map
from humorcity.games.city import scenario_from_text

GARAGE = "kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 100"


def street(features="", rulings="{}", trap="{at: [1, 0], kind: speed-trap, limit: 30},"):
    return scenario_from_text(f"""
board:
  name: Street
  roads: [{{path: [[0, 0], [24, 0]]}}]
  features: [{trap} {{at: [6, 0], kind: atm, multiplier: 100, side: north}}, {features}]
rulings: {rulings}
players: [{{name: Zed, at: [3, 0]}}, {{name: Yan, at: [4, 0]}}]
""")


def by_key(scenario):
    return {(c.at[0], c.heading, c.occupied): c for c in pullover_map(scenario).cases}


def test_each_of_the_five_results_is_found_where_it_belongs():
    garages = ", ".join(f"{{at: [{x}, 0], {GARAGE}}}" for x in (12, 14, 16, 18, 20))
    cases = by_key(street(garages))
    found = {key: (case.result, case.shift, case.blocked) for key, case in cases.items()}
    assert found[3, "east", True] == ("parked", 0, ())
    assert found[5, "east", False] == ("blocked", 0, ((6, 0),))
    assert found[6, "east", True] == ("ahead", 1, ())
    assert found[5, "east", True] == ("behind", -1, ())
    assert found[5, "west", True] == ("parked", 0, ())
    assert found[16, "east", False] == ("no-clear-place", 0, ())
    assert cases[5, "east", True].parks_at == (4, 0)
    assert {case.result for case in cases.values()} == set(RESULTS)


@pytest.mark.parametrize(
    ("rulings", "result"),
    [
        ("{cruiser-parks: behind}", "parked"),
        ("{blocks: near-side}", "parked"),
        ("{escort: at-once, catch: draw-level, escape-gap: 1, chase-jokes: false}", "blocked"),
    ],
)
def test_the_map_follows_the_rulings(rulings, result):
    assert by_key(street(rulings=rulings))[5, "east", False].result == result


def test_the_city_has_every_town_square_and_heading_and_its_cases_replay():
    cases = pullover_map().cases
    squares = cases[0].scenario.board.squares.values()
    wanted = [(s.cell, way) for s in squares if s.town for way in s.headings()]
    assert [(c.at, c.heading) for c in cases if c.occupied] == wanted
    assert len(cases) == 2 * len(wanted)
    for case in [case for case in cases if case.result != "parked"][::9]:
        report = scenario_from_text(case.scenario.to_yaml()).game().report()
        assert report["players"]["Ann"]["at"] == list(case.parks_at)
        assert report["blocked"] == [list(cell) for cell in case.blocked]


def test_a_row_of_more_shops_than_players_is_filled_as_far_as_it_can_be():
    shops = ", ".join(f"{{at: [{x}, 0], kind: gas}}" for x in range(10, 20))
    assert len(by_key(street(shops))[15, "east", True].scenario.position.players) == 6


def test_a_board_with_no_police_is_refused():
    with pytest.raises(InvalidInput, match="no speed trap"):
        pullover_map(street(trap=""))


@pytest.mark.parametrize(
    ("against", "features", "differing"),
    [
        ({"garage-shift": "occupied"}, f"{{at: [12, 0], {GARAGE}}}", {(11, False), (12, False)}),
        ({"cruiser-leaves": "when-paid"}, "", {(5, False)}),
        (
            {"shift-onto-checkpoint": False},
            "{at: [7, 0], kind: speed-trap, limit: 30}",
            {(6, True)},
        ),
        (
            {"shift-further": False},
            "{at: [8, 0], kind: gas}",
            {(6, True), (7, True)},
        ),
        ({"red-x": "that-cruiser"}, "", set()),
    ],
)
def test_two_readings_differ_only_where_the_switch_is_at_work(against, features, differing):
    found = pullover_map(street(features), against)
    assert {(a.at[0], a.occupied) for a, _ in found.differences if a.heading == "east"} == differing
    assert all(a[:3] == b[:3] for a, b in found.differences)
    assert len(found.report()["differences"]) == len(found.differences)
    assert ("agree" in found.verdict) == (not differing) and found.verdict in found._repr_html_()


def test_a_misspelt_switch_is_refused():
    with pytest.raises(InvalidInput, match="Did you mean 'garage-shift'"):
        pullover_map(street(), {"garage-shfit": "occupied"})
