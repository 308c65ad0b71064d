"""What is being built: a position, legal or not, and the lines played from it."""

from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar, cast

from humorcity.core.branches import Branches, Moves
from humorcity.core.errors import InvalidInput
from humorcity.files.document import Document
from humorcity.games import AnyScenario, spec_of
from humorcity.games.base import BaseGame, state_of
from humorcity_widgets.desk import S
from humorcity_widgets.undo import History

SC = TypeVar("SC", bound=AnyScenario)


class Work(NamedTuple, Generic[SC]):
    setup: SC  # with no moves
    opened: SC  # as it was last loaded or typed
    lines: tuple[Moves, ...]
    current: int = 0
    cursor: int | None = None  # None for the end of the line

    @classmethod
    def of(cls, scenario: SC) -> "Work[SC]":
        """Raises InvalidInput if a move is illegal, or the position can't even be drawn."""
        try:
            _, problems = spec_of(scenario).sketch(scenario)
        except InvalidInput as invalid:
            raise scenario.source.refuse(invalid.problems) from None
        moves = scenario.moves if problems else tuple(scenario.game().moves)
        opened = replace(scenario, moves=moves, source=Document(None))
        return cls(replace(opened, moves=(), expect={}), opened, (moves,))


class Draft(Generic[SC, S]):
    def __init__(self, scenario: SC) -> None:
        self.history = History(self._snapshot, self._restore)
        self._adopt(Work.of(scenario))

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
        typed = Work.of(scenario)
        kept = typed._replace(lines=self.branches.scripts, current=self.branches.current, cursor=0)
        self.history.change_to(kept)
        if not self.problems:
            self.branches.go_through(typed.opened.moves)
        elif not any(kept.lines):
            self._adopt(typed)

    def _snapshot(self) -> Work[SC]:
        branches = self.branches
        cursor = branches.timeline.cursor
        at_end = 0 < cursor == len(branches.timeline)
        return Work(
            self.setup, self.opened, branches.scripts, branches.current, None if at_end else cursor
        )

    def _restore(self, work: Work[SC]) -> None:
        if work.opened is self.opened:  # undoing an edit doesn't undo the moves played since
            work = self._snapshot()._replace(setup=work.setup)
        self._adopt(work)

    def _adopt(self, work: Work[SC]) -> None:
        setup = work.setup
        game, self.problems = spec_of(setup).sketch(setup)
        drawn = cast(BaseGame[S], game)
        self.sketch: S = state_of(drawn)
        self.setup, self.opened = setup, work.opened
        # A sketch waits on no prompt, so every line is kept whole for a legal position to come.
        opening = drawn if self.problems else setup.opening()
        self.branches: Branches[Any] = Branches(opening, work.lines, work.current)
        self.branches.follow(self.branches.current, work.cursor)
