"""A game in progress, with no widget in it. Whoever draws it only reads it."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Generic

from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Move, Prompt
from humorcity.core.timeline import Timeline
from humorcity.files.limits import MAX_MOVES
from humorcity.games.base import state_of
from humorcity.games.luck import new_random
from humorcity.games.spec import G


class Session(Generic[G]):
    """People submit moves, `step` plays for bots, and chance answers the `dealt_prompts`.

    >>> from humorcity import Game
    >>> session = Session(Timeline(Game.new(["Ann", "Bo"])))
    >>> asked = session.revision
    >>> session.submit(asked, 2), session.submit(asked, 2), session.timeline.moves
    (True, False, (2,))
    """

    def __init__(
        self, timeline: Timeline[G], rng: Random | None = None, dealt_prompts: Collection[str] = ()
    ) -> None:
        self.rng, self.dealt_prompts = rng or new_random(), dealt_prompts
        self.revision = 0  # goes up with every change
        self.open(timeline)

    @property
    def game(self) -> G:
        """Not to be changed: it is the timeline's own."""
        return self.timeline.game

    @property
    def state(self) -> Any:
        return state_of(self.game)

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt

    @property
    def is_bots_turn(self) -> bool:
        return self.prompt is not None and not self.at_limit and self.is_for_a_bot(self.prompt)

    @property
    def at_limit(self) -> bool:
        """Whether one more move would make a game too long to be read back from its file."""
        return self.timeline.cursor >= MAX_MOVES

    def open(self, timeline: Timeline[G]) -> None:
        """Play this instead, from its cursor."""
        self.timeline = timeline
        # The cursor before each thing that a person did.
        self._decisions = [
            n for n, made in enumerate(timeline.history()) if self.by_a_person(*made)
        ]
        self.changed()

    def submit(self, revision: int, *moves: Move) -> bool:
        """Play what a person has decided, unless the game has moved on since they were asked."""
        if revision != self.revision or not moves:
            return False
        cursor = self.timeline.cursor
        if cursor + len(moves) > MAX_MOVES:
            raise IllegalMove(f"A game can't be longer than {MAX_MOVES:,} moves.")
        self._play(*moves)
        self._decisions.append(cursor)
        self.changed()
        return True

    def step(self) -> None:
        """Play one move for the bot that is being waited for."""
        if self.is_bots_turn and (move := self.choose_bot_move()) is not None:
            self._play(move)
            self.changed()

    def stops(self) -> Sequence[int]:
        """The places in the timeline that Undo and Redo stop at."""
        return [*self._decisions, len(self.timeline)]

    @property
    def can_undo(self) -> bool:
        return self.stops()[0] < self.timeline.cursor

    @property
    def can_redo(self) -> bool:
        return self.timeline.cursor < len(self.timeline)

    def undo(self) -> None:
        """To just before the last thing that a person did, whatever has been played since."""
        if self.can_undo:
            self.seek(max(stop for stop in self.stops() if stop < self.timeline.cursor))

    def redo(self) -> None:
        if self.can_redo:
            self.seek(min(stop for stop in self.stops() if stop > self.timeline.cursor))

    def reset(self) -> None:
        self.seek(self.stops()[0])

    def seek(self, cursor: int) -> None:
        self.timeline.seek(cursor)
        self.changed()

    def changed(self) -> None:
        """Call this after any change. It deals what is due, and raises the revision."""
        self.deal()
        self.revision += 1

    def deal(self) -> None:
        """Answer the `dealt_prompts` at random. After an undo, repeat the earlier answer."""
        while (prompt := self.prompt) and prompt.asks in self.dealt_prompts and not self.at_limit:
            if self.can_redo:
                self.timeline.seek(self.timeline.cursor + 1)
            else:
                self._play(self.rng.choices(prompt.options, prompt.weights)[0])

    def is_for_a_bot(self, prompt: Prompt) -> bool:
        return False

    def choose_bot_move(self) -> Move | None:
        return None

    def by_a_person(self, prompt: Prompt | None, move: Move) -> bool:
        return prompt is None or not (
            prompt.asks in self.dealt_prompts or self.is_for_a_bot(prompt)
        )

    def _play(self, *moves: Move) -> None:
        decided = bisect_left(self._decisions, self.timeline.cursor)
        self.timeline.play(*moves)
        del self._decisions[decided:]


def timeline_of(scenario: Any) -> Timeline[Any]:
    """At the end of the scenario's moves."""
    try:
        return Timeline(scenario.opening(), scenario.moves)
    except IllegalMove:
        scenario.game()  # refuses the move with its place in the file
        raise
