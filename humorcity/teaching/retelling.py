"""An example played again under one table's rulings and house rules, and told in words."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from humorcity.city.house import USUAL
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.files.writing import line_of
from humorcity.games import AnyGame, AnyScenario
from humorcity.teaching.examples import AnyExample, Example, S
from humorcity.teaching.rulebook import rulebook

_MOST_TOLD = 8
_GOES_WITHOUT_SAYING = ("table.shotgun", "turn.plain", "turn.towed", "joke.", "race.turn")


def at_table(example: Example[S], table: S) -> Example[S] | None:
    """None if it can no longer show its rule. Its caption is blank if it may no longer be true."""
    usual = example.scenario
    if (changed := replayed(usual, table)) is None:
        return None
    if changed is usual:
        return example
    was, now = usual.game(), changed.game()
    if example.rule not in {event.rule for event in now.events}:
        return None
    still_true = (
        changed.moves == usual.moves
        and (_outcomes(now.events), now.players) == (_outcomes(was.events), was.players)
        and rulebook(table.edition).rules[example.rule].basis != "house-rule"
        and _numbers_in(was.events).isdisjoint(_numbers(example.caption) - _numbers_in(now.events))
    )
    return Example(changed, example.caption if still_true else "")


def replayed(usual: S, table: S) -> S | None:
    """The scenario under the table's rules, or None if they forbid its position or a call in it."""
    if (changed := _under_the_rules_of(table, usual)) == usual:
        return usual
    try:
        return replace(changed, moves=_moves_to_match(usual, changed))
    except (InvalidInput, IllegalMove):
        return None


def _under_the_rules_of(table: S, scenario: S) -> S:
    """The scenario's own rulings and cash stand, as they are what it is about."""
    changes: dict[str, Any] = {
        "rulings": replace(table.edition.rulings, **line_of(scenario.edition.rulings))
    }
    if house := table.house:
        changes["house"] = (
            house if scenario.position.new_game else house.with_cash(USUAL.starting_cash)
        )
    return scenario.with_edition(**changes)


def _moves_to_match(usual: AnyScenario, changed: AnyScenario) -> tuple[Move, ...]:
    """Each roll becomes the nearest with the same result, for as long as the prompts agree."""
    one, other, moves = usual.opening(), changed.opening(), []
    for move in usual.moves:
        was, now = one.prompt, other.prompt
        if not (was and now and (was.who, was.asks) == (now.who, now.asks)):
            break
        if move in was.options and move not in now.options:
            break
        told = one.apply(move)
        moves.append(_like(move, told, other) if now.weights else move)
        other.apply(moves[-1])
    return tuple(moves)


def _like(roll: Move, told: Iterable[Event], game: AnyGame) -> Move:
    assert game.prompt is not None
    if not isinstance(roll, int):
        return roll
    faces = sorted(game.prompt.options, key=lambda face: abs(int(face) - roll))
    return next((f for f in faces if _outcomes(game.copy().apply(f)) == _outcomes(told)), roll)


def _outcomes(events: Iterable[Event]) -> list[object]:
    return [event.kind for event in events]


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def _numbers_in(events: Iterable[Event]) -> set[str]:
    return _numbers(" ".join(event.text for event in events))


def story(example: AnyExample) -> str:
    """What the engine says happened, without the routine."""
    events, rule = example.scenario.game().events, example.rule
    told = [e for e in events if e.rule == rule or not e.rule.startswith(_GOES_WITHOUT_SAYING)]
    return " ".join(event.text for event in told[-_MOST_TOLD:])


def upshot(example: AnyExample) -> str:
    """The last that the engine says by the example's own rule."""
    events = example.scenario.game().events
    return " ".join(list(dict.fromkeys(e.text for e in events if e.rule == example.rule))[-2:])
