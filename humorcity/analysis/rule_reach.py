"""What new rules could do on a board, for the board check. Any car may be met anywhere."""

from collections.abc import Iterator
from dataclasses import replace

from humorcity.city.board import Board
from humorcity.city.deck import Effect
from humorcity.city.house_catalogue import faces_of
from humorcity.city.new_rules import FACES, Conditions, NewRule, Span, TableRow
from humorcity.city.plan import COLOURS
from humorcity.city.rules.driving import MPH_PER_PIP, ONE_DIE, TWO_DICE
from humorcity.city.rules_in_play import Bounds, RuleInPlay
from humorcity.city.ruleset import Ruleset
from humorcity.city.square import Square


def squares_of(rule: NewRule, board: Board, rules: Ruleset) -> frozenset[Square]:
    """Where the rule's moment can come, with the driver on a square that it allows."""
    wants, named = rule.conditions, RuleInPlay(rule, board, 0).squares
    squares = frozenset(board.squares.values()) if named is None else named
    if not _some_car_meets(wants) or (
        rule.when == "missed-joke" and rules.rulings.jokes_per_turn == 0
    ):
        return frozenset()
    if (rule.when == "caught" or wants.pursued) and not board.traps:
        return frozenset()
    if rule.when == "land":
        squares = frozenset(square for square in squares if square.kind != "finish")
    if wants.sick:
        possible = any(square.sickness for square in board.squares.values())
        squares = frozenset(square for square in squares if possible and square.highway)
    if rule.when == "broken-axle":
        potholes = "axle" in faces_of(rules.house, "pothole")
        return frozenset(s for s in squares if (s.pothole and potholes) or s.kind == "curve")
    return squares


def _some_car_meets(wants: Conditions) -> bool:
    friends = range(len(COLOURS) + 1)
    speeds = (int(pips) * MPH_PER_PIP for pips in (0, *TWO_DICE.options, *ONE_DIE.options))
    return any(map(Bounds(wants.friends).hold, friends)) and any(
        map(Bounds(wants.speed).hold, speeds)
    )


def needs_a_full_load(rule: NewRule, rules: Ruleset) -> bool:
    wants = rule.conditions
    friends = (wants.friends or Span()).at_least or 0
    return bool(wants.groceries and wants.beverages) and friends >= rules.house.friends_needed


def effects_with_a_use(rule: NewRule) -> list[Effect]:
    """Without a gift of what the driver must have already for the rule to act."""
    return [
        effect
        for effect in rule.all_effects
        if not (
            effect.kind == "get" and effect.who == "me" and getattr(rule.conditions, effect.what)
        )
    ]


def for_a_lone_car(board: Board, rules: Ruleset, *, loaded: bool) -> tuple[NewRule, ...]:
    """The new rules as a car meets them that has no rivals, police or cards, and endless cash.

    What it can't tell is left to its choice, so it can do all that a real car could.
    """
    own = (_relaxed(rule, loaded) for rule in rules.new_rules if squares_of(rule, board, rules))
    return (*_lifts(board, rules), *own)


def _relaxed(rule: NewRule, loaded: bool) -> NewRule:
    wants = rule.conditions
    known = Conditions(zone=wants.zone, road=wants.road, speed=wants.speed, sick=wants.sick)
    if loaded:
        known = replace(known, groceries=wants.groceries, beverages=wants.beverages)
    optional = rule.optional or known != wants or bool(rule.times) or rule.when == "caught"
    # An empty car is emptied after each move, but a real one might have had a pin to pay with.
    effects = tuple(e for e in rule.effects if loaded or e.kind not in ("lose", "lose-friends"))
    if rule.when == "turn" and rule.instead and not rule.table:
        # With a roll between its acts, a search sees at once that it is going round in circles.
        rule = replace(rule, table=(TableRow(FACES),))
    when = "turn" if rule.when == "caught" else rule.when
    return replace(
        rule, when=when, conditions=known, optional=optional, times=None, effects=effects
    )


def _lifts(board: Board, rules: Ruleset) -> Iterator[NewRule]:
    """An offer for each place that a card, or another driver, could send the car to."""
    drawn = rules.deck.cards if board.having("knock-knock") else ()
    others = [
        *(effect for square in board.having("custom") for effect in square.site.effects),
        *(effect for rule in rules.new_rules for effect in rule.all_effects),
    ]
    effects = [*(e for card in drawn for e in card.effects), *(e for e in others if e.who != "me")]
    for to in sorted({effect.to for effect in effects if effect.to}):
        lift = (Effect("go-to", to=to),)
        yield NewRule(f"to {to}", "A lift", "turn", optional=True, effects=lift)
