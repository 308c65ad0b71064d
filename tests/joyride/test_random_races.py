"""What must hold in any race, on seeded play."""

import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from benchmarks.playouts import race_out
from humorcity import IllegalMove, Race
from humorcity.files.joyride import tracks
from humorcity.games.base import state_of
from humorcity.games.bots import next_move
from humorcity.games.joyride import JOYRIDE, RaceEdition, RaceScenario
from humorcity.joyride import narration
from humorcity.joyride.art import marks, motion, picture
from humorcity.joyride.art.cars import spots
from humorcity.joyride.art.layout import centre, hex_at
from humorcity.joyride.hexes import beside
from humorcity.joyride.position import MODULE_NAMES, Driver, Position
from humorcity.joyride.race.supply import supply
from humorcity.joyride.rulings import Rulings
from humorcity.teaching.rulebook import rulebook

NAMES = ["Ann", "Bo", "Cy", "Di"]
MODULE_SETS = [mix for size in range(4) for mix in combinations(MODULE_NAMES, size)]
# Small and cluttered, so that even random drivers meet everything.
CROWDED = replace(
    tracks.bundled("sprint"), trashcans=((1, -1), (1, 0), (2, 1), (3, -2), (3, 0), (0, 2)), laps=4
)


def crowded(seed):
    rng, modules = Random(seed), MODULE_SETS[-1 if seed % 2 else seed // 2 % len(MODULE_SETS)]
    switches = rulebook("joyride").switches.values()
    rulings = Rulings(**{switch.field: rng.choice(switch.readings).value for switch in switches})
    last = "spike-strip" if "spike-strip" in modules else "oil-slick"
    players = [Driver(name, items=(rng.choice(["mine", "rocket"]), last)) for name in NAMES]
    if "taxi" in modules:
        players[0] = Driver("Ann", car="taxi", fares=rng.randint(0, 7))
    position = Position(tuple(players[: rng.randint(2, 4)]), modules)
    return RaceScenario("Crowded", RaceEdition(track=CROWDED, rulings=rulings), position)


def randomly(race, seed, moves):
    rng = Random(seed)
    bots = dict.fromkeys(NAMES, JOYRIDE.bot("random", rng))
    while moves and (move := next_move(race, bots, rng)) is not None:
        yield move
        race.apply(move)
        moves -= 1


@pytest.mark.parametrize("seed", range(32))
def test_what_always_holds(seed):
    scenario = crowded(seed)
    race = scenario.game()
    s, trash = state_of(race), 6
    for _ in randomly(race, seed, 400):
        hexes = [at for car in s.cars for at in car.pose.hexes]
        assert len(set(hexes)) == len(hexes)
        assert s.track.open.issuperset([*hexes, *s.tokens])
        assert all(beside(car.pose.back, car.pose.heading) == car.pose.front for car in s.cars)
        assert all(len(car.dice + car.locked) == max(car.gear, 1) <= 5 for car in s.cars)
        assert all(len(car.items) <= 2 and len(car.damage) <= 9 for car in s.cars)
        rubbish = [at for at, token in s.tokens.items() if token.kind in ("trashcan", "bag")]
        assert len(rubbish) <= trash
        assert not set(rubbish) & set(hexes)
        trash = len(rubbish)
        assert min(supply(s).values()) >= 0
        assert 0 <= s.notes.get("taxi meter", (0, 0))[1] <= 7
        labels = [narration.answer_in_words(s, option) for option in race.prompt.options]
        assert len(set(labels)) == len(labels) > 1
        assert all(narration.answer_in_words(s, option) for option, _ in race.prompt.refused)
        assert narration.prompt_in_words(s)

    report = json.loads(json.dumps(race.report()))
    replay = JOYRIDE.scenario_from_text(replace(scenario, moves=tuple(race.moves)).to_yaml()).game()
    assert replay.report() == report
    assert state_of(replay).key() == s.key()
    prefixes = {"taxi": "taxi", "trash": "trashcans", "spikes": "spike-strip"}
    used = {prefixes.get(event["rule"].partition(".")[0]) for event in report["events"]}
    assert used - {None} <= set(scenario.position.modules)


@pytest.mark.parametrize("seed", range(1, 8, 2))
def test_a_copy_a_preview_and_a_refusal_leave_the_race_alone(seed):
    race = crowded(seed).game()
    s = state_of(race)
    for number, move in enumerate(randomly(race, seed, 120)):
        key, told = hash(s.key()), len(race.events)
        list(randomly(race.copy(), number, 8))
        endings = race.preview(move)
        assert sum(ending.chance for ending in endings) == 1
        assert marks.previewed(s, endings) or not any(ending.path for ending in endings)
        for option, why in race.prompt.refused[:1]:
            with pytest.raises(IllegalMove) as illegal:
                race.apply(option)
            assert illegal.value.rule == why.rule
        assert (hash(s.key()), len(race.events)) == (key, told)


@pytest.mark.parametrize("seed", range(1, 8, 2))
def test_a_move_ends_where_its_preview_and_its_animation_do(seed):
    race = crowded(seed).game()
    s, checked = state_of(race), 0
    for move in randomly(race, seed, 200):
        after = race.copy()
        after.apply(move)
        if frames := list(motion.frames(s, state_of(after))):
            for seat, spot in spots(state_of(after)).items():
                assert frames[-1][seat][:2] == pytest.approx(spot[:2])
        if race.prompt.asks == "drive" == move and after.prompt.asks in ("lock", "end", "damage"):
            (ending,) = race.preview(move)
            assert ending.pose == state_of(after).cars[s.turn].pose
            checked += 1
    assert checked


def test_a_preview_gives_the_chance_of_a_crash_and_hides_what_is_face_down():
    race = JOYRIDE.scenario_from_text("""
        game: joyride
        track: lot
        players: [{name: Ann, at: [5, 0]}, {name: Bo, at: [0, 3]}]
        tokens: [{at: [6, 0], kind: face-down, hides: rocket}]
        moves: [none]
    """).game()
    endings = race.preview("stay")
    ninths = {(e.pose.front, e.crashes): e.chance * 9 for e in endings}
    assert ninths == {((7, 0), 0): 1, ((8, 0), 0): 2, ((9, 0), 0): 3, ((9, 0), 1): 3}
    assert not any("Rocket" in event.text for ending in endings for event in ending.events)
    assert "ocket" not in json.dumps(race.report()["events"]) + race._repr_svg_()


@pytest.mark.parametrize("seed", range(18))
def test_sensible_bots_finish(seed):
    names = NAMES[: 2 + seed % 3]
    race = Race.new(names)
    result = race_out(
        race, dict.fromkeys(names, JOYRIDE.bot("sensible", Random(0))), Random(seed), max_rounds=40
    )
    assert race.report()["players"][result.winner]["laps"] == 2
    assert race.prompt is None


@pytest.mark.parametrize("track", ["ring", "sprint"])
def test_a_sensible_bot_beats_a_random_one(track):
    for seed in range(3):
        race = JOYRIDE.scenario_from_text(f"track: {track}\nplayers: [Ann, Bo]").game()
        bots = {
            "Ann": JOYRIDE.bot("random", Random(seed)),
            "Bo": JOYRIDE.bot("sensible", Random(0)),
        }
        assert race_out(race, bots, Random(seed)).winner == "Bo"


def test_a_point_finds_its_hex():
    for at in tracks.bundled("alleys").open:
        x, y = centre(at)
        assert {hex_at((x + dx, y + dy)) for dx, dy in ((45, 0), (0, -52), (-30, 30))} == {at}


def test_a_picture_keeps_a_name_as_text():
    race = Race.new(["<b>&", "Bo"])
    assert "&lt;b&gt;&amp;" in race._repr_svg_()
    assert "<b>" not in race._repr_svg_()
    assert picture.as_png(state_of(crowded(1).game())).startswith(b"\x89PNG")
