"""Where vehicles are drawn when they are off the road."""

from humorcity.city.art import layout, tags, vehicles
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text
from humorcity.tools import load_case


def test_a_waiting_cruiser_keeps_its_bay_when_a_car_is_pulled_over_beside_it():
    s = state_of(load_case("two-debtors").game())
    checkpoint, where = s.board.traps[0], vehicles.spots(s)
    assert s.cars[1].at is checkpoint
    assert where["cruiser", 0][:2] == layout.toward(checkpoint, checkpoint.side, layout.BAY)
    assert where["car", 1].y == -layout.VERGE


CROSSROADS = """
board: {roads: [{path: [[0, 0], [9, 0]]}, {path: [[3, -2], [3, 2]]}, {path: [[6, 0], [6, 2]]}]}
players:
  - {name: Annabelle, at: [2, 0]}
  - {name: Bo, at: [6, 0], place: roadside}
  - {name: Cy, at: [3, 1], heading: north}
  - {name: Dimitri, at: [3, 0], place: roadside, heading: west}
  - {name: Edward, at: [3, 2], heading: north}
  - {name: Florence, at: [4, 0], heading: west}
moves: [3]
"""


def test_a_car_at_a_junctions_roadside_is_on_no_street():
    s = state_of(scenario_from_text(CROSSROADS).game())
    streets = [tags.Area(*layout.centre(cell), 80, 80) for cell in s.board.squares]
    for seat in (1, 3):
        parked = tags.pieces_to_keep_clear(s, {("car", seat): vehicles.spots(s)["car", seat]})[0]
        assert not any(map(parked.overlap, streets))


def test_name_tags_cover_no_car_arrow_or_other_tag():
    s = state_of(scenario_from_text(CROSSROADS).game())
    where = vehicles.spots(s)
    pieces = tags.pieces_to_keep_clear(s, where)
    assert len(pieces) == 6 + 3
    for _, tag in tags.tag_areas(s, where).values():
        assert not any(map(tag.overlap, pieces))
        pieces.append(tag)
