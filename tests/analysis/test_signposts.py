from humorcity.analysis.signposts import Signpost, signposts
from humorcity.games.city import scenario_from_text

# A loop with a friend to the north of where the spur joins it, and a store to the south.
TOWN = """
board:
  roads:
    - {path: [[0, 8], [3, 8]]}
    - {path: [[3, 0], [3, 16], [9, 16], [9, 0], [3, 0]]}
  features:
    - {at: [3, 6], kind: friend, colour: red}
    - {at: [3, 14], kind: grocery, multiplier: 50}
players:
  - {name: Ann, at: [2, 8], heading: east, cash: 1000, %s}
  - {name: Bo, at: [0, 8], heading: east}
moves: [%s]
"""


def posts(aboard, moves):
    return signposts(scenario_from_text(TOWN % (aboard, moves)).game())


def test_each_way_names_what_it_reaches_and_what_it_is_quickest_to():
    assert posts("beverages: true", 3) == {
        "north": Signpost(["the red friend"], [], ["groceries"]),
        "south": Signpost([], ["groceries"], ["the red friend"]),
    }


def test_what_is_aboard_is_not_signposted():
    assert posts("friends: [red]", 3) == {
        "north": Signpost([], [], ["groceries"]),
        "south": Signpost([], ["groceries"], []),
    }


def test_there_are_none_away_from_a_junction():
    assert posts("beverages: true", "") == {}
