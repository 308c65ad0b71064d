"""What of our teaching no longer holds under an edition, and why. None of it is ever shown."""

from typing import NamedTuple

from humorcity.core.errors import InvalidInput
from humorcity.files.schema import validate
from humorcity.games import AnyEdition, spec_of
from humorcity.teaching.book import chapters, edge_cases
from humorcity.teaching.city.lessons import CityLessonSchema
from humorcity.teaching.retelling import at_table
from humorcity.teaching.step_files import names_in


class LeftOut(NamedTuple):
    kind: str  # such as "edge case"
    what: str
    why: str

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} “{self.what}”: {self.why}"


def left_out(edition: AnyEdition) -> list[LeftOut]:
    """Empty for our own edition."""
    table = edition.scenario()
    return [
        LeftOut("edge case", case.scenario.title, "It can't happen under these rules.")
        for chapter in chapters(spec_of(edition).name)
        for name in chapter.all_of("case")
        for case in edge_cases(name)
        if at_table(case, table) is None  # type: ignore[misc]
    ]


def lesson_faults(edition: AnyEdition) -> list[str]:
    """What is wrong with the edition's own lessons, each with its file and line."""
    found: list[str] = []
    for lesson in getattr(edition, "lessons", ()):
        try:
            for document in lesson.documents:
                validate(CityLessonSchema, document, names_in(document))
        except InvalidInput as invalid:
            found += map(str, invalid.problems)
    return found
