"""All in a kit that is cut out: cars, pins, cards, jokes and money."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from math import gcd
from unicodedata import category

import htpy as h

from humorcity.city.art import icons
from humorcity.city.art.palette import CARS, FRIENDS, INK
from humorcity.city.art.vehicles import car_shape, cruiser_shape
from humorcity.city.deck import Card
from humorcity.city.house_catalogue import NUMBERS
from humorcity.city.plan import COLOURS, Feature
from humorcity.core.wording import capitalised
from humorcity.drawing.shapes import Frame, Shape, placed
from humorcity.games.city import Scenario
from humorcity.jokes.deck import PILES, Joke, JokeDeck
from humorcity.paper.parts import badge, drawn, emblem
from humorcity.paper.sheets import sheet, sheets, to_cut
from humorcity.paper.tiles import SQUARE_MM

_CAR = Frame(-42, -21, 84, 42)  # two fit side by side on a square
_PIN_MM = 15
_CARD_MM = ((60, 60), (60, 80), (90, 80), (90, 120))
_CARD_MARGINS_MM = 10.5, 18.5  # across and down: all of a card that its words can't use
_POINTS = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_JOKE_CARD_MM = ((90, 80), (90, 120), (180, 120), (180, 240))
_JOKE_MARGINS_MM = 18.5, 7.5
_JOKE_POINTS = 8.2
_BOLD = 1.1  # times as wide
_LAST_CYRILLIC = 0x52F
_BILLS = {1: 20, 5: 20, 10: 20, 50: 20, 100: 40, 500: 20}  # how many of each
_SUMS = ("gain", "pay", "take", "give")


def cars_and_pins(scenario: Scenario) -> Iterator[h.Node]:
    """A car is too small for its pins, so each has a mat to hold them."""
    cars = [car_shape(colour, str(number)) for number, colour in enumerate(CARS.values(), 1)]
    cruisers = [tuple(cruiser_shape(lights=False))] * len(scenario.board.traps)
    vehicles = [drawn(shapes, _CAR) for shapes in cars + cruisers]
    pins = [emblem(pin, 40) for _ in CARS for pin in _pins()]
    mm = SQUARE_MM / 100
    yield sheet(
        "Cars, cruisers and pins",
        "Glue the cars to card, so that they can be picked up.",
        [to_cut(vehicles, _CAR.width * mm, _CAR.height * mm), to_cut(pins, _PIN_MM, _PIN_MM)],
    )
    goal = f"To leave town you need {scenario.edition.house.full_load}."
    mats = [
        h.div(".mat", style=f"border-color:{colour}")[
            h.h3[drawn(car, _CAR), f"The {name} car"],
            h.div(".places")[[emblem(pin, 40) for pin in _pins()]],
            h.p[goal],
        ]
        for (name, colour), car in zip(CARS.items(), cars, strict=True)
    ]
    yield from sheets("Mats", "One for each player, to hold the pins.", mats, 90, 66)


def _pins() -> list[list[Shape]]:
    friends = [icons.icon(Feature((0, 0), "friend", colour=colour)) for colour in COLOURS]
    return friends + [placed(goods, 0, 0, 0, 1.4) for goods in (icons.basket(), icons.bottle())]


def cards(scenario: Scenario) -> Iterator[h.Node]:
    """Cards are shuffled, so all have one size: the smallest that holds the wordiest legibly."""
    deck = scenario.edition.deck
    sizes = (size for size in _CARD_MM if all(_fits(it, _POINTS[-1], *size) for it in deck.cards))
    size = next(sizes, _CARD_MM[-1])
    faces = [face for card in deck.cards for face in [_card(card, *size)] * card.copies]
    return sheets("Knock-Knock cards", deck.note or deck.name, faces, *size)


def _card(card: Card, width: int, height: int) -> h.Node:
    use = ["Play it at once. ", badge(card.then)] if card.colour == "red" else "Keep it for later."
    points = next((size for size in _POINTS if _fits(card, size, width, height)), _POINTS[-1])
    return h.div(".card", style=f"--colour:{FRIENDS[card.colour]};font-size:{points}pt")[
        h.h3(dir="auto")[card.title],
        h.p(dir="auto")[card.text],
        h.p(".does")[card.summary],
        h.footer[h.b[capitalised(card.colour), ". "], use],
    ]


def _fits(card: Card, points: float, width: int, height: int) -> bool:
    """The font is the reader's, so this errs on the wide side. The layout is `.card` in kit.css."""
    em = points * 25.4 / 72
    across = (width - _CARD_MARGINS_MM[0]) / em
    title = 1.15 * _lines(card.title, across / 1.15 / _BOLD)
    lines = title + _lines(card.text, across) + _lines(card.summary, across / _BOLD)
    return lines * 1.25 * em <= height - _CARD_MARGINS_MM[1]


def _lines(text: str, across: float) -> int:
    """How many the text takes, when wrapped at this many ems."""
    lines, used = 1, 0.0
    for word in text.split():
        length = sum(map(_ems, word))
        if used and used + length > across:
            lines, used = lines + 1, 0
        broken, rest = divmod(length, across - 1) if length > across else (0, length)
        lines, used = lines + int(broken), used + rest + _ems(" ")
    return lines


def _ems(letter: str) -> float:
    if letter in " .,;:!'iljtfr":
        return 0.36
    if letter in "MWmw@%":
        return 1
    if ord(letter) > _LAST_CYRILLIC:
        return 1.25 if category(letter) == "So" else 1.05  # an emoji, or else most likely CJK
    return 0.78 if letter.isupper() else 0.58 if letter.isascii() else 0.68


def joke_cards(deck: JokeDeck) -> Iterator[h.Node]:
    """Each has a joke of every colour, so one pile serves the whole board.

    Jokes that may be read anywhere fill the gaps that short piles leave, and then further cards.
    """
    piles = [[joke for joke in deck.jokes if joke.pile == pile] for pile in PILES]
    anywhere = (joke for joke in deck.jokes if joke.pile is None)
    rows = zip_longest(*filter(None, piles))
    groups = [list(filter(None, (joke or next(anywhere, None) for joke in row))) for row in rows]
    while rest := list(islice(anywhere, len(PILES))):
        groups.append(rest)
    sizes = (size for size in _JOKE_CARD_MM if all(_jokes_fit(jokes, *size) for jokes in groups))
    faces = [h.ul(".jokes")[list(map(_joke, jokes))] for jokes in groups]
    return sheets("Joke cards", deck.note or deck.name, faces, *next(sizes, _JOKE_CARD_MM[-1]))


def _jokes_fit(jokes: list[Joke], width: int, height: int) -> bool:
    """The layout is `.jokes` in kit.css."""
    em = _JOKE_POINTS * 25.4 / 72
    across = (width - _JOKE_MARGINS_MM[0]) / em
    lines = sum(_lines(it.question, across) + _lines(it.punch_line, across / _BOLD) for it in jokes)
    return lines * 1.2 * em <= height - _JOKE_MARGINS_MM[1]


def _joke(joke: Joke) -> h.Node:
    return h.li(style=f"--colour:{FRIENDS.get(str(joke.pile), INK)}")[
        h.span(".pile")[joke.pile or "any"],
        h.p(dir="auto")[joke.question, h.br, h.b[joke.punch_line]],
    ]


def money(scenario: Scenario) -> Iterator[h.Node]:
    bills = [
        h.div(class_=f"bill of-{value}")[h.b[f"${value}"], h.small["Play money"]]
        for value in bills_for(scenario)
        for _ in range(_BILLS[value])
    ]
    return sheets("Money", "Print more if the bank runs dry.", bills, 45, 24)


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
