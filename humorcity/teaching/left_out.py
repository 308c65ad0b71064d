"""What of our teaching no longer holds under an edition, and why. None of it is ever shown."""

from collections.abc import Iterator
from typing import Any

from humorcity.core.errors import InvalidInput
from humorcity.games import AnyEdition, spec_of
from humorcity.games.edition import Edition
from humorcity.teaching.book import chapters, edge_cases
from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import CITY
from humorcity.teaching.conditions import (
    LeftOut,
    NoLongerHolds,
    changed_from,
    ours_like,
    plays_otherwise,
    require_usual,
)
from humorcity.teaching.course import ADDED, Course
from humorcity.teaching.examples import Example, examples_of
from humorcity.teaching.fairness import unfair
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.retelling import example_under, retold
from humorcity.teaching.rulebook import rulebook

__all__ = [
    "COURSES",
    "LeftOut",
    "left_out",
    "left_out_of_the_book",
    "lesson_faults",
    "lesson_remarks",
]
COURSES: dict[str, Course[Any, Any]] = {"city": CITY, "joyride": JOYRIDE}


def left_out(edition: AnyEdition) -> list[LeftOut]:
    """Of the book, the lessons and the driving test. It is empty for our own edition."""
    return [*left_out_of_the_book(edition), *_of_the_course(edition), *_of_the_test(edition)]


def left_out_of_the_book(edition: AnyEdition) -> list[LeftOut]:
    book = rulebook(edition)
    clauses = [
        LeftOut("clause", it.text, f"{it.why} ({book.rules[it.rule].title}.)")
        for it in book.left_out
    ]
    return [*clauses, *_paragraphs(edition), *_examples(edition)]


def lesson_faults(edition: AnyEdition) -> list[str]:
    """What is wrong with the edition's own lessons, each with its file and line."""
    course, found = COURSES[spec_of(edition).name], []
    for name in course.series_of(edition).listings:
        try:
            gone = course.lesson(name, edition).left_out if name.startswith(ADDED) else ()
            found += [f"{name.removeprefix(ADDED)}: {it}" for it in gone]
        except InvalidInput as invalid:
            found += map(str, invalid.problems)
    return found


def lesson_remarks(edition: AnyEdition) -> list[str]:
    """Where the edition's own lessons are unfair. They must have no `lesson_faults`."""
    course = COURSES[spec_of(edition).name]
    names = (name for name in course.series_of(edition).listings if name.startswith(ADDED))
    return [
        f"{name.removeprefix(ADDED)}: {remark}"
        for name in names
        for remark in unfair(course.lesson(name, edition))
    ]


def _paragraphs(edition: AnyEdition) -> Iterator[LeftOut]:
    changed = changed_from(ours_like(edition), edition)
    for chapter in chapters(spec_of(edition).name):
        for passage in chapter.passages:
            try:
                require_usual(passage.relies_on, changed)
            except NoLongerHolds as why:
                yield LeftOut(passage.kind, passage.text, str(why))


def _examples(edition: AnyEdition) -> Iterator[LeftOut]:
    spec = spec_of(edition)
    for chapter in chapters(spec.name) if plays_otherwise(edition) else ():
        lacking = [rule for rule in chapter.all_of("rule") if not example_under(rule, edition)]
        shown: list[Example[Any]] = [examples_of(spec).example(rule) for rule in lacking]
        shown += [case for name in chapter.all_of("case") for case in edge_cases(name)]
        for example in shown:
            try:
                retold(example, edition)
            except NoLongerHolds as why:
                kind = "edge case" if example.scenario.question else "example"
                yield LeftOut(kind, example.scenario.title, str(why))


def _of_the_course(edition: AnyEdition) -> Iterator[LeftOut]:
    course = COURSES[spec_of(edition).name]
    for name, listing in course.listings.items():
        for it in course.lesson(name, edition).left_out:
            yield it._replace(why=f"{it.why} (Lesson {listing.number}, {listing.title}.)")


def _of_the_test(edition: AnyEdition) -> Iterator[LeftOut]:
    if isinstance(edition, Edition) and changed_from(ours_like(edition), edition):
        for rule in exam.lessons_by_rule():
            try:
                exam.question(rule, 0, edition)
            except NoLongerHolds as why:
                yield LeftOut("test question", rulebook(edition).rules[rule].title, str(why))
