"""The docs' generated tables. `python -m tests.teaching.doc_tables` writes them."""

import re
from pathlib import Path

from humorcity.city.house_catalogue import NUMBERS, TABLES, spans
from humorcity.teaching.rulebook import rulebook

DOCS = Path(__file__).parents[2] / "docs"
PAGES = (DOCS / "rulings.md", DOCS / "house-rules.md")


def table(titles, rows):
    lines = [f"| {' | '.join(row)} |" for row in (titles, *rows)]
    return "\n".join([lines[0], "|---" * len(titles) + "|", *lines[1:]])


def switches(game):
    rows = [
        (f"`{s.name}`", s.question, *(f"`{str(r.value).lower()}`: {r.text}" for r in s.readings))
        for s in rulebook(game).switches.values()
    ]
    rows = [(*row[:3], "<br>".join(row[3:])) for row in rows]
    return table(("Switch", "Question", "Default", "Other reading"), rows)


def numbers():
    rows = [
        (f"`{n.key}`", n.title, n.shown(n.default), f"{n.least} to {n.most:,}", f"{n.step}")
        for n in NUMBERS.values()
    ]
    return table(("Key", "What it sets", "Default", "Allowed", "Step"), rows)


def dice_tables():
    rows = [
        (f"`{name}`", t.title, ", ".join(f"`{r}: {spans(t.faces, r)[0]}`" for r in t.results))
        for name, t in TABLES.items()
    ]
    return table(("Table", "What it is for", "Results in order, and their usual faces"), rows)


def up_to_date(page):
    made = {"numbers": numbers(), "dice tables": dice_tables()}
    made |= {f"{game} switches": switches(game) for game in ("city", "joyride")}
    marked = r"(<!-- generated: (.+) -->\n)(?:\|.*\n)*"
    text, count = re.subn(marked, lambda m: f"{m[1]}{made[m[2]]}\n", page.read_text("utf-8"))
    assert count == 2
    return text


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(up_to_date(page), "utf-8")
