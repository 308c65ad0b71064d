"""Opening Humor City scenarios of format 1, in which three rulings had other defaults."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING, TypeVar

from humorcity.city.rulings import Rulings
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.core.prompts import Move
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import whole_number

if TYPE_CHECKING:
    from humorcity.games.city import Scenario

SC = TypeVar("SC", bound="Scenario")
Moves = Sequence[Move]
OLD_READINGS = {
    "curve_start": "exempt",
    "second_cop_pothole": "passed",
    "bang_decline": "as-bang",
}


def upgraded(scenario: SC) -> SC:
    """A scenario that has just been read, with the old readings that its moves need.

    A file with no number is taken for today's format, unless only format 1 can play it.
    """
    number = _format_of(scenario.source)
    if not scenario.moves or number not in (1, None):
        return scenario
    if number is None and _plays(scenario):
        return scenario
    old = _with_needed_rulings(scenario, [scenario.moves])
    if old is scenario or _plays(old):
        return old
    # No release could have opened it, so take the reading that gets further through its moves.
    return max(scenario, old, key=_playable_moves)


def upgraded_for(scenario: SC, lines: Sequence[Moves]) -> SC:
    """The same, where moves were stored beside the scenario's text and not in it."""
    return _with_needed_rulings(scenario, lines) if is_format_1(scenario) else scenario


def is_format_1(scenario: "Scenario") -> bool:
    return _format_of(scenario.source) == 1


def _with_needed_rulings(scenario: SC, lines: Sequence[Moves]) -> SC:
    """Adds each old default that the file leaves unset, and that changes how these moves play."""
    named = Document(scenario.source.get("rulings"))
    unnamed = {name: old for name, old in OLD_READINGS.items() if not named.has(keyword(name))}
    all_old = scenario.with_rulings(**unnamed)
    if not (affected := [line for line in lines if _differ(all_old, scenario, line)]):
        return scenario
    needed = {}
    for name, old in unnamed.items():
        one_updated = all_old.with_rulings(**{name: getattr(Rulings(), name)})
        if any(_differ(all_old, one_updated, line) for line in affected):
            needed[name] = old
    return scenario.with_rulings(**needed)


def _format_of(source: Document) -> int | None:
    return None if (number := source.get("format")) is None else whole_number(number)


def _replay(scenario: "Scenario", line: Moves) -> Iterator[object]:
    """What comes of each move, as far as the line can be played."""
    with suppress(IllegalMove, InvalidInput):
        game = scenario.opening()
        for move in line:
            yield game.apply(move), game.prompt


def _differ(one: "Scenario", other: "Scenario", line: Moves) -> bool:
    return any(a != b for a, b in zip_longest(_replay(one, line), _replay(other, line)))


def _playable_moves(scenario: "Scenario") -> int:
    return sum(1 for _ in _replay(scenario, scenario.moves))


def _plays(scenario: "Scenario") -> bool:
    return _playable_moves(scenario) == len(scenario.moves)
