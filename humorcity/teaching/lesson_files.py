"""Reads a lesson's file under an edition, leaving out what doesn't hold there."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Annotated, Any, Generic

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import Format, Schema, validate
from humorcity.games import AnyEdition
from humorcity.games.edition import Edition
from humorcity.games.names import GAME_TITLES, game_of
from humorcity.games.spec import GameSpec
from humorcity.teaching.blanks import filled_in
from humorcity.teaching.conditions import (
    LeftOut,
    NoLongerHolds,
    changed_from,
    changed_rules,
    new_rules_of,
    require_jokes_if_told_of,
    require_usual,
    reworded,
    with_rules_of,
)
from humorcity.teaching.contents import Listing
from humorcity.teaching.replay import S, replayed
from humorcity.teaching.rulebook import is_new
from humorcity.teaching.step_checks import faults
from humorcity.teaching.step_files import AnyStepSchema, Conditional, names_in, short_for
from humorcity.teaching.step_retelling import retold_step
from humorcity.teaching.tasks import G, Step

MOST_STEPS = 50


@dataclass(frozen=True)
class LessonData(Generic[G, S]):
    title: str
    steps: tuple[Step[G], ...]  # those that hold, which may be none
    all_titles: tuple[str, ...]  # of its steps, with those that are left out
    cast: tuple[str, ...]  # the players, in order of appearance
    recap: tuple[str, ...]
    experiment: str  # what to try in the builder that ends it
    last_played: S | None  # what that builder opens with
    left_out: tuple[LeftOut, ...]
    listing: Listing | None = None  # None for a lesson that is in no course
    key: str = ""  # of its progress in the browser


class LineSchema(Conditional):
    text: str


class LessonSchema(Schema):
    format: Format = 1
    game: str = ""
    title: str = ""
    summary: str = ""
    steps: tuple[Any, ...]
    recap: tuple[Annotated[LineSchema, short_for("text")], ...] = ()
    experiment: str = ""

    def shared(self) -> dict[str, Any]:
        """What each step's scenario has unless it says otherwise."""
        raise NotImplementedError


@dataclass(frozen=True)
class LessonReader(Generic[G, S]):
    spec: GameSpec[Any, S]
    schema: type[LessonSchema]
    step_of: Callable[[Any, S], Step[G]]

    def read(
        self,
        document: Document,
        folder: Path | None,
        written_for: AnyEdition,
        edition: AnyEdition,
        *,
        check: bool,
    ) -> LessonData[G, S]:
        """With `check`, a fault under the rules that it was `written_for` is refused."""
        self._require_lesson(document)
        changed = changed_from(written_for, edition)
        document, reworded_for = _reworded(document, changed)
        cast = names_in(document)
        file = validate(self.schema, document, cast)
        steps: list[Step[G]] = []
        gone: list[LeftOut] = []
        for number, written in enumerate(file.steps):
            if written.scenario is not None or not number:
                data = {"title": written.title, **file.shared(), **(written.scenario or {})}
                rules = with_rules_of(written_for, edition, reworded_for[number])
                scenario: S = self._scenario(_within(document, number, data), folder, rules)
                own = changed_rules(scenario.edition, rules)
                table = with_rules_of(edition, scenario.edition, own)
                if isinstance(table, Edition) and (
                    new := new_rules_of(scenario.edition)
                ) != new_rules_of(rules):
                    table = replace(table, new_rules=new)
            try:
                if reworded_for[number] and written.scenario is None:
                    rules = with_rules_of(scenario.edition, table, reworded_for[number])
                    scenario = replayed(scenario, rules, own=())
                step = self.step_of(_with_true_hints(written, changed, gone), scenario)
                # A wording for a setting may not suit every value of it.
                if reworded_for[number] and (fault := _first_fault(step)):
                    raise NoLongerHolds(fault)
                if check:
                    _require_sound(step, number, file, document)
                scenario = _after(step)
                require_usual(written.relies_on, changed)
                step, hints_gone = retold_step(step, table)
                # Other rules may have reworded what taught its answer, or left that step out.
                steps.append(replace(step, guess=True) if step.untold(steps) else step)
                gone += hints_gone
            except NoLongerHolds as why:
                gone.append(LeftOut("step", written.title, str(why)))
        return LessonData(
            file.title or PurePath(document.file or "Lesson").stem,
            tuple(steps),
            tuple(written.title for written in file.steps),
            cast,
            tuple(_true_lines(file, written_for, edition, gone)),
            file.experiment,
            _after(steps[-1]) if steps else None,
            tuple(gone),
        )

    def _scenario(self, document: Document, folder: Path | None, edition: Any) -> S:
        return self.spec.scenario.read(document, folder, edition)

    def _require_lesson(self, document: Document) -> None:
        steps, ours = document.get("steps"), self.spec.name
        if not (isinstance(steps, list) and steps):
            reason = "A lesson needs a list of 'steps', with one at least."
        elif len(steps) > MOST_STEPS:
            reason = f"There are {len(steps):,} steps, and the limit is {MOST_STEPS}."
        elif (game := game_of(document, "city" if document.has("board") else ours)) != ours:
            reason = f"This lesson is for {GAME_TITLES[game]}, not {GAME_TITLES[ours]}."
        else:
            return
        raise document.refuse([Problem(reason, ("steps",))])


def _reworded(lesson: Document, changed: dict[str, str]) -> tuple[Document, list[list[str]]]:
    """In its wording for these settings, with the settings that each step was reworded for."""
    steps, settings = zip(*(reworded(step, changed) for step in lesson.get("steps")), strict=True)
    parts: dict[str, Any] = {"steps": list(steps)}
    if isinstance(recap := lesson.get("recap"), list):
        parts["recap"] = [reworded(line, changed)[0] for line in recap]
    data = {key: parts.get(keyword(key), value) for key, value in lesson.data.items()}
    return replace(lesson, data=data), list(settings)


def _with_true_hints(
    step: AnyStepSchema[Any, Any], changed: dict[str, str], gone: list[LeftOut]
) -> AnyStepSchema[Any, Any]:
    hints = []
    for hint in step.hints:
        try:
            require_usual(hint.relies_on, changed)
            hints.append(hint)
        except NoLongerHolds as why:
            gone.append(LeftOut("hint", hint.text, str(why)))
    return step.model_copy(update={"hints": tuple(hints)})


def _true_lines(
    file: LessonSchema, written_for: AnyEdition, edition: AnyEdition, gone: list[LeftOut]
) -> Iterator[str]:
    for line in file.recap:
        try:
            require_usual(line.relies_on, changed_from(written_for, edition))
            require_jokes_if_told_of(line.text, edition)
            yield _recapped(line.text, edition)
        except NoLongerHolds as why:
            gone.append(LeftOut("recap line", filled_in(line.text, written_for), str(why)))


def _recapped(line: str, edition: AnyEdition) -> str:
    """A line that is just a new rule's id stands for that rule, as it now is."""
    if " " in line or not is_new(line):
        return filled_in(line, edition)
    for rule in new_rules_of(edition):
        if rule.rule_id == line:
            return f"{rule.title}. {rule.wording}"
    raise NoLongerHolds("There is no such rule.")


def _require_sound(step: Step[G], number: int, file: LessonSchema, document: Document) -> None:
    if found := [*_title_faults(file, number), *faults(step)]:
        place = ("steps", number)
        raise document.refuse(Problem(f"Step {number + 1}: {it}", place) for it in found)


def _first_fault(step: Step[G]) -> str | None:
    try:
        return next(faults(step), None)
    except InvalidInput as invalid:
        return f"Its position can't arise. {invalid.problems[0].reason}"


def _after(step: Step[G]) -> Any:
    """The scenario that it ends in."""
    scenario: Any = step.scenario
    return replace(scenario, moves=scenario.moves + step.task.moves)


def _title_faults(file: LessonSchema, number: int) -> list[str]:
    taken = file.steps[number].title in ("", *(other.title for other in file.steps[:number]))
    return ["It needs a 'title' of its own, since progress is kept by title."] * taken


def _within(lesson: Document, number: int, scenario: dict[str, Any]) -> Document:
    """A step's scenario, with the lines that it and the lesson's board have in the file."""
    place = ("steps", number, "scenario")
    own = {path[3:]: line for path, line in lesson.lines.items() if path[:3] == place}
    return Document(scenario, lesson.file, lesson.lines | {(): lesson.lines[place[:2]]} | own)
