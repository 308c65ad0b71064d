"""What the bundled city must hold, however it is tuned, and how a game on it goes."""

from collections import Counter
from itertools import combinations
from statistics import median

import pytest

from benchmarks import bot_games
from humorcity.city.compass import beside
from humorcity.city.plan import COLOURS
from humorcity.files.city.boards import bundled
from humorcity.games.city import scenario_from_text

CITY = bundled("city")
SQUARES = list(CITY.squares.values())
ZONES = {zone.name: zone for zone in CITY.plan.zones}


def kinds_on(squares):
    return Counter(feature.kind for square in squares for feature in square.features)


def kinds_in(zone):
    return kinds_on(square for square in SQUARES if square.zone == zone)


def test_it_is_labelled_as_a_stand_in():
    assert "stand-in" in CITY.plan.note


def test_about_200_town_squares_lie_in_five_tinted_neighbourhoods():
    town = [square for square in SQUARES if square.town]
    assert 180 <= len(town) <= 220
    assert {square.zone for square in town} == set(ZONES)
    assert sorted(zone.colour for zone in ZONES.values()) == sorted(COLOURS)
    assert {"The Burbs", "Richie Pig Acres", "The Slums"} <= {z.title for z in ZONES.values()}


def test_it_has_every_square_of_the_printed_game():
    assert set(kinds_on(SQUARES)) == {
        *("start", "finish", "friend", "atm", "grocery", "beverage", "gas", "garage", "wallet"),
        *("knock-knock", "pothole", "birds", "handgun", "speed-trap", "red-x", "forty", "u-turn"),
        *("curve", "bridge", "showers", "engine", "sickness", "groovy"),
    }


def test_the_road_in_has_start_and_room_for_six():
    queue = CITY.start_queue(6)
    assert len(queue) == 6
    assert not any(square.town or square.highway for square, _ in queue)


def test_streets_run_one_way_and_two_and_only_junctions_are_marked():
    assert {road.one_way for road in CITY.plan.roads if road.kind == "street"} == {True, False}
    assert all(square.junction for square in CITY.having("forty"))


def test_every_town_square_can_be_reached_and_left():
    (start,), (finish,) = CITY.having("start"), CITY.having("finish")
    town = [square for square in SQUARES if square.town]
    assert all(CITY.shortest_drive(start, s) and CITY.shortest_drive(s, finish) for s in town)


@pytest.mark.parametrize(
    ("behind", "heading", "refusals"),
    [("east", "west", {"not-loaded"}), ("south", "north", {"not-loaded", "too-fast"})],
)
def test_the_highway_leaves_at_a_marked_crossroads_in_the_burbs(behind, heading, refusals):
    (exit_,) = [s for s in SQUARES if s.town and any(map(s.leaves_town, s.exits))]
    assert (exit_.zone, exit_.forty, len(exit_.links)) == ("burbs", True, 4)
    ann = f"{{name: Ann, at: {list(beside(exit_.cell, behind))}, heading: {heading}}}"
    game = scenario_from_text(f"board: city\nplayers: [{ann}, {{name: Bo, at: [30, 1]}}]").game()
    assert {event.outcome for event in game.apply(5)} & {"not-loaded", "too-fast"} == refusals


def test_the_acres_have_the_wallets_and_the_highest_multipliers():
    assert kinds_in("acres")["wallet"] == len(CITY.having("wallet")) > 1
    for kind in ("atm", "grocery", "beverage"):
        assert max(CITY.having(kind), key=lambda square: square.site.multiplier).zone == "acres"


def test_the_slums_have_several_atms_the_handgun_and_a_red_x():
    assert kinds_in("slums") >= Counter({"atm": 3, "handgun": 1, "red-x": 1})


def test_three_of_at_least_four_traps_are_close_enough_for_one_chase():
    def span(traps):
        return max(len(CITY.shortest_drive(a, b)) for a, b in combinations(traps, 2))

    assert len(CITY.traps) >= 4
    assert min(map(span, combinations(CITY.traps, 3))) < 10


def test_the_garages_are_in_the_order_of_the_tow_roll():
    assert [garage.site.name for garage in CITY.garages] == ["Rex's Garage", "Greasy Joe's"]


@pytest.mark.parametrize("kind", ["grocery", "beverage"])
def test_stores_have_different_prices(kind):
    assert len({store.site.multiplier for store in CITY.having(kind)}) >= 3


def test_potholes_lie_before_businesses_before_friends_and_alone():
    potholes = CITY.having("pothole")
    assert any(square.business for square in potholes)
    assert {"friend", None} <= {square.kind for square in potholes}


@pytest.mark.parametrize("zone", ZONES)
def test_a_neighbourhood_has_several_of_its_own_friend_and_no_other(zone):
    colours = [square.site.colour for square in CITY.having("friend") if square.zone == zone]
    assert len(colours) >= 3
    assert set(colours) == {ZONES[zone].colour}


def test_the_highway_winds_for_about_70_squares_past_every_hazard():
    highway = [square for square in SQUARES if square.highway]
    assert 63 <= len(highway) <= 77
    assert sum(square.corner for square in highway) >= 8
    hazards = {"curve", "bridge", "showers", "engine", "sickness", "groovy"}
    assert set(kinds_on(highway)) == hazards | {"finish"}
    assert len(CITY.having("finish")[0].links) == 1


def test_sums_are_multiples_of_50():
    sums = [n for f in CITY.plan.features for n in (f.multiplier, f.inspection, f.atm) if n]
    assert {amount % 50 for amount in sums} == {0}


def test_each_business_and_trap_has_its_side_of_the_road_to_itself():
    taken = Counter(beside(s.cell, s.side) for s in SQUARES if s.feature) + Counter(
        list(CITY.squares)
    )
    buildings = [square for square in SQUARES if square.business or square.trap is not None]
    assert {taken[beside(square.cell, square.side)] for square in buildings} == {1}


# Smaller samples of the figures that benchmarks/bot_games.py prints.
def test_the_first_of_four_arrives_after_20_to_45_rounds():
    assert 20 <= median(bot_games.winning_rounds(40)) <= 45


def test_the_sensible_bot_beats_three_random_ones_nine_times_in_ten():
    assert bot_games.wins_against_random(60) >= 54


def test_games_of_two_to_six_sensible_bots_all_finish():
    assert [playout.finished for playout in bot_games.whole_games(50)] == [True] * 50
