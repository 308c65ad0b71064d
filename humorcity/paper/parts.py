"""What the book and the kit are both made of."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import Badge
from humorcity.drawing.shapes import Frame, Shape
from humorcity.drawing.svg import svg, with_each_image_once
from humorcity.games import AnyEdition, spec_of
from humorcity.games.credits import credits
from humorcity.games.edition import Edition
from humorcity.paper.lettering import legible
from humorcity.teaching.rulebook import BASES, THEIRS, Basis, Clause


def notice(edition: AnyEdition) -> str:
    """For a cover: that this is unofficial, and whose each part is."""
    if whose := isinstance(edition, Edition) and credits(edition):
        return f"Unofficial: the rules are in humorcity's words, not the publisher's. {whose}"
    return "Unofficial, and in our own words. None of it is the publisher's."


def title_of(edition: AnyEdition) -> str:
    return edition.title if isinstance(edition, Edition) else spec_of(edition).title


def document(title: str, style: str, body: h.Node, more_css: str = "") -> str:
    """A page that needs no other file. `style` names the sheet that is added to the common one."""
    sheets = (Path(__file__).with_name(f"{name}.css") for name in ("paper", style))
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[title],
        h.link(rel="icon", href="data:,"),
        h.style[Markup("".join(sheet.read_text("utf-8") for sheet in sheets) + more_css)],
    ]
    return with_each_image_once(str(h.html(lang="en")[head, h.body[h.main[body]]]))


def drawn(shapes: Iterable[Shape], frame: Frame, label: str | None = None) -> h.Node:
    """Its size is left to the stylesheet."""
    return Markup(svg(shapes, frame, width=frame.width, label=label))


def emblem(shapes: Sequence[Shape], reach: float, mm: float) -> h.Node:
    """The stylesheet makes it `mm` wide."""
    frame = Frame(-reach, -reach, 2 * reach, 2 * reach)
    return Markup(legible(svg(shapes, frame, width=frame.width), mm))


def badge(kind: Badge | None) -> h.Node:
    return kind and h.span(class_=f"badge {kind}")[kind.replace("-", " ")]


def basis_tag(basis: Basis) -> h.Node:
    return h.span(class_=f"basis {basis}")[BASES[basis]]


def clause(part: Clause) -> h.Node:
    words = h.a(href=f"#{part.see}")[part.text] if part.see else part.text
    return [words, " ", basis_tag(part.basis), part.heading and [" ", h.cite[part.heading]]]


def mark(basis: Basis) -> h.Node:
    """For where there is no room for a tag on all that is printed."""
    return [" ", basis_tag(basis)] if basis in THEIRS else "*" * (basis != "printed")


def mark_as_text(basis: Basis) -> str:
    """For measuring a line that ends in its `mark`."""
    return f" {BASES[basis]}." if basis in THEIRS else "*" * (basis != "printed")


def _endings(row: Row) -> h.Node:
    ways = [
        [n > 0 and "; ", badge(kind), when and f" {when}"]
        for n, (kind, when) in enumerate(row.endings)
    ]
    return ways or badge(row.badge)


def dice_table(table: DiceTable) -> h.Node:
    rows = [
        h.tr[
            h.th(scope="row")[row.low if row.low == row.high else f"{row.low}–{row.high}"],
            h.td[row.label, "*" * row.ruled, " ", _endings(row)],
        ]
        for row in table.rows
    ]
    caption = h.caption[table.title, table.changed_by and mark(table.changed_by)]
    return h.table(".dice")[caption, h.tbody[rows]]
