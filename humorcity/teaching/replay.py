"""Moves that were written under one set of rules, played under another.

Playing them as written says which prompt each one answers, and what each die brought. Under other
rules a move whose prompt isn't asked is skipped, a new prompt gets a neutral answer, and a die
takes the nearest face with the same result. A new rule that is offered is passed on.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, Generic, TypeVar

from humorcity.city.new_rules import PASS
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.core.events import Event, Outcome
from humorcity.core.prompts import Move, Prompt
from humorcity.files.composer import keyword
from humorcity.games.city import Scenario
from humorcity.games.joyride import RaceScenario
from humorcity.teaching.conditions import (
    NoLongerHolds,
    changed_rules,
    plays_otherwise,
    with_rules_of,
)
from humorcity.teaching.rulebook import is_new
from humorcity.teaching.tasks import G, Teachable, after

S = TypeVar("S", Scenario, RaceScenario)

# Choices that a ruling or a new rule adds, each with the answer that changes least.
_ADDED_CHOICES = {"stop-short": "drive-on", "drop": "", "use-rule": PASS}
_ROUTINE = ("table.shotgun", "turn.plain", "turn.towed", "joke.", "race.turn")
_PLACE = ("at", "heading", "place")
_BLANK = re.compile(r"\{[^{}]*\}")


@dataclass
class Replay(Generic[G]):
    """Two games in step: `was` by the rules that the moves were written for, and `now`."""

    was: G
    now: G
    moves: list[Move] = field(default_factory=list)  # as played in `now`
    unasked: set[str] = field(default_factory=set)  # the prompts of moves that were skipped
    answered: set[str] = field(default_factory=set)  # the prompts of those that were not
    other_faces: set[str] = field(default_factory=set)  # the dice, as written, that were changed

    def on(self, moves: Iterable[Move], *, same_dice: bool = False) -> "Replay[G]":
        """A replay that goes on from this one, whose `moves` are only the new ones."""
        replay = Replay(self.was.copy(), self.now.copy())
        replay.unasked, replay.other_faces = {*self.unasked}, {*self.other_faces}
        try:
            for move in moves:
                replay._play(move, same_dice)
        except IllegalMove as illegal:
            raise NoLongerHolds(f"Its moves can't be played. {illegal}") from None
        return replay

    @property
    def same_places(self) -> bool:
        return _places(self.was) == _places(self.now)

    def require_same_story(self) -> None:
        """Apart from the routine of turns and jokes."""
        was, now = (_telling(game.events) for game in (self.was, self.now))
        alike = _in_common(_outcomes(was), _outcomes(now))
        if now[alike:]:
            raise NoLongerHolds(f"It turns out otherwise: “{now[alike].text}”")
        if was[alike:]:
            raise NoLongerHolds(f"This no longer happens: “{was[alike].text}”")
        if not self.same_places:
            raise NoLongerHolds("The cars end up elsewhere.")

    def require_true(self, words: str) -> None:
        """Words mustn't name a number or a prompt that has gone. Their blanks don't count."""
        words = _BLANK.sub("", words)
        was, now = (_numbers(" ".join(e.text for e in it.events)) for it in (self.was, self.now))
        if gone := sorted(_numbers(words) & (self.other_faces | (was - now))):
            raise NoLongerHolds(f"It says {gone[0]}, and that number is now another.")
        self.require_asked(words)

    def require_asked(self, words: str) -> None:
        if gone := sorted(asks for asks in self.unasked - self.answered if asks in words.lower()):
            raise NoLongerHolds(f"It tells of a {gone[0]} that no longer comes up.")

    def _play(self, move: Move, same_dice: bool) -> None:
        written = self.was.prompt
        if not isinstance(move, dict):
            self._get_past_a_new_joke()
        asked, in_step = self.now.prompt, same_prompt(written, self.now.prompt)
        told = self.was.apply(move)
        if isinstance(move, dict) or (asked and in_step and not _struck_out(move, written, asked)):
            if asked and asked.weights and isinstance(move, int) and not same_dice:
                move = self._face_like(move, told, asked)
            self._answer(move)
            self.answered.add(asked.asks if asked else "")
        elif written:
            self.unasked.add(written.asks)

    def _answer(self, move: Move) -> None:
        self.moves += _with_added_choices(self.now, move, self.was)

    def _get_past_a_new_joke(self) -> None:
        if (asked := self.now.prompt) and asked.asks == "joke" and not self._in_step(self.now):
            ways = (way for way in ("exact", "wrong") if self._in_step(after(self.now, [way])))
            if way := next(ways, None):
                self._answer(way)

    def _in_step(self, game: G) -> bool:
        return same_prompt(self.was.prompt, game.prompt)

    def _face_like(self, roll: int, told: Sequence[Event], asked: Prompt) -> Move:
        wanted, before = _outcomes(_telling(told)), len(self.now.events)

        def likeness(face: Move) -> tuple[int, bool]:
            _with_added_choices(game := self.now.copy(), face, self.was)
            got = _outcomes(_telling(game.events[before:]))
            return _in_common(wanted, got), got == wanted and self._in_step(game)

        if roll in asked.options and likeness(roll)[0] == len(wanted) and asked.asks == "move":
            return roll  # another would take the car elsewhere
        face = max(sorted(asked.options, key=lambda it: abs(int(it) - roll)), key=likeness)
        if face != roll:
            self.other_faces.add(str(roll))
        return face


def placed_under(scenario: S, edition: Any, own: Collection[str] | None = None) -> S:
    """The same position by the edition's rules, with its moves unchanged and unchecked.

    Its board, cards and cash stand, and so do its `own` rules, as they are what it is about.
    Unless those are named, they are all that it changes or its file sets.
    """
    own = _own_rules(scenario) if own is None else own
    edition = with_rules_of(edition, scenario.edition, own)
    if isinstance(scenario, RaceScenario):
        return scenario.with_edition(edition, track=scenario.track)
    position = scenario.position
    if edition.house.starting_cash != scenario.house.starting_cash and not position.new_game:
        seats = enumerate(position.players)
        players = (replace(it, cash=position.cash_of(seat, scenario.house)) for seat, it in seats)
        position = replace(position, players=tuple(players))
    parts = {name: getattr(scenario.edition, name) for name in ("plan", "features", "deck")}
    return replace(scenario, position=position).with_edition(edition, **parts)


def same_rules(one: S, other: S) -> bool:
    return not plays_otherwise(one.edition, other.edition)


def replay_of(written: S, changed: S) -> Replay[Any]:
    """The moves of `written`, played from the position of `changed`."""
    try:
        start: Replay[Any] = Replay(written.opening(), changed.opening())
    except InvalidInput as invalid:
        raise NoLongerHolds(f"Its position can't arise. {invalid.problems[0].reason}") from None
    passes = _added_choices(start.now, start.was)
    replay = start.on(written.moves)
    replay.moves[:0] = passes
    return replay


def replayed(scenario: S, edition: Any, own: Collection[str] | None = None) -> S:
    """As near as the edition's rules allow. Raises NoLongerHolds if they forbid its position."""
    if same_rules(scenario, changed := placed_under(scenario, edition, own)):
        return changed
    return replace(changed, moves=tuple(replay_of(scenario, changed).moves), expect={})


def is_routine(event: Event) -> bool:
    passed = event.outcome == "passed" and is_new(event.rule)
    return passed or event.rule.startswith(_ROUTINE)


def same_prompt(one: Prompt | None, other: Prompt | None) -> bool:
    return (one and (one.who, one.asks)) == (other and (other.who, other.asks))


def _own_rules(scenario: Scenario | RaceScenario) -> set[str]:
    named = (scenario.source.get(key) for key in ("rulings", "house-rules"))
    keys = (keyword(key) for it in named if isinstance(it, dict) for key in it)
    return {*changed_rules(scenario.edition), *keys}


def _with_added_choices(game: G, move: Move, written: G) -> list[Move]:
    """Plays the move, and answers what the written game wasn't asked in the middle of it."""
    game.apply(move)
    return [move, *_added_choices(game, written)]


def _added_choices(game: G, written: G) -> list[Move]:
    moves: list[Move] = []
    while (asked := game.prompt) and asked.asks in _ADDED_CHOICES:
        if same_prompt(asked, written.prompt):
            break
        tokens = written.report().get("tokens")
        alike = (it for it in asked.options if after(game, [it]).report().get("tokens") == tokens)
        moves.append(_ADDED_CHOICES[asked.asks] or next(alike, asked.options[0]))
        game.apply(moves[-1])
    return moves


def _struck_out(move: Move, written: Prompt | None, asked: Prompt) -> bool:
    return bool(written and move in written.options and move not in asked.options)


def _telling(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not is_routine(event)]


def _outcomes(events: Iterable[Event]) -> list[Outcome]:
    return [event.kind for event in events]


def _in_common(one: Sequence[Outcome], other: Sequence[Outcome]) -> int:
    """How many they begin with alike."""
    return len(list(takewhile(lambda pair: pair[0] is pair[1], zip(one, other, strict=False))))


def _places(game: Teachable) -> list[list[object]]:
    return [[player.get(key) for key in _PLACE] for player in game.report()["players"].values()]


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in re.findall(r"\d+(?:,\d{3})*", text)}
