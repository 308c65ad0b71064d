"""The button that gives the book to print. Its `table` has the rules that it is to follow."""

from collections.abc import Callable

import htpy as h

from humorcity.games import AnyScenario
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Controls


def book_button(ui: Controls, browser: Browser, table: Callable[[], AnyScenario]) -> h.Node:
    def download() -> None:
        from humorcity.paper.book import book

        browser.download("rulebook.html", book(table()), "text/html")

    return ui.button("Download the book", download, "Download the book", "small")
