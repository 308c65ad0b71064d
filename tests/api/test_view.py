from math import inf

import pytest

from humorcity import Game, InvalidInput, Race, load_scenario
from humorcity.bots import SensibleBot

NAMES = ["Ann", "Bo"]
CITY = Game.new(NAMES).board


def test_the_ways_on_are_those_that_the_engine_offers():
    stuffed = {"friends": ["blue", "green", "orange", "purple", "red"]}
    stuffed |= {"groceries": True, "beverages": True}
    for at, heading in [((22, 6), "east"), ((26, 1), "west"), ((41, 5), "east"), ((14, 6), "west")]:
        ann = {"name": "Ann", "at": at, "heading": heading, **stuffed}
        game = load_scenario({"players": [ann, {"name": "Bo", "at": [41, 16]}]}).game()
        game.apply(1)
        driven = game.players["Ann"].heading
        ways = game.prompt.options if game.prompt.asks == "direction" else [driven]
        assert sorted(CITY.ways(at, heading)) == sorted(ways)


def test_distances_keep_to_one_way_streets_and_headings():
    assert (CITY.distance((18, 2), (18, 3)), CITY.distance([18, 3], [18, 2])) == (1, 17)
    assert CITY.distance((16, 10), (15, 10)) == 1
    assert CITY.distance((16, 10), (15, 10), "east") == 3  # round by the U-turn at [17, 10]
    assert CITY.distance((38, 14), (41, 16)) == inf
    assert CITY.distance((38, 14), (38, 14), "west") == 0


def test_features_have_the_keys_of_the_file():
    [richest] = CITY.features("atm", multiplier=250)
    assert richest._asdict() == {"at": (38, 3), "kind": "atm", "side": "east", "multiplier": 250}
    assert [f.kind for f in CITY.features(at=[18, 3])] == ["friend", "pothole"]
    assert {feature.at for feature in CITY.features()} <= set(CITY.squares)


def test_a_track_has_hexes_and_gates():
    race = Race.new(NAMES)
    track, at = race.board, race.driver.at
    gate = min(track.features("checkpoint", number=1), key=lambda g: track.distance(at, g.at)).at
    steps = track.distance(at, gate)
    assert 1 < steps < inf
    assert min(track.distance(on, gate) for on in track.ways(at, "east").values()) == steps - 1


@pytest.mark.parametrize("new", [Game.new, Race.new])
def test_players_say_what_the_report_says_and_nothing_can_be_changed(new):
    game, bot = new(NAMES), SensibleBot(1)
    while game.driver.name != "Bo" or len(game.moves) < 8:
        game.apply(bot(game))
    assert list(game.driver.at) == game.report()["players"]["Bo"]["at"]
    assert list(game.to_frame()["name"]) == list(game.players) == NAMES
    ways = game.board.ways(game.driver.at)
    game.board.ways(game.driver.at).clear()
    assert game.board.ways(game.driver.at) == ways != {}
    for thing, name in ((game.driver, "at"), (game.board, "squares"), (game, "players")):
        with pytest.raises(AttributeError):
            setattr(thing, name, None)


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (lambda: CITY.ways((0, 0)), "isn't a square of Humor City"),
        (lambda: CITY.distance((38, 14), CITY.features("gas")[0]), "isn't a square"),
        (lambda: CITY.ways((38, 14), "up"), "no heading"),
        (lambda: CITY.features("freind"), "Did you mean 'friend'"),
    ],
)
def test_a_slip_is_named(ask, reason):
    with pytest.raises(InvalidInput, match=reason):
        ask()
