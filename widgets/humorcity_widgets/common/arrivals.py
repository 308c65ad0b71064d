"""Scenarios that a visitor brings in a link or a file. One of the other game is sent on to it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import htpy as h

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files import links
from humorcity.files.comments import EVIDENCE, without_comment
from humorcity.files.limits import MAX_ZIP_BYTES
from humorcity.files.text import decode
from humorcity.games import scenario_from_text, spec_of
from humorcity.games.spec import AnySpec
from humorcity_widgets.storage.work import Content, MyWork
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

Take = Callable[[str, str], object]  # given the text, and the name of where it came from
TakeFile = Callable[[str, bytes], object]  # given its name and its content
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_WHERE_JOKES_GO = "If it holds jokes, upload it on Humor City's Play page."


class Arrivals(NamedTuple):
    """For a page of one game. `counterpart` names the same page among another game's."""

    page: Page
    spec: AnySpec
    counterpart: str = "playground"

    def when_linked(self, take: Take) -> None:
        """For the page's address, and any link followed to it later. It comes after all else."""

        def open_link() -> None:
            text = None
            try:
                if (text := links.unpack(self.page.browser.address)) is not None:
                    take(text, links.SOURCE)
            except InvalidInput as invalid:
                self.page.notice = [
                    h.strong["This link can't be opened."],
                    h.ul[[h.li[_without_file(problem)] for problem in invalid.problems]],
                    h.p["So this page is showing something else."],
                    text and self._way_to_its_game(text),
                ]

        self.page.browser.when_addressed(open_link)

    def upload(
        self,
        ui: Controls,
        label: str,
        take: Take,
        take_jokes: TakeFile | None = None,
        take_zip: TakeFile | None = None,
    ) -> h.Node:
        """A sheet of jokes goes to `take_jokes`. Without that, the page says where it goes."""

        def received(name: str, content: bytes) -> None:
            text = None
            try:
                if take_zip and name.lower().endswith(".zip"):
                    take_zip(name, content)
                else:
                    take(text := decode(content, name), name)
            except InvalidInput as invalid:
                if not name.lower().endswith(_SHEETS):
                    self.page.complain(invalid)
                    self.page.notice = [self.page.notice, text and self._way_to_its_game(text)]
                elif take_jokes:
                    take_jokes(name, content)
                else:
                    self.page.refuse(f"{name} is a spreadsheet. {_WHERE_JOKES_GO}")

        if take_zip:
            return ui.upload(label, received, MAX_ZIP_BYTES)
        return ui.upload(label, received)

    def _way_to_its_game(self, text: str) -> h.Node:
        shareable = without_comment(EVIDENCE, text)
        try:
            spec = spec_of(scenario_from_text(text))
            address = getattr(spec.pages, self.counterpart) + links.fragment(shareable)
        except InvalidInput:
            return None
        return spec is not self.spec and h.p[page_link(address, f"Open it in {spec.title} →")]


def _without_file(problem: Problem) -> str:
    """Nobody sees the lines of a link."""
    return str(problem._replace(file=None, line=None))


def may_reopen(page: Page, instead: str) -> bool:
    """Ask this before opening something stored unasked. If it crashed the page, say what to do."""
    if host().crashed:
        page.notice = [h.strong["This page stopped last time, so it has started afresh. "], instead]
    return not host().crashed


def query_of(address: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(address).query, keep_blank_values=True))


def my_work(page: Page) -> MyWork:
    """Have the browser send it. Call this while the page is being made."""
    page.store.wants(*MyWork.WANTED)
    work = MyWork(page.store)
    page.browser.when_ready(work.upgrade)
    return work


class Start(NamedTuple):
    title: str
    chosen: Action
    value: str = ""  # if the title may be another's too


def starts_in_my_work(page: Page, kind: str, take: Callable[[Content], object]) -> list[Start]:
    work = MyWork(page.store)

    def chosen(key: str) -> None:
        take(work.piece(key).content)

    return [Start(name, partial(chosen, key), key) for key, name in work.names(kind).items()]


def start_menu(
    ui: Controls, shelves: Mapping[str, Sequence[Start]], label: str = "Start from"
) -> h.Node:
    """Those on the shelf called "" have no heading."""
    starts = {start.value or start.title: start for shelf in shelves.values() for start in shelf}

    def options(shelf: str) -> h.Node:
        listed = [h.option(value=s.value or s.title)[s.title] for s in shelves[shelf]]
        return h.optgroup(label=shelf)[listed] if shelf and listed else listed

    bound = ui.bind(label, lambda value: value in starts and starts[value].chosen())
    menu = h.select(bound, aria_label=label)[
        h.option(value="", selected=True)[f"{label}…"], [options(shelf) for shelf in shelves]
    ]
    return h.div(".hc-field")[menu]
