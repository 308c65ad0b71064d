import random
from fractions import Fraction
from math import sqrt
from pathlib import Path
from random import Random

import numpy as np
import pytest
from scipy import linalg

from humorcity import Game, InvalidInput, load_scenario
from humorcity.analysis.firing import NEAR_MISSES, outcomes_by_rule
from humorcity.analysis.odds import solvers
from humorcity.analysis.odds.chain import NEVER, merged
from humorcity.analysis.odds.city import CityModel, read_skill
from humorcity.analysis.odds.heat import heat_map
from humorcity.analysis.odds.joyride import RaceModel
from humorcity.analysis.odds.question import first_to_fire, odds
from humorcity.analysis.odds.result import percent
from humorcity.analysis.odds.solve import Limits
from humorcity.analysis.work import finish
from humorcity.bots import SensibleBot
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text
from humorcity.games.joyride import Race

CHASE = load_scenario(Path(__file__).parents[1] / "cases" / "chase-odds.yaml")
ENDS = "chase.escape,chase.catch"
TRAP, ATM = "{at: [1, 0], kind: speed-trap, limit: 30}", "{at: [3, 3], kind: atm, multiplier: 100}"
GARAGE = "{at: [2, 3], kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 100}"
CHASED = "cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]"


def ring(feature="", ann="", more="", bo="at: [3, 3], place: inside"):
    return scenario_from_text(f"""
board:
  name: Ring
  roads: [{{path: [[0, 0], [7, 0], [7, 3], [0, 3], [0, 0]]}}]
  features: [{TRAP}, {ATM}, {GARAGE}, {feature}]
players: [{{name: Ann, at: [4, 0], {ann}}}, {{name: Bo, {bo}}}]
{more}""")


def exact(found):
    return {name: chance.exact for name, chance in found.outcomes.items()}


def test_the_chase_is_exact_with_and_without_jokes():
    found = odds(CHASE, ENDS, only="Ann", joke_skill=0)
    escape = Fraction(6616080, 10259689)
    assert exact(found) == {"chase.escape": escape, "chase.catch": 1 - escape}
    assert (found.method, found.never.exact) == ("fractions", 0)
    assert "sensible" in found.choices and "Only Ann" in found.choices
    even = odds(CHASE, ENDS, only="Ann", joke_skill=0.5)
    assert round(even.outcomes["chase.escape"].p, 6) == 0.938951


def test_a_pothole_smashes_the_bottles_one_time_in_six():
    landed = ring("{at: [5, 0], kind: pothole}", "beverages: true", "moves: [1]")
    found = odds(landed, "garage.bottles:lost, garage.bottles, pothole.smooth, pothole.bang")
    assert list(exact(found).values()) == [Fraction(1, n) for n in (6, 6, 3, 3)]


def test_a_sparse_solve_takes_over_from_fractions_and_agrees():
    play = CityModel(CHASE.game(), "Ann", skill=0)
    found = finish(first_to_fire(play, ENDS, Limits(most_effort_in_fractions=0)))
    assert found.method == "sparse" and "sparse" in found.working
    assert found.outcomes["chase.escape"] == (pytest.approx(6616080 / 10259689), None, None)


def test_a_chain_that_takes_too_long_to_solve_is_sampled_and_says_so():
    limits = Limits(samples=100, most_effort_in_fractions=0, most_effort_in_floats=0)
    found = finish(first_to_fire(CityModel(CHASE.game(), "Ann", skill=0), ENDS, limits))
    assert found.method == "sampling" and "648 states would take too long" in found.working


def test_past_the_stated_number_of_states_it_samples_by_seed():
    first, again, other = (
        odds(CHASE, ENDS, joke_skill=0, most_states=50, samples=300, seed=s) for s in (1, 1, 2)
    )
    assert first == again and first.outcomes != other.outcomes
    assert first.method == "sampling" and "over 50 states" in first.working
    p, fraction, (low, high) = first.outcomes["chase.escape"]
    assert fraction is None and 0 < low < p < high < 1


RACE = Race.new(["Ann", "Bo"])
RACE.apply("Ann")
while state_of(RACE).round == 0:
    RACE.apply(RACE.prompt.options[0])
AGREEMENTS = [
    (ring(more=CHASED), ENDS, {}),
    (ring(more=CHASED + "\nrulings: {catch: draw-level, escape-gap: 6}"), ENDS, {}),
    (ring("{at: [6, 0], kind: red-x}", more=CHASED), ENDS + ",chase.red-x", {"joke_skill": 0}),
    (ring("{at: [6, 0], kind: pothole}", more=CHASED), ENDS + ",chase.pothole:bang", {}),
    (ring(more=CHASED, bo="at: [7, 1]"), ENDS + ",traffic.jam", {"joke_skill": "1/4"}),
    (ring(), "trap.engage,trap.let-off,texting.guilty", {}),
    (ring("{at: [6, 0], kind: birds}"), "birds.splat,birds.miss,trap.speeding", {}),
    (ring("{at: [6, 0], kind: pothole}"), "pothole.axle,trap.speeding,texting.guilty", {}),
    (ring("{at: [6, 0], kind: gas}", "cash: 300"), "gas.fill,trap.speeding,texting.guilty", {}),
    (ring("{at: [5, 0], kind: u-turn}"), "move.u-turn,joke.miss", {"policy": "random"}),
    (ring(), "joke.hit,atm.withdraw", {"only": None}),
    (Game.new(["Ann", "Bo"]), "joke.miss,friend.pick-up,joke.hit", {"only": None}),
    (RACE, "race.shift,race.shift:stays,race.lock", {"policy": "random"}),
]


@pytest.mark.parametrize(("start", "until", "how"), AGREEMENTS, ids=range(len(AGREEMENTS)))
def test_exact_odds_agree_with_sampling(start, until, how):
    how = {"only": "Ann", **how}
    solved = odds(start, until, **how)
    sampled = odds(start, until, most_states=0, samples=600, **how)
    assert (solved.method, sampled.method) == ("fractions", "sampling")
    assert sum(exact(solved).values()) + solved.never.exact == 1
    assert sum(0 < chance.p < 1 for chance in solved.outcomes.values()) >= 2
    for name, (p, _, _) in solved.outcomes.items():
        assert abs(sampled.outcomes[name].p - p) <= 3.5 * sqrt(p * (1 - p) / sampled.samples)


@pytest.mark.parametrize("seed", range(20))
def test_both_solvers_agree_with_scipy_on_any_chain_merged_or_not(seed):
    rng = Random(seed)
    size = rng.randint(1, 12)
    rows = [
        {rng.randrange(size): rng.randint(1, 2) for _ in range(3)} | {state + 1: 1}
        for state in range(size)
    ] + [{NEVER: 1, ~1: 2, 0: 1}]
    rows[rng.randrange(size)][~2] = 1
    fractions = finish(solvers.in_fractions(rows))
    assert fractions == finish(solvers.in_fractions(finish(merged(rows))))
    assert finish(solvers.in_floats(rows)) == pytest.approx(fractions, rel=1e-12)
    flows = np.array([[row.get(n, 0) for n in (*range(len(rows)), ~0, ~1, ~2)] for row in rows])
    flows = flows / flows.sum(axis=1, keepdims=True)
    expected = linalg.solve(np.eye(len(rows)) - flows[:, :-3], flows[:, -3:])[0]
    assert fractions == pytest.approx(list(expected)) and sum(fractions) == 1


def test_a_loop_that_is_very_seldom_left_keeps_its_digits():
    rows = [{1: 10**20, ~1: 1}, {0: 10**20, ~2: 3}]
    assert finish(solvers.in_floats(rows)) == pytest.approx([0, 0.25, 0.75], rel=1e-12)


def test_play_that_goes_on_for_ever_is_told_with_its_chance():
    street = """
board: {name: Loop, roads: [{path: [[0, 0], [3, 0], [3, 2], [0, 2], [0, 0]]}]}
players: [{name: Ann, at: [1, 0], slowed: 2}, {name: Bo, at: [2, 2], place: roadside}]
"""
    found = odds(scenario_from_text(street), "move.slowed:stalled", only="Ann")
    assert (exact(found), found.never.exact) == (
        {"move.slowed:stalled": Fraction(1, 3)},
        Fraction(2, 3),
    )
    sampled = odds(scenario_from_text(street), "birds.hit", only="Ann", most_states=0, samples=2)
    assert sampled.never.p == 1 and "2 were given up" in sampled.working


def test_a_game_that_is_over_reaches_nothing():
    over = scenario_from_text(
        "players: [{name: Ann, at: [0, 19], heading: south},"
        " {name: Bo, at: [0, 20], place: cottage}]"
    )
    assert odds(over, "birds.hit").never.exact == 1
    game = over.game()
    game.apply(2)
    assert odds(game, "move.dice").never.exact == 1
    with pytest.raises(InvalidInput, match="game is over"):
        heat_map(game)


def test_players_who_sit_out_do_nothing_even_if_their_turn_needs_no_prompt():
    # Bo's turn would open with an escort, and it is Bo's turn next.
    owing = ring(bo="at: [5, 3], heading: west, place: roadside, owes: 500")
    until = "fine.escort,table.shotgun"
    assert exact(odds(owing, until, only="ann", joke_skill=0))["fine.escort"] == 0
    assert exact(odds(owing, "fine.escort,trap.engage", joke_skill=0))["fine.escort"] == 1
    assert exact(odds(ring(more="turn: Bo"), "move.exit,move.speed", only="Ann"))["move.speed"] == 1


def test_only_one_racer_takes_turns():
    play = RaceModel(Race.new(["Ann", "Bo", "Cy"]), "Bo", "random")
    game, rng, drivers = play.start.copy(), Random(0), []
    for _ in range(150):
        events = play.step(game, rng.choice(play.answers(game))[0])
        drivers += [event.who for event in events if event.rule == "race.turn"]
    assert len(drivers) > 3 and set(drivers) == {"Bo"}


def test_the_game_that_is_asked_about_is_left_alone():
    game = ring(more="turn: Bo").game()
    before = game.report()
    odds(game, "joke.ask", only="Ann")
    assert game.report() == before


def test_a_near_miss_counts_only_when_it_is_named():
    found = odds(CHASE, "chase.escape,chase.escape:not-yet", only="Ann")
    assert list(exact(found).values()) == [Fraction(1, 6), Fraction(5, 6)]
    known = outcomes_by_rule() | outcomes_by_rule(RaceModel.rules)
    for rule, misses in NEAR_MISSES.items():
        assert set(misses) < {outcome.name for outcome in known[rule]}


@pytest.mark.parametrize("typed", ["1/4", 0.25, "0,25", " 25 % ", ".25", Fraction(1, 4)])
def test_joke_skill_is_read_as_people_write_it(typed):
    assert read_skill(typed) == Fraction(1, 4)


@pytest.mark.parametrize(
    ("until", "how", "said"),
    [
        ("chase.escpe", {}, "Did you mean 'chase.escape'"),
        ("garage.bottles:lots", {}, "no result 'lots'"),
        ("", {}, "at least one rule"),
        (ENDS, {"only": "Anne"}, "Did you mean 'Ann'"),
        (ENDS, {"policy": "clever"}, "no policy"),
        (ENDS, {"samples": 0}, "at least one sample"),
        *((ENDS, {"joke_skill": s}, "from 0 to 1") for s in (2, -1, "1/0", "nan", "1e-99999999")),
    ],
)
def test_bad_questions_are_refused_with_the_fix(until, how, said):
    with pytest.raises(InvalidInput, match=said):
        odds(CHASE, until, **how)


def test_the_next_roll_counts_a_stall_as_staying_put():
    found = heat_map(ring(ann="slowed: 3"))
    sixth = Fraction(1, 6)
    assert exact(found.squares) == {(4, 0): 3 * sixth, (5, 0): sixth, (6, 0): sixth, (7, 0): sixth}


def test_the_next_roll_may_be_the_cruisers():
    found = heat_map(ring(more=CHASED + "\nmoves: [1, wrong]"))
    assert found.mover == "Bo's cruiser"
    assert exact(found.squares)[5, 0] == Fraction(4, 6)


def test_a_turn_takes_in_jokes_and_the_police():
    found = heat_map(CHASE, "turn", joke_skill=0)
    assert exact(found.troubles)["pulled over"] == Fraction(1, 36)  # a 1, then a 6
    with_jokes = heat_map(CHASE, "turn")
    assert len(with_jokes.squares.outcomes) > 30 and sum(exact(with_jokes.squares).values()) == 1


def test_a_percentage_never_looks_more_certain_than_it_is():
    shown = [percent(p) for p in (0, 1e-9, 0.1, 0.6449, 0.99999, 1)]
    assert shown == ["0%", "<0.1%", "10%", "64.5%", ">99.9%", "100%"]


def shy(game):
    return "decline" if "decline" in game.prompt.options else game.prompt.options[0]


def seldom_shy(game):
    return game.prompt.options[random.random() < 0.01]


def by_history(game):
    return game.prompt.options[len(game.moves) % 2]


def with_memory(game, asked=[]):  # noqa: B006
    asked += [game.prompt]
    return game.prompt.options[1 if asked[50:] else 0]


def luck_inside(game):
    return [random.choice(game.prompt.options) for _ in "x"][0]  # noqa: RUF015


class Subclassed(SensibleBot):
    pass


AT_AN_ATM = ring("{at: [5, 0], kind: atm, multiplier: 100}", more="moves: [1]")
STOPS = "atm.withdraw,stop.decline"


@pytest.mark.parametrize("bot", [seldom_shy, by_history, with_memory, luck_inside, Subclassed()])
def test_a_bot_that_is_not_known_to_be_deterministic_is_sampled(bot):
    found = odds(AT_AN_ATM, STOPS, bots=bot, samples=20)
    assert found.method == "sampling" and "set its attribute deterministic" in found.working
    assert heat_map(AT_AN_ATM, "turn", bots=bot, samples=1, joke_skill=0).squares.samples == 1


def test_odds_are_exact_if_a_bot_reads_only_the_prompt_or_says_so_or_is_never_asked():
    declared = Subclassed()
    declared.deterministic = True
    assert odds(AT_AN_ATM, STOPS, bots=shy).outcomes["stop.decline"].exact == 1
    assert odds(AT_AN_ATM, STOPS, bots=declared).outcomes["atm.withdraw"].exact == 1
    assert odds(AT_AN_ATM, STOPS, bots={"Bo": seldom_shy}).method == "fractions"
