"""What is being built: a position, legal or not, and the lines played from it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar, cast

from humorcity.core.branches import Branches, Moves
from humorcity.core.errors import InvalidInput
from humorcity.core.machine import Machine
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.files.document import Document
from humorcity.games import AnyScenario, spec_of
from humorcity.games.base import BaseGame, state_of
from humorcity.games.session import Session
from humorcity_widgets.ui.undo import History

S = TypeVar("S", bound=Machine)
SC = TypeVar("SC", bound=AnyScenario)


class DraftState(NamedTuple, Generic[SC]):
    setup: SC  # with no moves
    opened: SC  # as it was last loaded or typed
    lines: tuple[Moves, ...]
    current: int = 0
    cursor: int | None = None  # None for the end of the line

    @classmethod
    def of(cls, scenario: SC) -> "DraftState[SC]":
        """Raises InvalidInput if a move is illegal, or the position can't even be drawn."""
        try:
            _, problems = spec_of(scenario).sketch(scenario)
        except InvalidInput as invalid:
            raise scenario.source.refuse(invalid.problems) from None
        moves = scenario.moves if problems else tuple(scenario.game().moves)
        opened = replace(scenario, moves=moves, source=Document(None))
        return cls(replace(opened, moves=(), expect={}), opened, (moves,))


class ScenarioDraft(Session[Any], Generic[SC, S]):
    """Its timeline is that of the current line, where every move can be undone by itself."""

    def __init__(self, scenario: SC) -> None:
        self.just_played: object = None
        self.history = History(self._snapshot, self._restore)
        self._build(DraftState.of(scenario))
        super().__init__(self.branches.timeline)

    @property
    def scenario(self) -> SC:
        """With the moves up to the cursor. An `expect` lasts only while it is as it was opened."""
        shown = replace(self.setup, moves=self.branches.timeline.moves)
        return self.opened if shown == replace(self.opened, expect={}) else shown

    def edit(self, setup: SC) -> None:
        """Every line is played again from the new position."""
        self.history.change_to(self._snapshot()._replace(setup=setup))

    def retype(self, scenario: SC) -> None:
        """As `edit`, and then to the end of the scenario's moves, on a new line if need be."""
        typed = DraftState.of(scenario)
        kept = typed._replace(lines=self.branches.scripts, current=self.branches.current, cursor=0)
        self.history.change_to(kept)
        if not self.problems:
            self.branches.go_through(typed.opened.moves)
            self.changed()
        elif not any(kept.lines):
            self._adopt(typed)

    def follow(self, line: int) -> None:
        self.branches.follow(line)
        self.changed()

    def drop_line(self) -> None:
        self.branches.drop()
        self.changed()

    def stops(self) -> Sequence[int]:
        return range(len(self.timeline) + 1)

    def changed(self) -> None:
        self.timeline = self.branches.timeline
        super().changed()

    def _play(self, *moves: Move) -> None:
        self.branches.play(*moves)
        self.just_played = self.branches.timeline.game

    def _snapshot(self) -> DraftState[SC]:
        branches = self.branches
        cursor = branches.timeline.cursor
        at_end = 0 < cursor == len(branches.timeline)
        return DraftState(
            self.setup, self.opened, branches.scripts, branches.current, None if at_end else cursor
        )

    def _restore(self, work: DraftState[SC]) -> None:
        if work.opened is self.opened:  # undoing an edit doesn't undo the moves played since
            work = self._snapshot()._replace(setup=work.setup)
        self._adopt(work)

    def _adopt(self, work: DraftState[SC]) -> None:
        self._build(work)
        self.changed()

    def _build(self, work: DraftState[SC]) -> None:
        setup = work.setup
        game, self.problems = spec_of(setup).sketch(setup)
        drawn = cast(BaseGame[S], game)
        self.sketch: S = state_of(drawn)
        self.drawn = Timeline(drawn)  # for a board to follow while the position is being set up
        self.setup, self.opened = setup, work.opened
        # A sketch waits on no prompt, so every line is kept whole for a legal position to come.
        opening = drawn if self.problems else setup.opening()
        self.branches: Branches[Any] = Branches(opening, work.lines, work.current)
        self.branches.follow(self.branches.current, work.cursor)
