"""Joyride's scenarios and tracks as data for `to_yaml`. Defaults are left out."""

from typing import Any

from humorcity.files.joyride import tracks
from humorcity.files.writing import Line, Row, changed_fields, line_of, without_blanks
from humorcity.joyride.hexes import HEADINGS
from humorcity.joyride.position import MODULE_NAMES, REVERSE, Driver, Position
from humorcity.joyride.rulings import Rulings
from humorcity.joyride.track import Area, Track


def _area(area: Area) -> Row:
    return Row(
        Line(without_blanks(patch._asdict())) if patch.to or patch.radius else patch.at
        for patch in area
    )


def track_data(track: Track) -> dict[str, Any]:
    start = track.start
    return without_blanks(
        {
            "name": track.name,
            "note": track.note,
            "laps": track.laps,
            "road": _area(track.road),
            "walls": _area(track.walls),
            "checkpoints": [Line(hexes=_area(area), item=item) for area, item in track.checkpoints],
            "finish": _area(track.finish),
            "start": start and Line(fronts=start.fronts, heading=HEADINGS[start.heading]),
            "trashcans": Row(track.trashcans),
        }
    )


def _driver(player: Driver) -> Line:
    line = line_of(player)
    if player.heading is not None:
        line["heading"] = HEADINGS[player.heading]
    if player.gear == REVERSE:
        line["gear"] = "R"
    return line


def race_keys(track: Track, rulings: Rulings, position: Position) -> dict[str, Any]:
    """Whole in itself: a track that isn't bundled is written out, not referred to."""
    names = (name for name in tracks.BUNDLED if tracks.bundled(name) == track)
    data = {
        "track": next(names, None) or track_data(track),
        "walls": _area(position.walls),
        "laps": position.laps,
        "modules": None if position.modules == MODULE_NAMES else Row(position.modules),
        "rulings": changed_fields(rulings),
        "players": [_driver(player) for player in position.players],
        "tokens": None if position.tokens is None else list(map(line_of, position.tokens)),
        "order": Row(position.order),
        "turn": position.turn,
    }
    # For these two, an empty list isn't the same as the default.
    kept = [key for key in ("modules", "tokens") if data[key] is not None]
    return {key: value for key, value in data.items() if value or key in kept}
