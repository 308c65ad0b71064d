"""Where vehicles are drawn when they are off the road."""

from humorcity.city.art import layout, vehicles
from humorcity.games.base import state_of
from humorcity.tools import load_case


def test_a_waiting_cruiser_keeps_its_bay_when_a_car_is_pulled_over_beside_it():
    s = state_of(load_case("two-debtors").game())
    checkpoint, where = s.board.traps[0], vehicles.spots(s)
    assert s.cars[1].at is checkpoint
    assert where["cruiser", 0][:2] == layout.toward(checkpoint, checkpoint.side, layout.BAY)
    assert where["car", 1].y == -layout.VERGE
