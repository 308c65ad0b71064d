"""Where each of the driver's options will end: as marks on the board, and in words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase

from humorcity.core.prompts import Option
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.base import state_of
from humorcity.games.joyride import Race
from humorcity.joyride.art import cars, layout, marks
from humorcity.joyride.art.palette import PAPER, YELLOW
from humorcity.joyride.hexes import Hex, option_hex
from humorcity.joyride.narration import HEX_PROMPTS
from humorcity.joyride.preview import Ending

_MOVING_PROMPTS = ("lock", "steer", "hard-turn", "shift", "roll", "drive")
_PLAIN_WAYS = ("straight", "stay", "drive")  # previewed while no other option is pointed at


class Outlook:
    """`foresee` is off where a preview would give an answer away."""

    def __init__(self, race: Race, *, foresee: bool = True) -> None:
        self.race, self._s = race, state_of(race)
        self.endings: dict[Option, list[Ending]] = {}
        self.hexes: dict[Option, Hex] = {}  # where a click chooses an option
        prompt = race.prompt
        if prompt and prompt.asks in HEX_PROMPTS:
            self.hexes = {option: option_hex(option) for option in prompt.options}
        elif prompt and prompt.asks in _MOVING_PROMPTS and foresee:
            previews = ((option, race.preview(option)) for option in prompt.options)
            self.endings = {o: ends for o, ends in previews if any(map(_goes_somewhere, ends))}
            self.hexes = {o: _nose(ends[0]) for o, ends in self.endings.items() if len(ends) == 1}
        letters = dict(zip(dict.fromkeys(self.hexes.values()), ascii_uppercase, strict=False))
        self.letters = {option: letters[at] for option, at in self.hexes.items()}

    def option_at(self, at: Hex) -> Option | None:
        """Of those that end on one hex, the plain way; otherwise a click can't choose."""
        here = [option for option, there in self.hexes.items() if there == at]
        here = [option for option in here if option in _PLAIN_WAYS] or here
        return here[0] if len(here) == 1 else None

    def points(self) -> list[Point]:
        """To keep in view."""
        plain = (end for way in _PLAIN_WAYS for end in self.endings.get(way, ()))
        return [layout.centre(at) for at in (*self.hexes.values(), *map(_nose, plain))]

    def marks(self, peeked: str = "") -> list[Shape]:
        """A letter where each certain move ends, and one option's whole preview."""
        s = self._s
        chosen = next((o for o in (*self.endings, *self.hexes) if str(o) == peeked), None)
        if chosen is not None and chosen in self.endings:
            return marks.previewed(s, self.endings[chosen])
        shapes: list[Shape] = []
        for option, endings in self.endings.items():
            if option not in (*_PLAIN_WAYS, "left", "right"):
                continue  # they lie in one line, so their ghosts would hide each other
            if option in self.hexes:
                shapes += marks.ghost(endings[0].pose, cars.colour_of(s, s.turn), 0.3)
            else:
                shapes += marks.previewed(s, endings)
        for option, at in self.hexes.items():
            if any(ending.crashes for ending in self.endings.get(option, ())):
                shapes += marks.burst(at, 44)
            shapes += marks.flag(at, self.letters[option], YELLOW if option == chosen else PAPER)
        return shapes

    def in_words(self, option: Option) -> str:
        return " · ".join(self._facts(self.endings[option])) if option in self.endings else ""

    def _facts(self, endings: Sequence[Ending]) -> Iterator[str]:
        lengths = sorted({_hexes_driven(self._s.car.pose.heading, end) for end in endings})
        span = f"{lengths[0]}–{lengths[-1]}" if lengths[1:] else str(lengths[0])
        yield f"{span} hex{'es' * (span != '1')}"
        if crash := sum(ending.chance for ending in endings if ending.crashes):
            yield "crash" if crash == 1 else f"crash {marks.per_cent(float(crash))}"
        if any(ending.pushed for ending in endings):
            yield "pushes a car" if all(end.pushed for end in endings) else "may push a car"
        if any(ending.unsure for ending in endings):
            yield "trash in the way"


def _goes_somewhere(ending: Ending) -> bool:
    return bool(ending.path) or ending.crashes or ending.unsure


def _nose(ending: Ending) -> Hex:
    return ending.pose.front


def _hexes_driven(heading: int, ending: Ending) -> int:
    """A steer is on the path too, but only turns the car."""
    headings = [heading, *(pose.heading for pose in ending.path)]
    return sum(one == other for one, other in pairwise(headings))
