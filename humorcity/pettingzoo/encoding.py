"""A game as numbers: what one seat can see, and the actions that it may take.

Seats are counted from the observer's, so one policy can play from any of them.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import index
from typing import SupportsIndex, get_args

import numpy as np
from numpy.typing import NDArray

from humorcity.city.compass import HEADINGS
from humorcity.city.deck import KEEP
from humorcity.city.plan import COLOURS
from humorcity.city.rules import cards, jokes, moments, stops
from humorcity.city.rules.nearest import option_for
from humorcity.city.square import Square
from humorcity.city.state import Car, CruiserPlace, Opening, Place, State
from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Option, Prompt
from humorcity.files.text import refusal

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]
Parts = Iterator[tuple[str, Sequence[float]]]

# These look like decisions, but whoever made them could simply get every joke.
ABOUT_JOKES = (jokes.ANSWER.asks, jokes.CHALLENGE.asks, jokes.VOTE.asks)
_FIXED_CHOICES = (stops.VISIT, stops.PICK_UP, stops.STAY, stops.STOP_SHORT, moments.USE_RULE)
_PLACES, _OPENINGS, _CRUISER_PLACES = get_args(Place), get_args(Opening), get_args(CruiserPlace)


def _one_hot(value: object, among: Sequence[object]) -> list[float]:
    found = [0.0] * len(among)
    if value in among:
        found[among.index(value)] = 1.0
    return found


def _squashed(amount: float, half: float) -> list[float]:
    """From 0 towards 1, for a number with no upper limit. `half` gives 0.5."""
    return [amount / (amount + half)]


class Encoding:
    """Fixed by a game's set-up. It holds plain data, so a bot can take it to other processes."""

    def __init__(self, s: State) -> None:
        self._seats, self._traps = len(s.cars), len(s.cruisers)
        self._cells = {cell: number for number, cell in enumerate(sorted(s.board.squares))}
        self._extent = [(min(axis), max(axis)) for axis in zip(*self._cells, strict=True)]
        self._cards = [card.id for card in s.deck.cards]
        self._purple = [card.id for card in s.deck.cards if card.colour == "purple"]
        self._rules = [rule.id for rule in s.new_rules.rules] if s.new_rules else []
        options: dict[str, Sequence[Option]] = {
            "direction": HEADINGS,
            **{question.asks: question.options for question in _FIXED_CHOICES},
            "friend": COLOURS,
            "garage": list(map(option_for, s.board.garages)),
            "atm": list(map(option_for, s.board.atms)),
            "play-card": (KEEP, *self._purple),
            "target": range(1, self._seats),
        }
        self._decisions = list(options)
        self.actions = tuple((asks, option) for asks, some in options.items() for option in some)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, values in self._parts(s, 0):
            self.layout[name] = slice(self.size, self.size + len(values))
            self.size += len(values)

    def check_fits(self, s: State) -> None:
        """Numbers may change, and cards and rules may be left out, but the table must be alike."""
        if len(s.cars) != self._seats:
            reason = f"This policy's environment has {self._seats} players, not {len(s.cars)}."
            raise refusal(reason, None)
        if s.board.squares.keys() != self._cells.keys():
            raise refusal("This policy's environment has a board with other roads.", None)

    def observe(self, s: State, seat: int) -> Observation:
        values = chain.from_iterable(values for _, values in self._parts(s, seat))
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(self._open_to(s, seat))] = 1
        return {"observation": np.fromiter(values, np.float32, self.size), "action_mask": mask}

    def option_for(self, s: State, seat: int, action: SupportsIndex | None) -> Option:
        allowed = self._open_to(s, seat)
        try:
            return allowed[index(action)]  # type: ignore[arg-type]
        except (KeyError, TypeError):
            listed = ", ".join(f"{n} {self.actions[n]}" for n in sorted(allowed))
            reason = f"{action!r} isn't an action that the mask allows {s.names[seat]}: {listed}."
            raise IllegalMove(reason) from None

    def _asked_of(self, s: State, seat: int) -> Prompt | None:
        """Another's prompt is hidden: `play-card` would give away something of their hand."""
        prompt = s.prompt
        mine = prompt and prompt.who == s.names[seat] and prompt.asks in self._decisions
        return prompt if mine else None

    def _open_to(self, s: State, seat: int) -> dict[int, Option]:
        if (prompt := self._asked_of(s, seat)) is None:
            return {}
        allowed = {}
        for option in prompt.options:
            aimed = prompt.asks == "target"
            named = (s.names.index(str(option)) - seat) % self._seats if aimed else option
            if (number := self._numbers.get((prompt.asks, named))) is None:
                reason = f"This policy's environment has no action for {prompt.asks} '{option}'."
                raise refusal(reason, None)
            allowed[number] = option
        return allowed

    def _parts(self, s: State, seat: int) -> Parts:
        """Nothing here may read another's cards, or which cards the pile holds."""
        order = [(seat + step) % self._seats for step in range(self._seats)]
        prompt, drive = self._asked_of(s, seat), s.drive
        offered = moments.being_played(s) if prompt else None
        aimed = cards.being_aimed(s) if prompt else None
        square = [0.0] * len(self._cells)
        square[self._cells[s.cars[seat].at.cell]] = 1.0
        yield "asks", _one_hot(prompt and prompt.asks, self._decisions)
        yield "rule-offered", _one_hot(offered and offered.id, self._rules)
        yield "card-aimed", _one_hot(aimed and aimed.id, self._cards)
        yield "driver", _one_hot(s.turn, order)
        yield "pips-left", _squashed(drive.pips if drive else 0, 6)
        yield "speed", _squashed(drive.speed if drive else 0, 60)
        yield "jokes", _squashed(s.jokes, 2)
        yield "square", square
        yield "hand", [_squashed(s.cars[seat].cards.count(card), 1)[0] for card in self._purple]
        yield "pile-size", _squashed(len(s.pile), 20)
        for step, other in enumerate(order):
            yield from ((f"car-{step}.{name}", it) for name, it in self._car(s.cars[other]))
            used = [_squashed(s.times_used(other, rule), 1)[0] for rule in self._rules]
            yield f"car-{step}.used", used
        for trap in range(self._traps):
            yield f"cruiser-{trap}", self._cruiser(s, trap, order)

    def _car(self, car: Car) -> Parts:
        yield "at", self._scaled(car.at)
        yield "heading", _one_hot(car.heading, HEADINGS)
        yield "place", _one_hot(car.place, _PLACES)
        yield "next-turn", _one_hot(car.opening, _OPENINGS)
        yield "cash", _squashed(car.cash, 1_000)
        yield "owes", _squashed(car.debt, 1_000)
        yield "friends", [colour in car.friends for colour in COLOURS]
        yield "groceries", [car.groceries]
        yield "beverages", [car.beverages]
        yield "slowed", _squashed(car.slowed, 3)
        yield "sick", [car.sick]
        yield "pursued", [bool(car.pursuers)]
        yield "cards", _squashed(len(car.cards), 2)

    def _cruiser(self, s: State, trap: int, order: list[int]) -> list[float]:
        """Where it is, its place, whom it chases and the gap. A trap that is left out is blank."""
        if trap >= len(s.cruisers):
            return [0.0] * (3 + len(_CRUISER_PLACES) + len(order))
        cruiser = s.cruisers[trap]
        return [
            *self._scaled(cruiser.at),
            *_one_hot(cruiser.place, _CRUISER_PLACES),
            *_one_hot(cruiser.chasing, order),
            *_squashed(len(cruiser.trail), 5),
        ]

    def _scaled(self, square: Square) -> list[float]:
        ends = zip(square.cell, self._extent, strict=True)
        return [(at - low) / max(high - low, 1) for at, (low, high) in ends]
