"""All in a kit that is cut out: cars, pins, cards, jokes and money."""

from itertools import islice, zip_longest
from math import gcd

import htpy as h

from humorcity.city.art.palette import CARS, FRIENDS, INK
from humorcity.city.art.vehicles import car_shape, cruiser_shape
from humorcity.city.deck import Card
from humorcity.city.house_catalogue import NUMBERS
from humorcity.city.plan import COLOURS
from humorcity.core.wording import capitalised
from humorcity.drawing.shapes import Frame
from humorcity.games.city import Scenario
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import PILES, Joke
from humorcity.paper.lettering import BOLD, MM_PER_POINT, count_lines
from humorcity.paper.parts import badge, drawn, emblem
from humorcity.paper.sheets import Paper, cut_sheets, to_cut
from humorcity.teaching.city.briefing_pictures import pins

_CAR = Frame(-42, -21, 84, 42)  # two fit side by side on a square
_PIN_MM = 12.8  # two sets to a row
_PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
_MAT_MM = 180, 23
_CARD_MM = ((60, 60), (60, 80), (90, 80), (90, 120))
_CARD_MARGINS_MM = 10.5, 18.5  # across and down: all of a card that its words can't use
_POINTS = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_JOKE_CARD_MM = ((90, 80), (90, 120), (180, 120), (180, 240))
_JOKE_MARGINS_MM = 18.5, 7.5
_JOKE_POINTS = 8.2
_JOKES_NOTE = "Read out the joke in the driver's colour. The punch line is in bold."
_BILLS = {1: 20, 5: 20, 10: 20, 50: 20, 100: 40, 500: 20}  # how many of each
_SUMS = ("gain", "pay", "take", "give")


def cars_and_pins(scenario: Scenario, square: int, paper: Paper) -> list[h.Node]:
    """A car is too small for its pins, so each has a mat to hold them."""
    house, mm = scenario.edition.house, square / 100
    cars = [car_shape(colour, str(number)) for number, colour in enumerate(CARS.values(), 1)]
    cruisers = [tuple(cruiser_shape(lights=False))] * len(scenario.board.traps)
    vehicles = [drawn(shapes, _CAR) for shapes in cars + cruisers]
    load = [emblem(pin, 40, _PIN_MM) for pin in pins(COLOURS)]
    mats = [
        h.div(".mat", style=f"border-color:{colour}")[
            drawn(cars[seat], _CAR),
            h.p[
                h.b[f"{_PLACES[seat]} to play. ", f"Start with ${house.cash_for(seat):,}."],
                h.br,
                f"To leave town you need {house.full_load}.",
            ],
            h.div(".places")[load],
        ]
        for seat, colour in enumerate(CARS.values())
    ]
    grids = [
        *to_cut(vehicles, _CAR.width * mm, _CAR.height * mm, paper),
        *to_cut(load * len(CARS), _PIN_MM, _PIN_MM, paper),
        *to_cut(mats, *_MAT_MM, paper),
    ]
    note = "Glue the cars to card or to coins, so that they can be picked up."
    return cut_sheets("Cars, pins and mats", note, grids, paper)


def cards(scenario: Scenario, paper: Paper) -> list[h.Node]:
    """Cards are shuffled, so all have one size: the smallest that holds the wordiest legibly."""
    deck = scenario.edition.deck
    sizes = (size for size in _CARD_MM if all(_fits(it, _POINTS[-1], *size) for it in deck.cards))
    size = next(sizes, _CARD_MM[-1])
    faces = [face for card in deck.cards for face in [_card(card, *size)] * card.copies]
    return cut_sheets(
        "Knock-Knock cards", deck.note or deck.name, to_cut(faces, *size, paper), paper
    )


def _card(card: Card, width: int, height: int) -> h.Node:
    use = (
        ["Play it at once. ", badge(card.then)]
        if card.colour == "red"
        else "Keep; play before you roll."
    )
    points = next((size for size in _POINTS if _fits(card, size, width, height)), _POINTS[-1])
    return h.div(".card", style=f"--colour:{FRIENDS[card.colour]};font-size:{points}pt")[
        h.h3(dir="auto")[card.title],
        h.p(dir="auto")[card.text],
        h.p(".does")[card.summary],
        h.footer[h.b[capitalised(card.colour), ". "], use],
    ]


def _fits(card: Card, points: float, width: int, height: int) -> bool:
    """The layout is `.card` in kit.css."""
    em = points * MM_PER_POINT
    across = (width - _CARD_MARGINS_MM[0]) / em
    title = 1.15 * count_lines(card.title, across / 1.15 / BOLD)
    lines = title + count_lines(card.text, across) + count_lines(card.summary, across / BOLD)
    return lines * 1.25 * em <= height - _CARD_MARGINS_MM[1]


def joke_cards(scenario: Scenario, paper: Paper) -> list[h.Node]:
    """Each has a joke of every colour, so one pile serves the whole board.

    Jokes that may be read anywhere fill the gaps that short piles leave, and then further cards.
    """
    deck = scenario.edition.jokes or bundled_jokes()
    piles = [[joke for joke in deck.jokes if joke.pile == pile] for pile in PILES]
    anywhere = (joke for joke in deck.jokes if joke.pile is None)
    rows = zip_longest(*filter(None, piles))
    groups = [list(filter(None, (joke or next(anywhere, None) for joke in row))) for row in rows]
    while rest := list(islice(anywhere, len(PILES))):
        groups.append(rest)
    sizes = (size for size in _JOKE_CARD_MM if all(_jokes_fit(jokes, *size) for jokes in groups))
    faces = [h.ul(".jokes")[list(map(_joke, jokes))] for jokes in groups]
    grids = to_cut(faces, *next(sizes, _JOKE_CARD_MM[-1]), paper)
    return cut_sheets("Joke cards", deck.note or _JOKES_NOTE, grids, paper)


def _jokes_fit(jokes: list[Joke], width: int, height: int) -> bool:
    """The layout is `.jokes` in kit.css."""
    em = _JOKE_POINTS * MM_PER_POINT
    across = (width - _JOKE_MARGINS_MM[0]) / em
    lines = sum(
        count_lines(it.question, across) + count_lines(it.punch_line, across / BOLD) for it in jokes
    )
    return lines * 1.2 * em <= height - _JOKE_MARGINS_MM[1]


def _joke(joke: Joke) -> h.Node:
    return h.li(style=f"--colour:{FRIENDS.get(str(joke.pile), INK)}")[
        h.span(".pile")[joke.pile or "any"],
        h.p(dir="auto")[joke.question, h.br, h.b[joke.punch_line]],
    ]


def money(scenario: Scenario, paper: Paper) -> list[h.Node]:
    bills = [
        h.div(class_=f"bill of-{value}")[h.b[f"${value}"], h.small["Play money"]]
        for value in bills_for(scenario)
        for _ in range(_BILLS[value])
    ]
    note = "If the bank runs dry, print more or write IOUs."
    return cut_sheets("Money", note, to_cut(bills, 45, 24, paper), paper)


def bills_for(scenario: Scenario) -> list[int]:
    """Small ones only if some sum in this game calls for them."""
    position, features = scenario.position, scenario.board.plan.features
    effects = [e for card in scenario.edition.deck.cards for e in card.effects]
    effects += [effect for feature in features for effect in feature.effects]
    unit = gcd(
        50,
        *(v for n in NUMBERS.values() if n.unit == "$" for v in n.values(scenario.house)),
        *(sum_ for f in features for sum_ in (f.multiplier, f.inspection, f.atm)),
        *(effect.amount for effect in effects if effect.kind in _SUMS),
        *(player.cash or 0 for player in position.players),
    )
    smallest = max(value for value in _BILLS if unit % value == 0)
    return [value for value in _BILLS if value >= smallest]
