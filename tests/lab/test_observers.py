"""The statistics of a game, checked against the engine's own state and against known games."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from benchmarks.playouts import play_out
from humorcity import load_scenarios
from humorcity.analysis.balance.city import playing, sensitivity
from humorcity.analysis.balance.city.observers import observe
from humorcity.analysis.balance.simulation import load, trial_of
from humorcity.analysis.balance.trial import RandomStreams
from humorcity.games.base import state_of
from humorcity.games.bots import BuiltInBot
from humorcity.games.city import scenario_from_text

TESTS = Path(__file__).parent.parent
CITY = trial_of(None)
STREET = "board: {roads: [{path: [[0, 0], [40, 0]]}]}\n"


def story_of(scenario):
    game = scenario.opening()
    story = playing.PlayedGame(state_of(scenario.opening()), state_of(game), [game.events])
    for move in scenario.moves:
        story.moves.append(move)
        story.told.append(game.apply(move))
    return story


def random_story(scenario, seed, turns):
    game, rng = scenario.opening(), Random(seed)
    bots = dict.fromkeys(scenario.position.names, BuiltInBot(None, rng))
    play_out(game, bots, rng, max_turns=turns)
    return story_of(replace(scenario, moves=tuple(game.moves)))


@pytest.fixture(scope="module")
def stories():
    opening, crowded = CITY.scenario.game(), load(str(TESTS / "engine/crowded.yaml"))
    one_by_one = replace(crowded.edition.rulings, red_x="that-cruiser", catch="draw-level")
    other = crowded.with_edition(rulings=one_by_one)
    return [
        *(CITY.play_one(opening, RandomStreams(1, n)) for n in range(6)),
        *(random_story(scenario, n, 200) for scenario in (crowded, other) for n in range(8)),
    ]


def test_every_dollar_is_accounted_for(stories):
    for story in stories:
        counts = observe(story).counts
        before, after = (sum(car.cash for car in s.cars) for s in (story.start, story.end))
        assert counts["money_in"].total() - counts["money_out"].total() == after - before


def test_every_chase_ends_once(stories):
    endings = Counter()
    for story in stories:
        outcomes = Counter((e.rule, e.outcome) for events in story.told for e in events)
        begun = outcomes["trap.engage", "engaged"] - outcomes["chase.join", "joins"]
        chases = observe(story).counts["chases"]
        assert chases.total() == begun + sum(bool(car.pursuers) for car in story.start.cars)
        assert chases["unfinished"] == sum(bool(car.pursuers) for car in story.end.cars)
        endings += chases
    assert {"escaped", "caught", "red-x"} <= set(endings)


def test_rounds_are_the_winners_turns_and_every_turn_is_counted(stories):
    for story in stories[:6]:
        events = [event for events in story.told for event in events]
        won = next(n for n, event in enumerate(events) if event.outcome == "wins")
        turns = [e.who for e in events[:won] if e.outcome == "turn"]
        measures = observe(story).measures
        assert measures["rounds"] == turns.count(events[won].who)
        assert measures["turns"] == sum(event.outcome == "turn" for event in events)


def test_jokes_and_minutes_count_the_prompts_up_to_the_first_arrival(stories):
    for story in stories[:3]:
        s, asked = story.start.copy(), []
        for move in story.moves:
            if not s.arrived:
                asked.append(s.prompt.asks)
            s.apply(move)
        measures, jokes = observe(story).measures, asked.count("joke")
        assert len(asked) < len(story.moves)
        assert measures["jokes"] == jokes > 0
        assert measures["minutes"] == 20 * jokes + 4 * (len(asked) - jokes)


def test_waiting_traffic_and_jams_in_a_known_game():
    players = "[{name: A, at: [0, 0], slowed: 3}, {name: B, at: [4, 0]}, {name: C, at: [5, 0]}, "
    players += "{name: D, at: [5, 0]}]"
    scenario = scenario_from_text(f"{STREET}players: {players}\nmoves: [2, 3, 2, wrong]")
    record = observe(story_of(scenario))
    assert record.counts["waiting"] == {"slowed": 1, "jam": 1}
    assert record.counts["traffic"] == {(6, 0): 1, (7, 0): 1}
    assert record.counts["jams"] == {(4, 0): 1}
    assert (record.finished, record.winner, record.firsts["traffic.jam"]) == (False, None, 2)


def test_the_winner_is_the_last_leader(stories):
    story = stories[0]
    loser = (story.winner + 1) % 4
    record = observe(replace(story, leaders=[story.winner, loser, loser]))
    assert record.measures["lead_changes"] == 2
    assert record.counts["halfway_leader"] == {"lost": 1}


def test_the_leader_is_the_car_with_least_to_do():
    aboard = "friends: [red, blue, green, orange], groceries: true, beverages: true"
    players = f"players: [{{name: A, at: [36, 19]}}, {{name: B, at: [15, 10], {aboard}}}]"
    trial = trial_of(scenario_from_text(players), {"joke-skill": 0, "max-turns": 3})
    assert trial.play_one(trial.scenario.game(), RandomStreams(0, 0)).leaders == [1]


@pytest.mark.parametrize(
    "case", load_scenarios(TESTS / "cases/switches.yaml"), ids=lambda case: case.title
)
def test_a_switch_decides_the_case_that_shows_it_at_work(case):
    rulings = case.edition.rulings
    (switch,) = (s for s, values in CITY.readings.items() if getattr(rulings, s) != values[0])
    if switch == "blocks":  # an open door decides nothing until somebody comes to it
        ann, bo, *rest = case.position.players
        players = (ann, replace(bo, at=(9, 0), cash=900), *rest)
        case = replace(case, position=replace(case.position, players=players))
        assert switch not in dict(
            sensitivity.decisions(state_of(case.opening()), case.moves, CITY.readings)
        )
        case = replace(case, moves=(*case.moves, 1, 2))
    decided = sensitivity.decisions(state_of(case.opening()), case.moves, CITY.readings)
    assert switch in dict(decided)


def test_a_switch_decides_only_where_the_readings_part():
    moves = "[1, exact, 1, exact, 1, wrong, 1]"
    text = f"{STREET}players: [{{name: A, at: [0, 0]}}, {{name: B, at: [20, 0]}}]\nmoves: {moves}"
    scenario = scenario_from_text(text)
    decided = sensitivity.decisions(state_of(scenario.opening()), scenario.moves, CITY.readings)
    plain = [("plain_square", move) for move in (1, 3, 5, 7)]
    assert sorted(decided) == [("jokes_per_turn", 5), *plain]


@pytest.mark.parametrize(("cash", "decides"), [(100, True), (5_000, False)])
def test_the_escort_ruling_decides_nothing_for_a_driver_who_can_pay(cash, decides):
    (case,) = (c for c in load_scenarios(TESTS / "cases/switches.yaml") if "straight to" in c.title)
    driver, *rest = case.position.players
    position = replace(case.position, players=(replace(driver, cash=cash), *rest))
    start = state_of(replace(case, position=position).opening())
    assert ("escort" in dict(sensitivity.decisions(start, case.moves, CITY.readings))) == decides


def test_checking_the_rulings_survives_a_crowded_board_and_leaves_the_game_alone(stories):
    decided = set()
    for story in islice(stories, 6, None, 3):
        before = story.start.key(), story.start.rulings
        decided |= set(dict(sensitivity.decisions(story.start, story.moves, CITY.readings)))
        assert (story.start.key(), story.start.rulings) == before
    assert {"cruisers_obey_traffic", "jam_u_turn", "cruiser_parks"} <= decided
