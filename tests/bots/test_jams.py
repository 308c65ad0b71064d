"""No jam holds a winnable game up for good, and gridlock can be called only when it is one."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.playouts import play_out
from humorcity import IllegalMove, load_scenario
from humorcity.analysis.lint import check_board
from humorcity.city.deck import Effect
from humorcity.city.house import HouseRules
from humorcity.city.plan import Feature, Plan, Road
from humorcity.city.position import Player, Position
from humorcity.city.rules import gridlock
from humorcity.core.seating import NAMES
from humorcity.files.bundled import DATA
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Scenario
from humorcity.games.edition import Edition
from tests.engine.test_random_games import check_all, random_answer, random_rulings

JAMS = Path(__file__).with_name("jams")
ONE_FRIEND = HouseRules(friends_needed=1)


def finishes(game, seed):
    rng = Random(seed)
    return play_out(
        game, dict.fromkeys(state_of(game).names, CITY.bot("sensible", rng)), rng
    ).finished


def small_town(rng):
    """A street or a block, barely big enough for its traps and businesses."""
    length, depth = rng.randint(9, 13), rng.choice((0, 0, 1, 2))
    roads = [Road(((0, 0), (length, 0)))]
    if depth:
        corners = (length, 0), (length, depth), (rng.choice((0, 4, length - 1)), depth)
        roads.append(Road((*corners, (corners[2][0], 0)), one_way=rng.random() < 0.4))
    roads += [Road(((-7, 0), (0, 0)), "entry"), Road(((length, 0), (length + 5, 0)), "highway")]
    kinds = [
        ("atm", {"multiplier": 200}),
        ("grocery", {"multiplier": 20}),
        ("friend", {"colour": "red"}),
        *[("speed-trap", {"limit": rng.choice((10, 20, 30))})] * rng.randint(2, 4),
        (rng.choice(("gas", "knock-knock", "u-turn")), {}),
    ]
    places = zip(rng.sample(range(1, length), len(kinds)), kinds, strict=True)
    features = [Feature((x, 0), kind, **keys) for x, (kind, keys) in places]
    gift = Feature((0, 0), "custom", effects=(Effect("get", what="beverages"),))
    ends = Feature((-1, 0), "start"), Feature((length + 5, 0), "finish")
    return Plan("A small town", tuple(roads), (*features, gift, *ends))


def crowded_game(seed):
    rng = Random(seed)
    plan = small_town(rng)
    while any(finding.kind != "odd" for finding in check_board(plan, Edition(house=ONE_FRIEND))):
        plan = small_town(rng)
    players = tuple(Player(name, beverages=True) for name in NAMES[:6])
    edition = Edition(plan=plan, rulings=random_rulings(rng), house=ONE_FRIEND)
    return Scenario("Crowded", edition, Position(players)).game()


@pytest.mark.parametrize("file", sorted(JAMS.iterdir()), ids=lambda file: file.stem)
def test_bots_get_out_of_a_jam_that_once_held_them(file):
    assert all(finishes(load_scenario(file).game(), seed) for seed in range(2))


@pytest.mark.parametrize("seed", range(30))
def test_a_winnable_game_on_a_crowded_board_is_finished(seed):
    assert finishes(crowded_game(seed), seed)


def test_once_gridlock_may_be_called_no_play_moves_anybody_in_it():
    found = 0
    for seed in range(24):
        game, rng = crowded_game(seed), Random(seed)
        s = state_of(game)
        for _ in range(600):
            if game.prompt and not gridlock.call_due(s):
                game.apply(random_answer(rng, game.prompt))
        if not gridlock.call_due(s):
            continue
        found += 1
        stuck = {seat: s.cars[seat].at for seat in gridlock.drivers_in_it(s)}
        called = game.copy()
        called.apply({"gridlock": True})
        check_all(state_of(called))
        for _ in range(200):
            keeping = game.prompt.asks == "play-card"
            game.apply("keep" if keeping else random_answer(rng, game.prompt))
            assert {seat: s.cars[seat].at for seat in stuck} == stuck
    assert found >= 1


def test_gridlock_is_refused_while_a_roll_could_clear_the_jam():
    jam = load_scenario(JAMS / "gridlock-city.yaml")
    assert gridlock.call_due(state_of(jam.game())) == {"gridlock": True}
    game = replace(
        jam, position=replace(jam.position, cruisers=jam.position.cruisers[:1])
    ).opening()
    assert gridlock.call_due(state_of(game)) is None
    with pytest.raises(IllegalMove, match="no gridlock") as refused:
        game.apply({"gridlock": True})
    assert refused.value.rule == "traffic.gridlock"


def test_the_practice_game_can_be_won_by_a_cheat():
    game = load_scenario(DATA / "practice-game.yaml").game()
    game.apply({"cheat": "Ann"})
    assert finishes(game, 0)
