"""A course of any game: its list of lessons, and each lesson's steps, read from a file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, Generic

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.bundled import DATA
from humorcity.files.document import Document, only_document
from humorcity.files.schema import Format, Schema, validate
from humorcity.files.text import read_text
from humorcity.games import SPECS
from humorcity.games.names import GAME_TITLES, GameName, game_of
from humorcity.teaching.contents import Listing, Series, series
from humorcity.teaching.examples import S
from humorcity.teaching.progress import Progress, Standing, storage_key
from humorcity.teaching.rulebook import read_data
from humorcity.teaching.step_checks import faults
from humorcity.teaching.step_files import names_in
from humorcity.teaching.tasks import G, Step

MOST_STEPS = 50


@dataclass(frozen=True)
class LessonData(Generic[G, S]):
    listing: Listing | None  # None for somebody's own lesson
    key: str  # of its progress in the browser
    title: str
    steps: tuple[Step[G], ...]
    cast: tuple[str, ...]  # the players, in order of appearance
    recap: tuple[str, ...]
    experiment: str  # what to try in the builder that ends it
    last_played: S  # what that builder opens with


class LessonSchema(Schema):
    format: Format = 1
    game: str = ""
    title: str = ""
    steps: tuple[Any, ...]
    recap: tuple[str, ...] = ()
    experiment: str = ""

    def shared(self) -> dict[str, Any]:
        """What each step's scenario has unless it says otherwise."""
        raise NotImplementedError


class Course(Generic[G, S]):
    def __init__(
        self,
        game: GameName,
        schema: type[LessonSchema],
        scenario: type[S],
        step_of: Callable[[Any, S], Step[G]],
    ) -> None:
        self._game, self._prefix, self._schema = game, SPECS[game].folder, schema
        self.folder = DATA / f"{self._prefix}lessons"
        self._scenario: type[S] = scenario
        self._step_of: Callable[[Any, S], Step[G]] = step_of
        self._read: dict[str, LessonData[G, S]] = {}

    @property
    def series(self) -> Series:
        return series(f"{self._prefix}course.yaml")

    @property
    def listings(self) -> dict[str, Listing]:
        return self.series.listings

    def key(self, listing: Listing) -> str:
        return storage_key(self._prefix + listing.name)

    def standing(self, listing: Listing, stored: Mapping[str, str]) -> Standing:
        """The file is read only for a lesson under way, whose steps may have changed since."""
        progress = Progress.from_text(stored.get(self.key(listing)))
        if progress.done or not progress.solved:
            return Standing(progress.done)
        steps = read_data(f"{self._prefix}lessons/{listing.name}.yaml")["steps"]
        left = progress.left([step["title"] for step in steps])
        return Standing(not left, len(steps) - len(left), len(steps))

    def lesson(self, name: str | PathLike[str]) -> LessonData[G, S]:
        """One of the course's by its name, or anybody's by the path of its file."""
        if isinstance(name, str) and (listing := self.listings.get(name)):
            if name not in self._read:
                data = self._read_file(self.folder / f"{name}.yaml", check=False)
                key = self.key(listing)
                self._read[name] = replace(data, listing=listing, key=key, title=listing.title)
            return self._read[name]
        path = Path(name).expanduser()
        if isinstance(name, str) and not path.suffix and len(path.parts) < 2:
            fix = f"{suggest(name, self.listings)} For one of your own, give its file's path."
            raise InvalidInput([Problem(f"There is no lesson '{name}'. {fix}")])
        return self._read_file(path, check=True)

    def _read_file(self, path: Path, *, check: bool) -> LessonData[G, S]:
        document = only_document(read_text(path), str(path), "lesson")
        self._require_lesson(document)
        cast = names_in(document)
        file = validate(self._schema, document, cast)
        steps: list[Step[G]] = []
        for number, written in enumerate(file.steps):
            if written.scenario is not None or not steps:
                data = {"title": written.title, **file.shared(), **(written.scenario or {})}
                scenario = self._scenario.read(_within(document, number, data), path.parent)
            step: Step[G] = self._step_of(written, scenario)
            if check and (found := [*_title_faults(step, steps), *faults(step)]):
                raise document.refuse(
                    Problem(f"Step {number + 1}: {fault}", ("steps", number)) for fault in found
                )
            steps.append(step)
            scenario = replace(scenario, moves=scenario.moves + step.task.moves)
        title = file.title or path.stem
        key = storage_key(f"{self._prefix}own/{title}")
        return LessonData(
            None, key, title, tuple(steps), cast, file.recap, file.experiment, scenario
        )

    def _require_lesson(self, document: Document) -> None:
        steps = document.get("steps")
        if not (isinstance(steps, list) and steps):
            reason = "A lesson needs a list of 'steps', with one at least."
        elif len(steps) > MOST_STEPS:
            reason = f"There are {len(steps):,} steps, and the limit is {MOST_STEPS}."
        elif (
            game := game_of(document, "city" if document.has("board") else self._game)
        ) != self._game:
            reason = f"This lesson is for {GAME_TITLES[game]}, not {GAME_TITLES[self._game]}."
        else:
            return
        raise document.refuse([Problem(reason, ("steps",))])


def _title_faults(step: Step[G], earlier: list[Step[G]]) -> list[str]:
    taken = step.title in ("", *(other.title for other in earlier))
    return ["It needs a 'title' of its own, since progress is kept by title."] * taken


def _within(lesson: Document, number: int, scenario: dict[str, Any]) -> Document:
    """A step's scenario, with the lines that it and the lesson's board have in the file."""
    place = ("steps", number, "scenario")
    own = {path[3:]: line for path, line in lesson.lines.items() if path[:3] == place}
    return Document(scenario, lesson.file, lesson.lines | {(): lesson.lines[place[:2]]} | own)
