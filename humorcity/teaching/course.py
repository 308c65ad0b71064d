"""A course of any game: its list of lessons, and each lesson's steps, read from its data."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.bundled import DATA
from humorcity.files.document import Document, only_document
from humorcity.files.schema import Format, Schema, validate
from humorcity.files.text import read_text
from humorcity.teaching.examples import S
from humorcity.teaching.rulebook import read_data
from humorcity.teaching.step_files import names_in
from humorcity.teaching.tasks import G, Step


@dataclass(frozen=True)
class Listing:
    number: int
    name: str  # of its file and its notebook
    title: str
    summary: str
    minutes: int
    page: str
    key: str  # of its progress in the browser


@dataclass(frozen=True)
class LessonData(Generic[G, S]):
    listing: Listing
    steps: tuple[Step[G], ...]
    cast: tuple[str, ...]  # the players, in order of appearance
    experiment: str  # what to try in the builder that ends it
    last_played: S  # what that builder opens with


class LessonSchema(Schema):
    format: Format = 1
    steps: tuple[Any, ...]
    experiment: str

    def shared(self) -> dict[str, Any]:
        """What each step's scenario has unless it says otherwise."""
        raise NotImplementedError


class Course(Generic[G, S]):
    """`prefix` comes before its files in data/, and its notebooks are in the folder `pages`."""

    def __init__(
        self,
        prefix: str,
        pages: str,
        schema: type[LessonSchema],
        scenario: type[S],
        step_of: Callable[[Any, S], Step[G]],
    ) -> None:
        self.folder = DATA / f"{prefix}lessons"
        self._prefix, self._pages, self._schema = prefix, pages, schema
        self._scenario: type[S] = scenario
        self._step_of: Callable[[Any, S], Step[G]] = step_of
        self._read: dict[str, LessonData[G, S]] = {}

    @cached_property
    def listings(self) -> dict[str, Listing]:
        return {
            (name := entry["name"]): Listing(
                number, **entry, page=f"{self._pages}/{name}.ipynb", key=self._prefix + name
            )
            for number, entry in enumerate(read_data(f"{self._prefix}course.yaml"), start=1)
        }

    def lesson(self, name: str) -> LessonData[G, S]:
        if name not in self.listings:
            reason = f"There is no lesson '{name}'. {suggest(name, self.listings)}"
            raise InvalidInput([Problem(reason)])
        if name not in self._read:
            self._read[name] = self._read_lesson(self.listings[name])
        return self._read[name]

    def _read_lesson(self, listing: Listing) -> LessonData[G, S]:
        path = self.folder / f"{listing.name}.yaml"
        document = only_document(read_text(path), str(path), "lesson")
        cast = tuple(dict.fromkeys(names_in(document.get("steps") or ())))
        file = validate(self._schema, document, cast)
        steps: list[Step[G]] = []
        for step in file.steps:
            if step.scenario is not None or not steps:
                data = {"title": step.title, **file.shared(), **(step.scenario or {})}
                source = Document(data, f"{path}, step '{step.title}'")
                scenario = self._scenario.read(source, self.folder)
            steps.append(self._step_of(step, scenario))
            scenario = replace(scenario, moves=scenario.moves + steps[-1].task.moves)
        return LessonData(listing, tuple(steps), cast, file.experiment, scenario)
