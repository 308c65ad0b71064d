"""A course of any game: our lessons and an edition's own, as they hold under that edition."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from math import ceil
from os import PathLike
from pathlib import Path, PurePath
from typing import Generic
from urllib.parse import urlencode

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.bundled import DATA
from humorcity.files.document import Document, only_document
from humorcity.files.text import read_text, refusal
from humorcity.games import AnyEdition
from humorcity.games.edition import Edition, Enclosed
from humorcity.games.site_edition import site_edition
from humorcity.games.spec import AnySpec
from humorcity.teaching.conditions import plays_otherwise
from humorcity.teaching.contents import Listing, Part, Series, series
from humorcity.teaching.lesson_files import LessonData, LessonReader
from humorcity.teaching.progress import (
    Progress,
    Standing,
    lacks_misses,
    missed_rules,
    storage_key,
    with_misses,
)
from humorcity.teaching.replay import S
from humorcity.teaching.rulebook import read_data
from humorcity.teaching.tasks import G

ADDED = "edition/"  # comes before the name of a lesson that an edition adds
_PAGE_OF_ADDED = "learn/lesson.ipynb"
_STEPS_A_MINUTE = 1.5


class Course(Generic[G, S]):
    """Where no edition is given, it is ours."""

    def __init__(self, reader: LessonReader[G, S]) -> None:
        self._reader: LessonReader[G, S] = reader
        self.spec: AnySpec = reader.spec
        self._ours: AnyEdition = reader.spec.edition()
        self._prefix = reader.spec.folder
        self.folder = DATA / f"{self._prefix}lessons"
        self._listed: Callable[[Listing, AnyEdition], LessonData[G, S]]
        self._listed = lru_cache(maxsize=64)(self._read_listed)
        self._document = lru_cache(maxsize=None)(self._read_document)

    @property
    def series(self) -> Series:
        return series(f"{self._prefix}course.yaml")

    @property
    def listings(self) -> dict[str, Listing]:
        return self.series.listings

    def series_of(self, edition: AnyEdition) -> Series:
        """With the edition's own lessons as a last part."""
        numbered = enumerate(_added(edition).items(), len(self.listings) + 1)
        listings = tuple(_listing(number, name, file) for number, (name, file) in numbered)
        return self.series.adding(Part("More in this edition", "Its own lessons.", listings))

    def key(self, listing: Listing) -> str:
        name = f"own/{listing.title}" if listing.name.startswith(ADDED) else listing.name
        return storage_key(self._prefix + name)

    def standing(
        self, listing: Listing, stored: Mapping[str, str], edition: AnyEdition | None = None
    ) -> Standing | None:
        """None if it has no step under the edition. By our rules, few files need be read."""
        progress = Progress.from_text(stored.get(self.key(listing)))
        if edition and (plays_otherwise(edition) or listing.name.startswith(ADDED)):
            try:
                titles = [step.title for step in self.lesson(listing.name, edition).steps]
            except InvalidInput:  # its page says why, and so does `humorcity check`
                titles = []
        elif progress.done or not (progress.solved or progress.missed):
            return Standing(progress.done)
        else:
            titles = list(self._rules_by_step(listing))
        if not titles:
            return None
        left, steps = len(progress.left(titles)), len(titles)
        return Standing(progress.done or not left, steps - left, steps, progress.next_among(titles))

    def upgrades(self, stored: Mapping[str, str]) -> dict[str, Callable[[str | None], str | None]]:
        """The change to make to each record of ours that doesn't list its missed steps."""
        records = dict(stored)  # a lesson's page has only its own
        return {
            key: partial(with_misses, rules=self._rules_by_step(it), missed=missed_rules(stored))
            for it in self.listings.values()
            if lacks_misses(records.get(key := self.key(it)))
        }

    def _rules_by_step(self, listing: Listing) -> dict[str, str]:
        """Without playing the lesson."""
        steps = read_data(f"{self._prefix}lessons/{listing.name}.yaml")["steps"]
        return {step["title"]: step["rule"].partition(":")[0] for step in steps}

    def lesson(
        self, name: str | PathLike[str], edition: AnyEdition | None = None
    ) -> LessonData[G, S]:
        """One of the course's by its name, or anybody's by the path of its file."""
        edition = edition or self._ours
        listings = self.series_of(edition).listings
        if isinstance(name, str) and (listing := listings.get(name)):
            return self._listed(listing, edition)
        path = Path(name).expanduser()
        if isinstance(name, str) and not path.suffix and len(path.parts) < 2:
            fix = f"{suggest(name, listings)} For one of your own, give its file's path."
            raise InvalidInput([Problem(f"There is no lesson '{name}'. {fix}")])
        document = only_document(read_text(path), str(path), "lesson")
        data = self._reader.read(document, path.parent, self._ours, edition, check=True)
        return replace(data, key=storage_key(f"{self._prefix}own/{data.title}"))

    def _read_listed(self, listing: Listing, edition: AnyEdition) -> LessonData[G, S]:
        if file := _added(edition).get(listing.name):
            if len(file.documents) != 1:
                raise refusal(
                    f"A lesson's file holds one lesson, not {len(file.documents)}.", file.name
                )
            # A visitor may have changed the rules that the site's maker wrote it for.
            written_for = site_edition() if file in site_edition().lessons else edition
            data = self._reader.read(file.documents[0], None, written_for, edition, check=True)
        else:
            document = self._document(listing.name)
            data = self._reader.read(document, self.folder, self._ours, edition, check=False)
        return replace(data, listing=listing, key=self.key(listing), title=listing.title)

    def _read_document(self, name: str) -> Document:
        path = self.folder / f"{name}.yaml"
        return only_document(read_text(path), str(path), "lesson")


def _added(edition: AnyEdition) -> dict[str, Enclosed]:
    files = edition.lessons if isinstance(edition, Edition) else ()
    return {ADDED + file.name: file for file in files}


def _listing(number: int, name: str, file: Enclosed) -> Listing:
    """Without playing the lesson, which may be at fault."""
    document = next(iter(file.documents), Document(None))
    title, summary, steps = map(document.get, ("title", "summary", "steps"))
    return Listing(
        number,
        name,
        f"{_PAGE_OF_ADDED}?{urlencode({'lesson': file.name})}",
        title.strip() if isinstance(title, str) and title else PurePath(file.name).stem,
        summary if isinstance(summary, str) else "",
        ceil(len(steps) / _STEPS_A_MINUTE) if isinstance(steps, list) else 0,
    )
