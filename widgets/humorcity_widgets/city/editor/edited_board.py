"""The edition whose board is open in the editor, with the scenario that it arrived in."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from humorcity.city.house import USUAL
from humorcity.city.plan import Plan
from humorcity.city.position import Player, Position
from humorcity.city.setup import setup_problems
from humorcity.core.errors import InvalidInput
from humorcity.core.seating import NAMES
from humorcity.files import links
from humorcity.files.city.house import house_data, read_house
from humorcity.files.city.pictures import base64_lines
from humorcity.files.document import Document, only_document
from humorcity.files.mappings import document_of, updated
from humorcity.games.city import CITY, Scenario
from humorcity.games.edition import Edition, our_edition
from humorcity.games.edition_files import keys_of, name_of, read_edition
from humorcity.games.plans import edition_to_draw, plan_to_yaml, scenario_with_picture, with_plan
from humorcity_widgets.storage.work import Content


class _Notes(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1
    house_rules: dict[str, object]
    came_with: str
    edition: dict[str, object] | None = None  # its other keys. If None, they are the scenario's

    def rules(self) -> Edition:
        if self.edition is not None:
            edition = read_edition(document_of(self.edition), None)
        else:
            edition = old.edition if (old := _scenario_in(self.came_with)) else our_edition()
        return replace(edition, house=read_house(self.house_rules))


class EditedBoard(NamedTuple):
    edition: Edition  # all of its features are in its plan, which may be invalid
    came_with: str = ""  # the text of the scenario whose board it was

    @classmethod
    def read(cls, text: str, name: str | None, rules: Edition) -> "EditedBoard":
        """From a scenario, an edition, a download from My work, or a board to play by `rules`."""
        if (content := Content.from_file(text)).notes:
            drawing, whole = cls.from_stored(content, name)
            if whole or name == links.SOURCE:  # which holds no picture
                return drawing
        edition = edition_to_draw(_with_image(only_document(text, name, "board"), ""), rules)
        scenario = _scenario_in(text)
        return cls(edition, scenario.to_yaml() if scenario else "")

    @classmethod
    def from_stored(cls, content: Content, name: str | None = None) -> tuple["EditedBoard", bool]:
        """From My work. Also returns whether its rules, scenario and picture could be read."""
        board = _with_image(only_document(content.text, name, "board"), content.picture)
        edition = edition_to_draw(board, our_edition())
        has_all = edition.plan.picture is not None or "\npicture:\n" not in content.text
        try:
            notes = _Notes.model_validate_json(content.notes)
            return cls(with_plan(notes.rules(), edition.plan), notes.came_with), has_all
        except ValueError:
            return cls(edition), has_all and not content.notes

    @property
    def plan(self) -> Plan:
        return self.edition.plan

    def with_plan(self, plan: Plan) -> "EditedBoard":
        return self._replace(edition=with_plan(self.edition, plan))

    def retyped(self, text: str) -> "EditedBoard":
        """From the text of its `content`, changed."""
        image = self.plan.picture.image.base64 if self.plan.picture else ""
        board = _with_image(only_document(text, None, "board"), image)
        return self._replace(edition=edition_to_draw(board, self.edition))

    def plays_as(self, other: Edition) -> bool:
        """Whether the two differ in nothing that a link holds but their boards."""
        return _rules_of(self.edition) == _rules_of(other)

    def content(self, *, with_notes: bool = False) -> Content:
        """Unless they are asked for, it has notes only if they would say something."""
        picture, notes = self.plan.picture, ""
        if with_notes or self.came_with or not self.plays_as(our_edition()):
            notes = _notes(_rules_of(self.edition), self.came_with)
        text = plan_to_yaml(self.plan, with_image=False)
        return Content(text, notes, picture.image.base64 if picture else "")

    def same_as_stored(self, content: Content) -> bool:
        """As far as a link can tell. The scenario is ignored."""
        stored = EditedBoard.from_stored(content)[0].edition
        return stored.as_in_a_link() == self.edition.as_in_a_link()

    def as_file(self) -> str:
        """A board file, or a scenario if there are rules to keep, as every page opens one."""
        if self.plays_as(our_edition()):
            return plan_to_yaml(self.plan)
        return scenario_with_picture(self.onward)

    @property
    def onward(self) -> Scenario:
        """For a link or a file. If the board is invalid, the page that it reaches says why."""
        with suppress(InvalidInput):
            return self.scenario
        return Scenario(self.plan.name, self.edition, Position(tuple(map(Player, self._names))))

    @property
    def _names(self) -> tuple[str, ...]:
        old = _scenario_in(self.came_with)
        return tuple(old.position.names if old else NAMES[:4])

    @property
    def scenario(self) -> Scenario:
        """The position that the board came with, if it still stands, or else a new game.

        That is for the same players, or as many of them as there is room for.
        Raises InvalidInput if the board is invalid.
        """
        edition, board, old = self.edition, self.edition.board, _scenario_in(self.came_with)
        if old and old.board.plan == self.plan.with_picture(None) and self.plays_as(old.edition):
            return old.with_edition(old.edition.with_extras_of(edition))
        # Any board has room for the last of these: the two lanes of one square.
        square = min(board.squares.values(), key=lambda s: (s.kind == "finish", bool(s.features)))
        names = self._names
        line_ups = [tuple(map(Player, names[:cars])) for cars in range(len(names), 1, -1)]
        line_ups.append(tuple(Player(n, square.cell, square.headings()[0]) for n in names[:2]))
        tries = [old.position if old else Position(()), *map(Position, line_ups)]
        position = next((p for p in tries if not setup_problems(board, p, edition)), tries[-1])
        return Scenario(self.plan.name, edition, position)


def _rules_of(edition: Edition) -> Edition:
    return with_plan(edition, our_edition().plan).as_in_a_link()


@lru_cache(maxsize=4)
def _notes(rules: Edition, came_with: str) -> str:
    others = name_of(rules) | keys_of(replace(rules, house=USUAL))
    notes = _Notes(house_rules=house_data(rules.house), came_with=came_with, edition=others)
    return notes.model_dump_json()


def _with_image(board: Document, base64: str) -> Document:
    """My work keeps a picture's image apart from the text. With no image, the picture goes."""
    picture = Document(board.get("picture"))
    if not isinstance(picture.data, dict) or picture.has("file") or picture.has("base64"):
        return board
    whole = {**picture.data, "base64": base64_lines(base64)} if base64 else None
    return replace(board, data=updated(board.data, {"picture": whole}))


@lru_cache(maxsize=4)
def _scenario_in(text: str) -> Scenario | None:
    try:
        return CITY.playable(text)
    except InvalidInput:
        return None
