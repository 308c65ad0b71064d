"""A list of pages that are read in order. Headings, contents and pagers all come from it."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from humorcity.teaching.rulebook import read_data


class Link(NamedTuple):
    title: str
    page: str  # a path from the top of the site


@dataclass(frozen=True)
class Listing:
    number: int
    name: str  # of its notebook
    page: str
    title: str
    summary: str
    minutes: int = 0
    chapter: str = ""  # the page of the book that goes with a lesson


class Part(NamedTuple):
    title: str
    summary: str
    listings: tuple[Listing, ...]


@dataclass(frozen=True)
class Series:
    index: Link
    parts: tuple[Part, ...]
    then: Link  # where the last page leads

    @property
    def listings(self) -> dict[str, Listing]:
        return {listing.name: listing for part in self.parts for listing in part.listings}

    def adding(self, part: Part) -> "Series":
        return replace(self, parts=(*self.parts, part)) if part.listings else self

    def neighbours(self, listing: Listing) -> tuple[Link | None, Link]:
        """The page before, unless this is the first, and the page after."""
        pages = [Link(other.title, other.page) for other in self.listings.values()]
        return [None, *pages][listing.number - 1], [*pages, self.then][listing.number]


@cache
def series(file: str) -> Series:
    """From a file in data/.

    >>> series("course.yaml").listings["cash"].page
    'learn/cash.ipynb'
    """
    data, parts, number = read_data(file), [], 0
    for part in data["parts"]:
        listings = []
        for entry in part["pages"]:
            number += 1
            listings.append(
                Listing(number, page=f"{data['folder']}/{entry['name']}.ipynb", **entry)
            )
        parts.append(Part(part.get("title", ""), part.get("summary", ""), tuple(listings)))
    return Series(Link(**data["index"]), tuple(parts), Link(**data["then"]))
