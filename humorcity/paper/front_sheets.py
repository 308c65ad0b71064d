"""The sheets that a host reads before a game: how to make it and set it up, and the briefing."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import htpy as h
from markupsafe import Markup

from humorcity.drawing.qr import qr_svg
from humorcity.drawing.svg import svg
from humorcity.games.city import Scenario
from humorcity.paper.lettering import BOLD, height_of, legible
from humorcity.paper.parts import mark, mark_as_text, notice
from humorcity.paper.sheets import Block, Paper, in_pages, numbered
from humorcity.paper.table_rules import CHANGES, change_blocks
from humorcity.paper.tiles import Tiles
from humorcity.teaching.city.briefing import CLOSING, Point, briefing, setting_up
from humorcity.teaching.city.briefing_pictures import FRAME

# These follow `.text` and what comes after it in kit.css.
_TYPE, _POINT_TYPE = (10, 1.35), (9.5, 1.3)
_HEADING_MM, _INDENT_MM, _CODE_MM, _RIGHT_MM, _PICTURE_MM = 9, 5, 42, 54, 50
_PLAN_MM = 80, 62, 50, 38  # the map of the board is as tall as it can be without costing a sheet
_NO_CODE = (
    "On the site, open Game night. It leads to a page of jokes, dice tables, chases and fines."
)


def front_sheets(
    table: Scenario,
    title: str,
    contents: Mapping[str, int],
    to_bring: Sequence[str],
    paper: Paper,
    tiles: Tiles | None,
    shotgun_address: str | None,
) -> list[h.Node]:
    """`contents` has the number of sheets of each part."""
    edition, width, left = table.edition, paper.width, paper.width - _RIGHT_MM - 6
    about = notice(edition) + (f" The board: {edition.plan.note}" if edition.plan.note else "")
    heading = Block(
        [h.h1(dir="auto")[title], h.p[about]],
        1 + height_of(title, width / BOLD, 20, 1.15) + height_of(about, width, *_TYPE),
    )
    blocks = [
        _side_by_side(
            [_listed("Bring", h.ul, to_bring, left), _making(paper, tiles, left)],
            _contents(contents),
        ),
        _side_by_side(
            [_listed("Set up", h.ol, setting_up(edition), left)], _shotguns_phone(shotgun_address)
        ),
        *_changes(table, width),
    ]

    def with_a_plan(height: int) -> list[list[h.Node]]:
        plan = [Block(partial(tiles.plan, width, height), height + 2)] if tiles else []
        return in_pages([heading, *plan, *blocks], paper.height + 10)

    pages = min(map(with_a_plan, _PLAN_MM), key=len)
    return numbered("Start here", "", [h.div(".text")[page] for page in pages])


def briefing_sheets(table: Scenario, paper: Paper) -> list[h.Node]:
    points = [_point(point, paper.width - _PICTURE_MM - 4) for point in briefing(table.edition)]
    blocks = [*points, Block(h.p[h.b[CLOSING]], height_of(CLOSING, paper.width / BOLD, *_TYPE))]
    pages = [h.div(".text")[page] for page in in_pages(blocks, paper.height + 10)]
    return numbered("Read this aloud", "* our ruling", pages)


def _point(point: Point, width: float) -> Block:
    said = [[" ", line.text, mark(line.basis)] for line in point.lines]
    content = h.div(".point")[partial(_picture, point), h.p[h.b[h.bdi[point.title], "."], said]]
    lines = (line.text + mark_as_text(line.basis) for line in point.lines)
    height = height_of(" ".join([point.title.upper(), *lines]), width, *_POINT_TYPE)
    return Block(content, 2.4 + max(height, _PICTURE_MM * FRAME.height / FRAME.width))


def _picture(point: Point) -> h.Node:
    return Markup(legible(svg(point.picture, FRAME, width=FRAME.width), _PICTURE_MM))


def _listed(heading: str, kind: h.Element, lines: Sequence[str], width: float) -> Block:
    height = sum(height_of(line, width - _INDENT_MM, *_TYPE) for line in lines)
    return Block(h.div[h.h2[heading], kind[[h.li[line] for line in lines]]], _HEADING_MM + height)


def _side_by_side(left: Sequence[Block], right: Block) -> Block:
    content = h.div(".halves")[h.div[[block.content for block in left]], h.div[right.content]]
    return Block(content, max(sum(block.height for block in left), right.height))


def _contents(contents: Mapping[str, int]) -> Block:
    rows = [h.li[name, h.b[sheets]] for name, sheets in contents.items() if sheets]
    listed = bool(rows) and [h.h2["Sheets that follow"], h.ul(".plain")[rows]]
    return Block(listed, _HEADING_MM + 4.6 * len(rows))


def _making(paper: Paper, tiles: Tiles | None, width: float) -> Block:
    steps = [f"Print in colour on one side of {paper.title}, at 100%. Cut from mark to mark."]
    if tiles:
        steps += ["Tape the board together as above: {} by {} cm.".format(*tiles.size_in_cm)]
    content, height = _listed("Make it", h.ol, steps, width)
    return Block([content, h.p(".ruler")["This bar should be 50 mm."]], height + 5)


def _shotguns_phone(address: str | None) -> Block:
    words = _NO_CODE if address is None else "Scan for jokes, dice tables, chases and fines."
    code = address and h.a(".code", href=address)[lambda: Markup(qr_svg(address))]
    height = _HEADING_MM + height_of(words, _RIGHT_MM, *_TYPE) + (_CODE_MM if address else 0)
    return Block([h.h2["The Shotgun's phone"], h.p[words], code], height)


def _changes(table: Scenario, width: float) -> Iterator[Block]:
    for number, (content, height) in enumerate(change_blocks(table, width)):
        heading = number == 0 and h.h2[CHANGES]
        yield Block([heading, content], height + _HEADING_MM * (number == 0))
