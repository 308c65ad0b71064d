"""What is being built: a position, legal or not, and the lines played from it."""

from dataclasses import replace
from typing import NamedTuple

from humorcity.city.sketch import sketch
from humorcity.core.branches import Branches, Moves
from humorcity.core.errors import InvalidInput
from humorcity.files.document import Document
from humorcity.game import Game
from humorcity.scenario import Scenario
from humorcity_widgets.undo import History


class Work(NamedTuple):
    setup: Scenario  # with no moves
    opened: Scenario  # as it was last loaded or typed
    lines: tuple[Moves, ...]
    current: int = 0
    cursor: int | None = None  # None for the end of the line

    @classmethod
    def of(cls, scenario: Scenario) -> "Work":
        """Raises InvalidInput if a move is illegal, or the position can't even be drawn."""
        try:
            _, problems = sketch(scenario.board, scenario.position, scenario.deck)
        except InvalidInput as invalid:
            raise scenario.source.refuse(invalid.problems) from None
        moves = scenario.moves if problems else tuple(scenario.game().moves)
        opened = replace(scenario, moves=moves, source=Document(None))
        return cls(replace(opened, moves=(), expect={}), opened, (moves,))


class Draft:
    def __init__(self, scenario: Scenario) -> None:
        self.history = History(self._snapshot, self._restore)
        self._adopt(Work.of(scenario))

    @property
    def scenario(self) -> Scenario:
        """With the moves up to the cursor. An `expect` lasts only while it is as it was opened."""
        shown = replace(self.setup, moves=self.branches.timeline.moves)
        return self.opened if shown == replace(self.opened, expect={}) else shown

    def edit(self, setup: Scenario) -> None:
        """Every line is played again from the new position."""
        self.history.change_to(self._snapshot()._replace(setup=setup))

    def retype(self, scenario: Scenario) -> None:
        """As `edit`, and then to the end of the scenario's moves, on a new line if need be."""
        typed = Work.of(scenario)
        kept = typed._replace(lines=self.branches.scripts, current=self.branches.current, cursor=0)
        self.history.change_to(kept)
        if not self.problems:
            self.branches.go_through(typed.opened.moves)
        elif not any(kept.lines):
            self._adopt(typed)

    def _snapshot(self) -> Work:
        branches = self.branches
        cursor = branches.timeline.cursor
        at_end = 0 < cursor == len(branches.timeline)
        return Work(
            self.setup, self.opened, branches.scripts, branches.current, None if at_end else cursor
        )

    def _restore(self, work: Work) -> None:
        if work.opened is self.opened:  # undoing an edit doesn't undo the moves played since
            work = self._snapshot()._replace(setup=work.setup)
        self._adopt(work)

    def _adopt(self, work: Work) -> None:
        setup = work.setup
        self.sketch, self.problems = sketch(setup.board, setup.position, setup.deck)
        self.setup, self.opened = setup, work.opened
        # A sketch waits on no prompt, so every line is kept whole for a legal position to come.
        opening = Game(self.sketch) if self.problems else setup.opening()
        self.branches = Branches(opening, work.lines, work.current)
        self.branches.follow(self.branches.current, work.cursor)
