"""Each game's board, surveyed for a program's own bots."""

from functools import lru_cache

from humorcity.bots.city.roads import RoadMap
from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS
from humorcity.city.house import HouseRules
from humorcity.city.plan import FEATURE_KEYS
from humorcity.city.rulings import Rulings
from humorcity.core.errors import Cell
from humorcity.files.city.writing import board_data
from humorcity.games.view import BoardView, Spot
from humorcity.joyride import hexes
from humorcity.joyride.track import Track


@lru_cache(maxsize=8)
def city_view(board: Board, house: HouseRules) -> BoardView:
    """The ways on are those that the rules give a fully loaded car at 10 mph."""
    roads = RoadMap(board, Rulings(), house, loaded=True, up_to=1)
    ways: dict[Spot, dict[str, Cell]] = {}
    for cell, square in board.squares.items():
        ways[cell, None] = {way: ahead.cell for way, ahead in square.exits.items()}
        for heading in HEADINGS:
            if rolls := roads.rolls.get(roads.spots[square, heading]):
                reached = (roads.poses[spot] for spot, _ in rolls[0])
                ways[cell, heading] = {way: ahead.cell for ahead, way in reached}
    features = board_data(board.plan).get("features", ())
    return BoardView(board.plan.name, ways, features, FEATURE_KEYS, HEADINGS)


@lru_cache(maxsize=8)
def track_view(track: Track) -> BoardView:
    """A car can reverse, so every open neighbour is a way on, whatever its heading."""
    ways: dict[Spot, dict[str, Cell]] = {}
    for at in track.open:
        around = zip(hexes.HEADINGS, hexes.neighbours(at), strict=True)
        ways[at, None] = {way: ahead for way, ahead in around if ahead in track.open}
    *checkpoints, finish = map(sorted, track.gates)
    features: list[dict[str, object]] = [
        {"at": at, "kind": "checkpoint", "number": number}
        for number, gate in enumerate(checkpoints, start=1)
        for at in gate
    ]
    features += [{"at": at, "kind": "finish"} for at in finish]
    return BoardView(track.name, ways, features, ("checkpoint", "finish"), hexes.HEADINGS)
