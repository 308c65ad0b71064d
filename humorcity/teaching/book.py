"""The book's chapters as data. They are written once, as the notebooks that book.yaml lists."""

import ast
import json
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from humorcity.core.errors import suggest
from humorcity.files.bundled import DATA
from humorcity.files.text import refusal
from humorcity.games import AnyEdition
from humorcity.games.names import GAME_TITLES, GameName
from humorcity.teaching.city.gallery import case, index
from humorcity.teaching.conditions import changed_from, new_rules_of, ours_like
from humorcity.teaching.contents import Listing, series
from humorcity.teaching.examples import AnyExample, Example
from humorcity.teaching.joyride.gallery import shelves
from humorcity.teaching.retelling import still_holding
from humorcity.teaching.rulebook import game_with, read_data

LIST = "book.yaml"
NEW_RULES = "This edition's new rules"
RELIES_ON = "relies-on-"  # how a Markdown cell's tag begins, if a setting can make it untrue
_FOR_THE_SCREEN = {"on-screen", "show-code", "pager"}  # tags of cells that paper leaves out


class Passage(NamedTuple):
    kind: Literal["heading", "paragraph", "rule", "case"]
    text: str  # plain words, a rule's id, or a name for `edge_cases`
    relies_on: tuple[str, ...] = ()  # see conditions.py


class Chapter(NamedTuple):
    listing: Listing
    passages: tuple[Passage, ...]

    def all_of(self, kind: str) -> list[str]:
        return [passage.text for passage in self.passages if passage.kind == kind]


@cache
def chapters(game: GameName) -> list[Chapter]:
    """
    >>> chapters("city")[3].all_of("rule")[:2]
    ['traffic.full', 'traffic.no-pass']
    """
    every = [Chapter(it, tuple(_passages(it.page))) for it in series(LIST).listings.values()]
    return [chapter for chapter in every if game_with(chapter.all_of("rule")[0]) == game]


def chapter_of(rule_id: str) -> Listing:
    """Without opening a notebook."""
    told_in = _told_in()
    return series(LIST).listings[told_in.get(rule_id) or told_in[rule_id.partition(".")[0]]]


def check_edge_cases(game: GameName, *names: str) -> None:
    """Refuses a name that this game's gallery doesn't have, without loading every case."""
    known = list(index() if game == "city" else shelves())
    for name in names:
        if name not in known:
            hint = suggest(str(name), known)
            raise refusal(f"{GAME_TITLES[game]}'s gallery has no '{name}'. {hint}", None)


def edge_cases(name: str) -> list[AnyExample]:
    """One of Humor City's by its slug, or a shelf of Joyride's. A caption is the answer, if any."""
    if name in index():
        return [Example(case(name).scenario, case(name).why)]
    return [Example(scenario, "") for scenario in shelves()[name]]


def edge_cases_under(name: str, edition: AnyEdition) -> list[Example[Any]]:
    """Those that can still happen."""
    cases: list[Example[Any]] = list(edge_cases(name))
    return list(filter(None, (still_holding(case, edition) for case in cases)))


def passages_under(chapter: Chapter, edition: AnyEdition) -> list[Passage]:
    changed = changed_from(ours_like(edition), edition).keys()
    passages = [passage for passage in chapter.passages if changed.isdisjoint(passage.relies_on)]
    if new := new_rules_after(chapter.all_of("rule"), edition):
        passages += [Passage("heading", NEW_RULES), *(Passage("rule", rule) for rule in new)]
    return passages


def new_rules_after(rules: Collection[str], edition: AnyEdition) -> list[str]:
    """The book tells an edition's new rules after the rule of custom squares."""
    return [rule.rule_id for rule in new_rules_of(edition) if "house.square" in rules]


@cache
def _told_in() -> dict[str, str]:
    return {key: name for name, keys in read_data(LIST)["told-in"].items() for key in keys}


def _passages(page: str) -> Iterator[Passage]:
    installed, checked_out = (top / "notebooks" / page for top in DATA.parents[:2])
    path = installed if installed.exists() else checked_out
    _, *cells = json.loads(path.read_bytes())["cells"]
    for cell in cells:
        if _FOR_THE_SCREEN.isdisjoint(cell["metadata"].get("tags", ())):
            yield from _prose(cell) if cell["cell_type"] == "markdown" else _shown(cell)


def _prose(cell: Mapping[str, Any]) -> Iterator[Passage]:
    tags = cell["metadata"].get("tags", ())
    relies_on = tuple(tag.removeprefix(RELIES_ON) for tag in tags if tag.startswith(RELIES_ON))
    for block in re.split(r"\n{2,}", "".join(cell["source"]).strip()):
        words = block.lstrip("# ").replace("**", "")
        yield Passage("heading" if block.startswith("#") else "paragraph", words, relies_on)


def _shown(cell: Mapping[str, Any]) -> Iterator[Passage]:
    match ast.parse("".join(cell["source"])).body[-1:]:
        case [ast.Expr(ast.Call(ast.Name(widget), names))] if widget.endswith(("Rule", "Cases")):
            for name in map(ast.literal_eval, names):
                yield Passage("rule" if widget.endswith("Rule") else "case", name)
