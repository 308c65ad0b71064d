"""What a host reads aloud before a first game. Each rule is told in the rulebook's own words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from humorcity.city.house import USUAL
from humorcity.drawing.shapes import Shape
from humorcity.games.edition import Edition
from humorcity.teaching.changes import changes_of
from humorcity.teaching.city import briefing_pictures as pictures
from humorcity.teaching.rulebook import Clause, rulebook

CLOSING = "That is enough to start. When somebody lands on anything else, we look it up."
_WORDS_A_MINUTE = 150


class Point(NamedTuple):
    title: str
    lines: list[Clause]
    picture: list[Shape]  # within `briefing_pictures.FRAME`


@lru_cache(maxsize=4)
def briefing(edition: Edition) -> tuple[Point, ...]:
    """It leaves out what never comes up in this edition, and ends with all that it changes.

    >>> from humorcity.games.presets import load_preset
    >>> briefing(load_preset("quick").edition)[0].lines[0].text[:21]
    'Collect three friends'
    """
    return tuple(point for point in (*_basics(edition), *_changes(edition)) if point.lines)


def minutes_to_read(points: tuple[Point, ...]) -> int:
    words = sum(len(line.text.split()) for point in points for line in point.lines)
    return max(1, round(words / _WORDS_A_MINUTE))


def setting_up(edition: Edition) -> list[str]:
    """What is done before the first roll, in order."""
    rules = rulebook(edition).rules
    line_up, *rest = (clause.text for clause in rules["table.start"].clauses)
    steps = [line_up, "Sit clockwise in that order.", *rest]
    if edition.deck.cards:
        steps.append("Shuffle the Knock-Knock cards, and leave them face down.")
    if edition.board.traps:
        steps.append(rules["table.starter-exempt"].clauses[0].text)
    return steps


def _basics(edition: Edition) -> Iterator[Point]:
    rules, board = rulebook(edition).rules, edition.board

    def in_brief(*ids: str) -> list[Clause]:
        return [line for rule in ids if (line := rules[rule].aid)]

    def in_full(*ids: str) -> list[Clause]:
        """For a rule whose line on the aid is too terse to say aloud."""
        return [rules[rule].clauses[0] for rule in ids if rules[rule].in_play]

    yield Point("The race", in_brief("table.goal"), pictures.race(edition.house))
    yield Point("Your Shotgun", in_brief("table.shotgun"), pictures.shotgun())
    turning = in_brief("move.forty") if board.having("forty") else []
    driving = [*in_brief("move.dice"), *in_full("move.lane"), *turning]
    yield Point("Roll and drive", driving, pictures.driving())
    if rules["joke.ask"].in_play:
        joking = [*in_brief("turn.plain"), *in_full("joke.ask"), *in_brief("joke.hit")]
        yield Point("Jokes keep your turn", joking, pictures.joke())
    else:
        yield Point("Empty squares", in_brief("turn.plain"), pictures.empty_square())
    friends = ["friend.pick-up"] if edition.house.friends_needed else []
    stopping = [*in_brief("stop.offer"), *in_full(*friends, "stop.decline")]
    yield Point("Stops and friends", stopping, pictures.stopping())
    yield Point("Cash and shopping", in_full("atm.withdraw", "store.buy"), pictures.shops(edition))
    if board.traps:
        police = [*in_full("trap.speeding"), *in_brief("chase.no-stops", "chase.catch")]
        lines = [*police, *in_full("fine.speeding")]
        yield Point("The police", lines, pictures.police(board.traps[0].site))


def _changes(edition: Edition) -> Iterator[Point]:
    changed = [
        Clause(f"{change.what} {change.now}", change.basis)
        for change in changes_of(edition)
        if change.section in ("Rulings", "House rules")
        if "table.goal" not in change.rules  # the first point has said it
    ]
    has_own_cash = edition.house.starting_cash != USUAL.starting_cash
    yield Point("At this table", changed, pictures.house_rules(with_cash=has_own_cash))
    for rule in edition.new_rules:
        said = [Clause(rule.sentence, "edition")]
        yield Point(f"A new rule: {rule.title}", said, pictures.new_rule(rule, edition))
