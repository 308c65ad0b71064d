"""Writes each listed notebook's title, heading, and links to the pages before and after it.

They are plain Markdown, so they show before any kernel starts, and on GitHub.
Run `python -m humorcity.site.pagers` after changing a list.
"""

import json
import posixpath
from collections.abc import Iterator
from pathlib import Path

from humorcity.files.saving import write_file
from humorcity.site.places import notebooks
from humorcity.teaching.contents import Link, Listing, Series, series

# Each list in data/, with what follows a page's title in the browser's tab.
LISTS = {
    "course.yaml": "Humor City",
    "joyride/course.yaml": "Joyride: Downtown",
    "book.yaml": "Humor City",
}


def heading(listing: Listing) -> str:
    return f"# {listing.number}. {listing.title}\n\n{listing.summary}"


def pager(pages: Series, listing: Listing) -> str:
    def to(link: Link, label: str) -> str:
        path = posixpath.relpath(link.page, posixpath.dirname(listing.page))
        return f"[{label.format(link.title)}]({path})"

    before, after = pages.neighbours(listing)
    back = [to(before, "← {}"), to(pages.index, "{}")] if before else [to(pages.index, "← {}")]
    return " · ".join([*back, to(after, "{} →")])


def up_to_date() -> Iterator[tuple[Path, str]]:
    """Each listed notebook as it should read. Its first cell is the heading, its last the pager."""
    for file, site in LISTS.items():
        pages = series(file)
        for listing in pages.listings.values():
            path = notebooks() / listing.page
            notebook = json.loads(path.read_text("utf-8"))
            first, *_, last = notebook["cells"]
            if "pager" not in last["metadata"].get("tags", ()):
                raise ValueError(f"{path} must end with a Markdown cell that is tagged 'pager'.")
            first["source"] = heading(listing).splitlines(keepends=True)
            last["source"] = [pager(pages, listing)]
            notebook["metadata"]["title"] = f"{listing.title} · {site}"
            yield path, json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


if __name__ == "__main__":
    for path, text in up_to_date():
        write_file(path, text.encode(), overwrite=True)
