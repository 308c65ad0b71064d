"""New rules, with all that the engine asks about them worked out beforehand for one board."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from humorcity.city.deck import Card, Effect
from humorcity.city.new_rules import Moment, NewRule, Span
from humorcity.city.square import Square
from humorcity.core.events import Badge, Outcome

if TYPE_CHECKING:
    from humorcity.city.board import Board

ACTS: Final = "acts"  # the outcome of the event that tells of a rule taking effect
_NO_LIMIT: Final = 2**60


@lru_cache(maxsize=4096)
def cited(rule: str, name: str, wording: str, badge: Badge | None = None) -> Outcome:
    """Outcomes are told apart by identity, so two games of one rule share theirs."""
    return Outcome(rule, name, wording, badge)


@mypyc_attr(serializable=True)
class Bounds:
    def __init__(self, span: Span | None) -> None:
        self.least: int = 0 if span is None or span.at_least is None else span.at_least
        self.most: int = _NO_LIMIT if span is None or span.at_most is None else span.at_most

    def hold(self, number: int) -> bool:
        return self.least <= number <= self.most


@mypyc_attr(serializable=True)
class RuleInPlay:
    def __init__(self, rule: NewRule, board: Board, place: int) -> None:
        wants = rule.conditions
        self.rule = rule
        self.id = rule.id
        self.title = rule.title
        self.wording = rule.wording
        self.when: Moment = rule.when
        self.place = place  # among the rules of its moment
        self.optional = rule.optional
        self.times = rule.times or 0
        self.ending = rule.ending()
        self.squares = _squares_for(rule, board)
        self.cash, self.friends = Bounds(wants.cash), Bounds(wants.friends)
        self.slowed, self.speed = Bounds(wants.slowed), Bounds(wants.speed)
        self.groceries, self.beverages = wants.groceries, wants.beverages
        self.pursued, self.sick = wants.pursued, wants.sick
        if rule.when in ("turn", "land"):  # these pass over such a driver unless they ask for one
            self.pursued, self.sick = bool(wants.pursued), bool(wants.sick)
        self.card = _as_card(rule, rule.effects)
        self.row_cards = {row: _as_card(rule, row.effects) for row in rule.table}
        told = (
            "{who} uses “{title}”. {text}"
            if rule.optional
            else "“{title}” applies to {who}. {text}"
        )
        self.acts = cited(rule.rule_id, ACTS, told)


def _as_card(rule: NewRule, effects: tuple[Effect, ...]) -> Card | None:
    return Card("", rule.title, "red", effects, of_rule=rule.rule_id) if effects else None


def _squares_for(rule: NewRule, board: Board) -> frozenset[Square] | None:
    """None for anywhere."""
    zone, road = rule.conditions.zone, rule.conditions.road
    if not (rule.square or zone or road):
        return None
    return frozenset(
        square
        for square in board.squares.values()
        if zone in (None, square.zone)
        and road in (None, "street" if square.town else "highway" if square.highway else "entry")
        and (not rule.square or any(rule.names(feature) for feature in square.features))
    )


@mypyc_attr(serializable=True)
class RulesInPlay:
    """Never changes, so games and their copies share it."""

    def __init__(self, rules: tuple[NewRule, ...], board: Board) -> None:
        self.rules = rules
        self.by_id: dict[str, RuleInPlay] = {}
        self.at: dict[Moment, list[RuleInPlay]] = {}
        for rule in rules:
            others = self.at.setdefault(rule.when, [])
            self.by_id[rule.id] = RuleInPlay(rule, board, len(others))
            others.append(self.by_id[rule.id])
        self.read_speed = any(rule.conditions.speed for rule in rules)


@lru_cache(maxsize=32)
def in_play(rules: tuple[NewRule, ...], board: Board) -> RulesInPlay | None:
    return RulesInPlay(rules, board) if rules else None
