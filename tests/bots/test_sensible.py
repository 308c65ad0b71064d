"""The sensible bot in small positions where one answer is plainly the best."""

import pytest

from humorcity import Game
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text

# Two loops that share the street from [6, 0] to [6, 6]. Ann comes down it to a T.
EIGHT = "[{path: [[0, 0], [12, 0], [12, 6], [0, 6], [0, 0]]}, {path: [[6, 0], [6, 6]]}]"
ATM = "{at: [3, 0], kind: atm, multiplier: 100}"
STORE = "{at: [9, 0], kind: grocery, multiplier: 100}"
ALL_PINS = "friends: [red, orange, green, blue, purple], groceries: true, beverages: true"


def choice(players, moves="", board="city", more=""):
    text = f"board: {board}\nplayers: [{players}]\nmoves: [{moves}]\n{more}"
    return sensible_choice(state_of(scenario_from_text(text).game()))


def at_the_t(features, moves, ann="", more=""):
    players = f"{{name: Ann, at: [6, 5], heading: south, {ann}}}, {{name: Bo, at: [6, 0]}}"
    return choice(players, moves, f"{{roads: {EIGHT}, features: [{features}]}}", more)


def garage(x, multiplier=50):
    prices = f"inspection: 50, multiplier: {multiplier}, atm: 50"
    return f"{{at: [{x}, 0], kind: garage, bays: 1, {prices}}}"


@pytest.mark.parametrize(("x", "towards", "away"), [(4, "west", "east"), (8, "east", "west")])
class TestAtAJunction:
    def test_it_lands_on_a_friend(self, x, towards, away):
        assert at_the_t(f"{{at: [{x}, 6], kind: friend, colour: red}}", "3") == towards

    def test_it_heads_for_a_friend_out_of_reach_of_this_roll(self, x, towards, away):
        assert at_the_t(f"{{at: [{3 * x - 12}, 5], kind: friend, colour: red}}", "3") == towards

    def test_it_keeps_off_a_pothole(self, x, towards, away):
        assert at_the_t(f"{{at: [{x}, 6], kind: pothole}}, {garage(3)}", "3") == away

    def test_it_does_not_speed_past_a_trap(self, x, towards, away):
        assert at_the_t(f"{{at: [{x}, 6], kind: speed-trap, limit: 30}}, {ATM}", "5") == away

    @pytest.mark.parametrize("cash", [0, 1000])
    def test_it_raises_cash_and_then_shops(self, x, towards, away, cash):
        atm = f"{{at: [{x}, 6], kind: atm, multiplier: 100}}"
        store = f"{{at: [{12 - x}, 6], kind: grocery, multiplier: 100}}"
        assert at_the_t(f"{atm}, {store}", "3", f"cash: {cash}") == (away if cash else towards)

    def test_as_shotgun_it_picks_the_dearer_garage(self, x, towards, away):
        features = f"{{at: [6, 6], kind: pothole}}, {garage(x, 200)}, {garage(12 - x)}"
        assert at_the_t(features, "1, 6") == f"{x},0"

    def test_as_shotgun_it_picks_the_meaner_atm(self, x, towards, away):
        trap = "{at: [6, 4], kind: speed-trap, limit: 30}"
        atms = f"{{at: [{x}, 0], kind: atm, multiplier: 50}}, "
        atms += f"{{at: [{12 - x}, 0], kind: atm, multiplier: 200}}"
        players = "{name: Ann, at: [6, 3], heading: south}, {name: Bo, at: [0, 0]}"
        board = f"{{roads: {EIGHT}, features: [{trap}, {atms}]}}"
        assert choice(players, "1, 6", board) == f"{x},0"


def on_the_top_street(features, cash, moves, more=""):
    players = f"{{name: Ann, at: [1, 0], cash: {cash}}}, {{name: Bo, at: [6, 6]}}"
    return choice(players, moves, f"{{roads: {EIGHT}, features: [{features}]}}", more)


@pytest.mark.parametrize(("cash", "answer"), [(0, "stay"), (1000, "leave")])
def test_it_stays_at_an_atm_only_while_it_is_short(cash, answer):
    assert on_the_top_street(f"{ATM}, {STORE}", cash, "2, park, 1") == answer


@pytest.mark.parametrize(
    ("cash", "pothole_roll", "answer"), [(0, 3, "park"), (1000, 1, "park"), (1000, 3, "decline")]
)
def test_it_takes_spare_cash_unless_that_costs_the_turn(cash, pothole_roll, answer):
    features = f"{ATM}, {STORE}, {{at: [3, 0], kind: pothole}}, {garage(10)}"
    assert on_the_top_street(features, cash, f"2, {pothole_roll}") == answer


@pytest.mark.parametrize(("cash", "answer"), [(0, "stop"), (1000, "drive-on")])
def test_it_stops_short_only_for_what_it_needs(cash, answer):
    assert on_the_top_street(f"{ATM}, {STORE}", cash, "4", "rulings: {stop-short: true}") == answer


def test_fully_loaded_it_takes_the_highway():
    ann = f"{{name: Ann, at: [15, 6], heading: west, {ALL_PINS}}}"
    assert choice(f"{ann}, {{name: Bo, at: [30, 1]}}", "3") == "west"


@pytest.mark.parametrize(
    ("at", "out_of_the_way"), [("16, 1", {"orange", "purple"}), ("31, 14", {"blue", "purple"})]
)
def test_as_shotgun_it_sends_home_a_friend_who_lives_out_of_the_way(at, out_of_the_way):
    ann = f"{{name: Ann, at: [{at}], {ALL_PINS}}}"
    assert choice(f"{ann}, {{name: Bo, at: [30, 1]}}", "1, 6") in out_of_the_way


def test_for_its_own_debt_it_picks_the_atm_that_pays_most():
    players = "{name: Ann, at: [24, 1]}, {name: Bo, at: [30, 1], cash: 0}"
    assert choice(players, "1, {helping: Bo}") == "24,14"


@pytest.mark.parametrize("card", ["rainy-day-jar", "lemonade-tycoon", "scenic-route"])
def test_it_plays_a_card_that_helps(card):
    assert choice(f"{{name: Ann, at: [23, 1], cards: [{card}]}}, {{name: Bo, at: [30, 1]}}") == card


def test_it_shakes_off_the_police():
    players = "{name: Ann, at: [27, 10], cards: [doughnut-decoy]}, {name: Bo, at: [30, 1]}"
    chase = "cruisers: [{trap: [24, 10], chasing: Ann}]"
    assert choice(players, more=chase) == "doughnut-decoy"


def test_it_keeps_a_card_that_would_hurt_it():
    players = "{name: Ann, at: [23, 1], cards: [oops]}, {name: Bo, at: [30, 1]}"
    deck = "deck: {cards: [{title: Oops, colour: purple, effects: {pay: 100}}]}"
    assert choice(players, more=deck) == "keep"


@pytest.mark.parametrize(("bo", "cy", "leader"), [(ALL_PINS, "", "Bo"), ("", ALL_PINS, "Cy")])
@pytest.mark.parametrize("card", ["free-puppies", "scenic-route"])
def test_it_aims_at_the_leader(bo, cy, leader, card):
    bo, cy = (pins or "friends: [red]" for pins in (bo, cy))
    players = f"{{name: Ann, at: [23, 1], cards: [{card}]}}, "
    players += f"{{name: Bo, at: [30, 1], {bo}}}, {{name: Cy, at: [31, 1], {cy}}}"
    assert choice(players, card) == leader


@pytest.mark.parametrize(
    ("moves", "answer"), [("1, same", "accept"), ("1, same, challenge", "for")]
)
def test_it_takes_a_players_word_on_a_joke(moves, answer):
    assert choice("{name: Ann}, {name: Bo}", moves) == answer


def test_luck_is_no_decision():
    game = Game.new(["Ann", "Bo"])
    with pytest.raises(ValueError, match="'move' prompt isn't a decision"):
        sensible_choice(state_of(game))
    game.apply(1)
    with pytest.raises(ValueError, match="'joke' prompt isn't a decision"):
        sensible_choice(state_of(game))
