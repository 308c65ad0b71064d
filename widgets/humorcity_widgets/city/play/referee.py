"""What the table does out of turn: calling a cheat or a hint, and correcting a car."""

from collections import Counter
from functools import lru_cache, partial
from typing import Any

import htpy as h

from humorcity.city.art import layout
from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS, beside
from humorcity.city.corrections import highway_heading
from humorcity.city.narration import pins_of, square_in_words
from humorcity.city.rules import gridlock, jokes
from humorcity.city.state import Car, State
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point
from humorcity.files.city.moves import read_call
from humorcity.files.text import refusal
from humorcity_widgets.city.play.match import CoachedMatch
from humorcity_widgets.city.table import scene
from humorcity_widgets.city.table.players import PINS
from humorcity_widgets.common.table.board import answering
from humorcity_widgets.common.table.view import Submit
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import rule_link

_PLACES = {"road": "On the road", "roadside": "At the roadside", "inside": "Parked inside"}


def table_calls(ui: Controls, match: CoachedMatch) -> h.Node:
    s = match.state
    this_move, submit = answering(ui, match)

    def calls(kind: str, label: str, allowed: list[str], asked: Controls) -> h.Node:
        return h.div(".hc-row", role="group", aria_label=label)[
            [
                asked.button(
                    name,
                    partial(submit, {kind: name}),
                    f"{kind}:{seat}",
                    "small",
                    disabled=name not in allowed,
                )
                for seat, name in enumerate(s.names)
            ]
        ]

    # Not the revision: a cheat is still a cheat after a bot has moved.
    cheats = sum(isinstance(move, dict) and "cheat" in move for move in match.timeline.moves)
    onlookers = [name for name in s.names if jokes.is_open(s) and name != s.names[s.turn]]
    return h.details(".hc-more")[
        h.summary["Table calls: a hint or a cheat"],
        h.div(".hc-stack")[
            h.p["Who hinted at the open joke? ", rule_link("table.helping", "The rule")],
            calls("helping", "Who gave a hint", onlookers, this_move),
            h.p["Who cheated? ", rule_link("table.cheat", "The rule")],
            calls("cheat", "Who cheated", list(s.names), ui.asking(cheats)),
        ],
    ]


def gridlock_offer(ui: Controls, match: CoachedMatch | None) -> h.Node:
    if match is None or (call := gridlock.call_due(match.state)) is None:
        return None
    asked, submit = answering(ui, match)
    return h.div(".hc-banner", role="status")[
        h.p[h.strong["No roll can clear this jam. "], rule_link("traffic.gridlock")],
        asked.button("Call gridlock", partial(submit, call), "gridlock", "small primary"),
    ]


class Corrector:
    """Each change is a move by itself, and is undone like one."""

    def __init__(self, match: CoachedMatch, submit: Submit, browser: Browser) -> None:
        """`submit` plays on the position that is on show."""
        self.match, self._submit, self.seat, self.placing = match, submit, 0, False
        self._browser = browser

    def correct(self, **changes: Any) -> None:
        s = self.match.state
        square = s.board.squares.get(tuple(changes["at"])) if "at" in changes else None
        if heading := square and highway_heading(square, s.cars[self.seat]):
            changes["heading"] = heading
        call = read_call({"correct": s.names[self.seat], **changes})
        self._submit(call.as_move())

    def set_cash(self, typed: str) -> None:
        """A sign adds to what the car has, or takes from it."""
        sign, amount = typed.strip()[:1], typed.strip()[1:]
        if sign not in ("+", "-", "−"):
            return self.correct(cash=typed)
        name, cash = self.match.state.names[self.seat], self.match.state.cars[self.seat].cash
        change = read_call({"correct": name, "cash": amount}).cash
        if sign != "+" and change > cash:
            raise refusal(f"{name} has only ${cash:,}.", None)
        return self.correct(cash=cash + change if sign == "+" else cash - change)

    def _toggle_placing(self) -> None:
        self.placing = not self.placing
        if self.placing:
            self._browser.reveal(".hc-stage")

    def place(self, point: Point) -> None:
        if square := scene.square_at(self.match.state, point):
            inside = square.business and layout.cell_at(point) != square.cell
            where = {"place": scene.place_at(square, point)} if inside else {}
            self.correct(at=list(square.cell), **where)
            self.placing = False

    def draw(self, ui: Controls) -> h.Node:
        s = self.match.state
        car = s.cars[self.seat]
        turns = {name: name for seat, name in enumerate(s.names) if seat not in s.arrived}
        return h.details(".hc-more", open=self.match.options.real_dice)[
            h.summary["Correct cash, pins, a position or the turn"],
            h.div(".hc-stack")[
                ui.choices("Car", enumerate(s.names), self.seat, partial(setattr, self, "seat")),
                h.div(".hc-fields", data_key=f"car:{self.seat}")[
                    ui.entry(
                        "Cash", car.cash, self.set_cash, title="A new sum, or a change such as +200"
                    ),
                    ui.entry(
                        "Slowed by",
                        car.slowed,
                        lambda t: self.correct(slowed=t),
                        inputmode="numeric",
                    ),
                ],
                h.p(".hc-hint")["To add or take cash, type a sign first: +200 or -50."],
                self._draw_pins(ui, car),
                self._draw_position(ui, s, car),
                bool(car.debt)
                and ui.button(
                    "Write off the debt",
                    partial(self.correct, owes=0),
                    "Write off the debt",
                    style="small",
                ),
                ui.select(
                    "Whose turn it is",
                    turns,
                    s.names[s.turn],
                    lambda name: self._submit({"turn": name}),
                ),
            ],
        ]

    def _draw_pins(self, ui: Controls, car: Car) -> h.Node:
        held = set(pins_of(car))

        def flip(pin: str) -> None:
            self.correct(pins=sorted(name.removesuffix(" friend") for name in held ^ {pin}))

        return h.div(".hc-row", role="group", aria_label="Pins aboard")[
            [
                ui.toggle(
                    ["✓ " * (pin in held), pin],
                    partial(flip, pin),
                    on=pin in held,
                    key=f"pin:{pin}",
                )
                for pin in PINS
            ]
        ]

    def _draw_position(self, ui: Controls, s: State, car: Car) -> h.Node:
        places = {p: text for p, text in _PLACES.items() if p != "inside" or car.at.business}
        places.setdefault(car.place, car.place.replace("-", " ").capitalize())
        headings = {way: way.capitalize() for way in (*car.at.headings(), car.heading)}
        landmarks = _landmarks(s.board)
        return [
            h.p(".hc-hint")[f"The car is {square_in_words(s, car.at)}."],
            h.div(".hc-row", role="group", aria_label="Move the car")[
                ui.toggle(
                    "Now pick a square…" if self.placing else "Pick a square on the board",
                    self._toggle_placing,
                    on=self.placing,
                    key="place",
                ),
                [
                    ui.stepper(
                        f"1 {way}",
                        partial(self.correct, at=list(beside(car.at.cell, way))),
                        f"nudge:{way}",
                        "small",
                    )
                    for way in HEADINGS
                    if way in car.at.links
                ],
            ],
            ui.select(
                "Put it at", landmarks, None, lambda at: self.correct(at=list(at)) if at else None
            ),
            h.div(".hc-fields")[
                ui.select("Heading", headings, car.heading, lambda way: self.correct(heading=way)),
                ui.select("Standing", places, car.place, lambda place: self.correct(place=place)),
            ],
        ]


@lru_cache(maxsize=1)
def _landmarks(board: Board) -> dict[Cell | None, str]:
    zones = {zone.name: f"{zone.title}: " for zone in board.plan.zones}
    landmarks: dict[Cell | None, str] = {None: "…"}
    seen: Counter[str] = Counter()
    for cell in dict.fromkeys(feature.at for feature in board.plan.features):
        square = board.squares[cell]
        area = "Highway: " if square.highway else zones.get(square.zone or "", "")
        seen[words := area + (square.feature or square.features[0]).title] += 1
        landmarks[cell] = words if seen[words] == 1 else f"{words} ({seen[words]})"
    return landmarks
