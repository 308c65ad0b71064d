"""What must hold after every move of seeded random games, on a board where cars get in the way."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from humorcity import IllegalMove, load_scenarios
from humorcity.city import narration
from humorcity.city.compass import HEADINGS
from humorcity.city.house import USUAL
from humorcity.city.house_catalogue import NUMBERS, TABLES, as_setting
from humorcity.city.new_rules import MOMENTS
from humorcity.city.plan import COLOURS, Feature
from humorcity.city.position import Player, Position
from humorcity.city.rules import gridlock
from humorcity.city.rulings import Rulings
from humorcity.city.state import Place
from humorcity.core.events import Badge
from humorcity.files.city import boards, decks
from humorcity.files.city.house import with_setting
from humorcity.games.base import state_of
from humorcity.games.city import Scenario, scenario_from_text
from humorcity.games.edition import Edition
from tests.engine.random_rules import with_random_rules

CROWDED = boards.read_plan(boards.board_document(Path(__file__).with_name("crowded.yaml")))
NAMES = ("Ann", "No", "3", "Jo, Jr", "{East}", "007")
SEEDS, MOVES = range(120), 400
WITH_HOUSE_RULES, WITH_NEW_RULES = SEEDS[60:90], SEEDS[90:]


def random_rulings(rng):
    numbers = {"jokes_per_turn": ("unlimited", 0, 2), "escape_gap": (10, 4, 20)}
    values = {
        f.name: numbers.get(f.name) or get_args(f.type) or (True, False) for f in fields(Rulings)
    }
    return Rulings(**{name: rng.choice(values[name]) for name in values if rng.random() < 0.5})


def random_house(rng):
    house = USUAL
    for key, number in NUMBERS.items():
        if rng.random() < 0.4:
            top = min(number.most, number.default + 3 * number.step)
            house = with_setting(house, key, rng.randrange(number.least, top + 1, number.step))
    for name, table in TABLES.items():
        if rng.random() < 0.4:
            faces = tuple(rng.choices(list(table.results), k=6))
            house = with_setting(house, name, as_setting(name, faces))
    return with_setting(house, "starting-cash@2", 300) if rng.random() < 0.3 else house


def random_squares(rng, plan):
    effects = [effect for card in decks.bundled().cards for effect in card.effects]
    empty = [cell for cell, square in boards.build(plan).squares.items() if not square.features]
    return tuple(
        Feature(
            cell,
            "custom",
            rng.choice(("Toll {booth}", "No", None)),
            when=rng.choice(("land", "pass")),
            effects=tuple(rng.sample(effects, rng.randint(1, 3))),
            then=rng.choice(get_args(Badge)),
        )
        for cell in rng.sample(empty, 5)
    )


def random_scenario(rng, house_rules=False):
    hand = [
        "free-puppies",
        "remember-that-pizza",
        "doughnut-decoy",
        "raccoon-valet",
        "scenic-route",
    ]
    players = []
    for name in NAMES[: rng.choice((2, 4, 5, 6, 6))]:
        loaded = rng.random() < 0.3
        friends = COLOURS if loaded else COLOURS[1:4]
        cards = (hand.pop(),) if hand and rng.random() < 0.5 else ()
        players.append(
            Player(name, friends=friends, groceries=loaded, beverages=loaded, cards=cards)
        )
    plan = CROWDED if rng.random() < 0.9 else boards.bundled("city").plan
    edition = Edition(plan=plan, rulings=random_rulings(rng))
    if house_rules:
        edition = replace(edition, house=random_house(rng), features=random_squares(rng, plan))
    return Scenario("Random", edition, Position(tuple(players)))


def random_answer(rng, prompt):
    if prompt.asks == "joke" and rng.random() < 0.6:
        return "wrong"
    return rng.choices(prompt.options, prompt.weights)[0]


def random_call(rng, s):
    name = rng.choice((*s.names, s.names[s.turn], s.prompt.who))
    if rng.random() < 0.45:
        kind = rng.choice(("cheat", "helping", "helping", "joke", "turn"))
        return gridlock.call_due(s) or {kind: name}
    changes = {
        "at": rng.choice(list(s.board.squares)),
        "heading": rng.choice(HEADINGS),
        "place": rng.choice((*get_args(Place), "inside", "inside", "roadside")),
        "cash": rng.choice((0, 50, 1000)),
        "pins": rng.sample((*COLOURS, "groceries", "beverages"), rng.choice((0, 4, 7))),
        "owes": 0,
        "sick": rng.random() < 0.5,
    }
    return {"correct": name, **dict(rng.sample(list(changes.items()), rng.choice((1, 1, 2))))}


def check_traffic(s):
    counted = s.cars + s.cruisers if s.rulings.cruisers_obey_traffic else s.cars
    load = Counter(vehicle.at for vehicle in counted if vehicle.place == "road")
    for square, count in load.items():
        assert count <= 2
        assert count < 2 or all(load[neighbour] < 2 for neighbour in square.links.values())
    for square, count in Counter(car.at for car in s.cars if car.place == "inside").items():
        assert square.business
        assert count <= (square.site.bays or 1)


def check_cars(s):
    assert s.car is s.cars[s.turn]
    for seat, car in enumerate(s.cars):
        assert min(car.cash, car.owes, car.owes_table, car.slowed) >= 0
        limited = [rule for rule in s.new_rules.rules if rule.times] if s.new_rules else []
        assert all(s.times_used(seat, rule.id) <= rule.times for rule in limited)
        assert list(car.friends) == sorted(set(car.friends))
        assert s.arrived.count(seat) == (car.place == "cottage")
        assert not car.sick or (car.at.highway and not car.pursuers)
        assert bool(car.owes) == car.opening.startswith(("raise", "escort")) or car is s.car
        assert len(car.pursuers) <= s.house.most_cruisers
        assert car.friends_needed == s.house.friends_needed
        assert set(car.pursuers) == {n for n, c in enumerate(s.cruisers) if c.chasing == seat}
    cards = Counter(s.pile) + Counter(card for car in s.cars for card in car.cards)
    assert all(count <= s.deck[card].copies for card, count in cards.items())


def check_cruisers(s):
    holding = [car.held_by for car in s.cars]
    for number, cruiser in enumerate(s.cruisers):
        if cruiser.chasing is None:
            assert cruiser.place == "bay" or holding.count(number) == 1
            continue
        car = s.cars[cruiser.chasing]
        assert cruiser.cop != cruiser.chasing
        assert car.place in ("road", "roadside")
        if car is not s.car or s.drive is None:
            assert (cruiser.trail[-1][0] if cruiser.trail else cruiser.at.cell) == car.at.cell


def check_prompt(s):
    assert (s.prompt is None) == (len(s.arrived) == len(s.cars))
    assert narration.prompt_in_words(s)
    if s.prompt:
        assert len(set(s.prompt.options)) == len(s.prompt.options) >= 2
        assert s.prompt.weights is None or len(s.prompt.weights) == len(s.prompt.options)
        assert all(narration.answer_in_words(s, option) for option in s.prompt.options)


def check_all(s):
    for check in (check_traffic, check_cars, check_cruisers, check_prompt):
        check(s)


@cache
def played(seed):
    """Every other game is peppered with interventions, most of all at the rarer prompts."""
    rng = Random(seed)
    scenario = random_scenario(rng, seed in WITH_HOUSE_RULES)
    if seed in WITH_NEW_RULES:
        scenario = scenario.with_edition(with_random_rules(rng, scenario.edition))
    game = scenario.opening()
    s = state_of(game)
    for _ in range(MOVES):
        if (prompt := game.prompt) is None:
            break
        chance = 0.08 if prompt.asks in ("move", "joke", "direction") else 0.25
        calling = seed % 2 and rng.random() < chance
        move = random_call(rng, s) if calling else random_answer(rng, prompt)
        twin, before, log = game.copy(), s.key(), game.moves
        try:
            events = twin.apply(move)
        except IllegalMove:
            assert calling
            assert (state_of(twin).key(), twin.prompt, twin.moves) == (before, prompt, log)
            continue
        assert (s.key(), s.prompt, game.moves) == (before, prompt, log), (
            "the copy touched its original"
        )
        assert game.apply(move) == events
        assert (s.key(), s.prompt) == (state_of(twin).key(), twin.prompt)
        if calling:
            assert narration.answer_in_words(s, move)
        check_all(s)
    return replace(scenario, moves=tuple(game.moves)), game


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_game_keeps_the_invariants_and_replays_from_its_file(seed):
    scenario, game = played(seed)
    report = json.loads(json.dumps(game.report()))
    assert all(event["text"] for event in report["events"])
    assert len(narration.position_in_words(state_of(game))) >= len(report["players"])
    replay = scenario_from_text(scenario.to_yaml()).game()
    assert replay.report() == report
    # Not `game`'s key: squares are told apart by identity, and its board may have been built again.
    assert hash(state_of(replay).key()) == hash(state_of(scenario.game()).key())


def test_the_random_games_run_into_trouble():
    cited = Counter(f"{e.rule}:{e.outcome}" for seed in SEEDS for e in played(seed)[1].events)
    troubles = [
        "chase.catch:caught",
        "chase.join:joins",
        "traffic.jam:stopped",
        "traffic.jam:cruiser",
        "fine.escort:escorted",
        "pullover.shift:behind",
        "garage.short:short",
        "card.play:played",
        "table.cheat:start",
        "table.helping:to-atm",
        "table.start:corrected",
        "house.square:lands",
        "house.square:drives-onto",
    ]
    assert [trouble for trouble in troubles if cited[trouble] < 3] == []


def test_random_new_rules_act_at_every_moment_with_and_without_instead():
    acted = set()
    for scenario, game in map(played, WITH_NEW_RULES):
        cited = {event.rule for event in game.events if event.outcome == "acts"}
        acted |= {(r.when, r.instead) for r in scenario.edition.new_rules if r.rule_id in cited}
    assert acted == {(when, instead) for when in MOMENTS for instead in (True, False)}


@cache
def games_by_prompt():
    """For each kind of prompt, a few games that are waiting on it."""
    cases = sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))
    scenarios = [
        played(seed)[0] for seed in (*WITH_HOUSE_RULES[:3], *WITH_NEW_RULES[:2], *SEEDS[:10])
    ]
    scenarios += [scenario for file in cases for scenario in load_scenarios(file)]
    waiting = defaultdict(list)
    for scenario in scenarios:
        game = scenario.opening()
        for move in scenario.moves:
            game.apply(move)
            if game.prompt and len(waiting[game.prompt.asks]) < 8:
                waiting[game.prompt.asks].append(game.copy())
    return waiting


@pytest.mark.parametrize("asks", narration._PROMPTS)
def test_interventions_are_safe_at_every_prompt(asks):
    rng, made = Random(asks), 0
    for _ in range(60):
        game = rng.choice(games_by_prompt()[asks]).copy()
        s = state_of(game)
        with suppress(IllegalMove):
            game.apply(random_call(rng, s))
            made += 1
        for _ in range(8):
            check_all(s)
            if game.prompt:
                game.apply(random_answer(rng, game.prompt))
    assert made >= 15
