"""A designer's work outlasts a second tab, the Back button and a change of browser."""

import re
from base64 import b32encode
from copy import copy
from random import Random

from playwright.sync_api import expect

_KEPT = "() => ({ ...localStorage })"
_FILL = """(noises) => {
  noises.forEach((noise, n) => localStorage.setItem(`humorcity.n${n}`, noise + "é"));
}"""


def test_two_tabs_keep_both_changes_and_back_returns_to_the_piece(visit):
    first = visit("playground.ipynb")
    first.type("Cash ($)", "111")
    expect(first.page).to_have_url(re.compile(r"\?work="))
    second = copy(first)
    second.page = first.context.new_page()
    second.open(first.page.url)
    first.type("Cash ($)", "222")
    second.type("Cash ($)", "333")
    second.sees("Both versions are in My work")
    first.reload().sees("$222")

    second.press("case:empty-store")
    second.does(second.page.go_back)
    second.sees("$333")
    second.press("my-work")
    second.does(second.page.get_by_role("button", name="Delete My scenario", exact=True).click)
    second.press("undelete")
    second.sees("My work (2)")
    second.inspect()


def test_a_backup_of_a_nearly_full_browser_restores_another(visit):
    old = visit("design/editor.ipynb")
    old.type("Name of the board", "Café Town")
    old.page.evaluate(_FILL, [b32encode(Random(n).randbytes(680_000)).decode() for n in range(4)])
    old.press("my-work")
    old.follow("Back it up, or move it to another")
    old.sees("1 position or board")
    backup = old.download("download")

    new = visit("backup.ipynb")
    new.sees("Nothing yet")
    new.control("Upload a backup").set_input_files(backup)
    new.sees("The backup has been added")
    assert new.page.evaluate(_KEPT) == old.page.evaluate(_KEPT)
