"""The board open in the editor, with the house rules and scenario that it arrived with."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import Plan
from humorcity.city.position import Player, Position
from humorcity.city.setup import setup_problems
from humorcity.core.errors import InvalidInput
from humorcity.files.city import boards
from humorcity.files.city.house import house_data, read_house
from humorcity.games.city import CITY, Scenario
from humorcity.games.edition import Edition
from humorcity.games.plans import plan_and_house, plan_from_text, plan_to_yaml
from humorcity_widgets.storage.work import Content

_NAMES = ("Ann", "Bo", "Cy", "Di")


class _Notes(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1
    house_rules: dict[str, object]
    came_with: str


class EditedBoard(NamedTuple):
    plan: Plan
    house: HouseRules = USUAL
    came_with: str = ""  # the text of the scenario whose board it was

    @classmethod
    def read(cls, text: str, name: str | None) -> "EditedBoard":
        """From a board, a scenario, or a download from My work."""
        if (content := Content.from_file(text)).notes:
            drawing, whole = cls.from_stored(content, name)
            if whole:
                return drawing
        plan, house = plan_and_house(text, name)
        return cls(plan, house, text if _scenario_in(text) else "")

    @classmethod
    def from_stored(cls, content: Content, name: str | None = None) -> tuple["EditedBoard", bool]:
        """From My work. Also returns whether its house rules and scenario could be read."""
        plan = plan_from_text(content.text, name)
        try:
            notes = _Notes.model_validate_json(content.notes)
            return cls(plan, read_house(notes.house_rules), notes.came_with), True
        except ValueError:
            return cls(plan), not content.notes

    def content(self) -> Content:
        notes = _Notes(house_rules=house_data(self.house), came_with=self.came_with)
        bare = self == EditedBoard(self.plan)
        return Content(plan_to_yaml(self.plan), "" if bare else notes.model_dump_json())

    def same_as_stored(self, content: Content) -> bool:
        """Whether plan and house rules are equal. The scenario is ignored."""
        return EditedBoard.from_stored(content)[0][:2] == self[:2]

    @property
    def unplayable(self) -> Scenario:
        """For a link while the board is invalid, which the page it reaches will refuse."""
        position = Position(tuple(map(Player, _NAMES[:2])))
        return Scenario(self.plan.name, Edition(plan=self.plan, house=self.house), position)

    @property
    def scenario(self) -> Scenario:
        """The position that the board came with, if it still stands; or a new game; or two cars.

        Raises InvalidInput if the board is invalid.
        """
        board, old = boards.build(self.plan), _scenario_in(self.came_with)
        if old and (old.board.plan, old.house) == (self.plan, self.house):
            return old
        edition = replace(
            old.edition if old else Edition(), plan=self.plan, features=(), house=self.house
        )
        # Any board has room for the last of these: the two lanes of one square.
        square = min(board.squares.values(), key=lambda s: (s.kind == "finish", bool(s.features)))
        line_ups = [tuple(map(Player, _NAMES[:cars])) for cars in (4, 3, 2)]
        line_ups.append(tuple(Player(n, square.cell, square.headings()[0]) for n in _NAMES[:2]))
        tries = [old.position if old else Position(()), *map(Position, line_ups)]
        position = next((p for p in tries if not setup_problems(board, p, edition)), tries[-1])
        return Scenario(self.plan.name, edition, position)


@lru_cache(maxsize=4)
def _scenario_in(text: str) -> Scenario | None:
    try:
        return CITY.playable(text)
    except InvalidInput:
        return None
