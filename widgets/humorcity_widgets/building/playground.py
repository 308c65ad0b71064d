"""A builder as a page of its own: with a gallery, links, files, YAML, and work that is kept."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h
from pydantic import ValidationError

from humorcity.files import links
from humorcity.files.expectations import differences
from humorcity.files.loading import Loader
from humorcity.site import sharing
from humorcity_widgets.arrivals import PLAYGROUNDS, Door
from humorcity_widgets.building.desk import Building
from humorcity_widgets.building.draft import SC, Work
from humorcity_widgets.building.kept import KeptLines
from humorcity_widgets.building.shelves import shelves
from humorcity_widgets.desk import G, S
from humorcity_widgets.keeper import Keeper
from humorcity_widgets.panel import Controls
from humorcity_widgets.share import Shareable, SharePanel
from humorcity_widgets.yaml_pane import YamlPane

_LINES_LOST = "The position opened, but its other lines are damaged or from a newer humorcity."


class BasePlayground(Building[G, S, SC]):
    """It comes before a game's builder among the bases of that game's playground."""

    kept: str  # the key of its scenario in the browser
    loader: Loader[SC]

    def shelved(self) -> Mapping[str, Mapping[str, SC]]:
        """The gallery: by shelf, and then by short name."""
        raise NotImplementedError

    def address_of(self, slug: str) -> str:
        """The query or fragment that opens one of the gallery's cases."""
        return links.fragment(self._cases[slug].to_yaml())

    def equip(self) -> None:
        super().equip()
        self._cases = {slug: c for held in self.shelved().values() for slug, c in held.items()}
        self._written: tuple[SC, str] | None = None
        self._kept_lines = f"{self.kept}.lines"
        self._keeper = Keeper(self.browser, self._work, self.kept, self._kept_lines)
        self._share = SharePanel(self.browser)
        self._yaml = YamlPane("This scenario", self._write, self._retype)
        self.door = Door(self, self.game)
        self.lay_out(self.desk, self.panel(self._draw_gallery, "hc-gallery"))
        self.browser.when_ready(partial(self._keeper.reopen, self._read_kept))
        self.browser.when_ready(self.draft.history.forget)
        self.door.when_linked(self._open_link)

    @property
    def case_showing(self) -> str | None:
        """The short name of the gallery's case, while its position is unchanged."""
        setups = ((slug, replace(c, moves=(), expect={})) for slug, c in self._cases.items())
        return next((slug for slug, setup in setups if setup == self.draft.setup), None)

    def borrow(self, scenario: SC) -> None:
        self.load(scenario)
        self._keeper.borrow()

    def start_from(self, scenario: SC) -> None:
        self.load(scenario)
        if (slug := self.case_showing) and self._cases[slug] == scenario:
            self._keeper.borrow()
            self.browser.set_address(self.address_of(slug))

    def _pick_case(self, slug: str) -> None:
        self.start_from(self._cases[slug])
        self.browser.reveal(".hc-case")

    def _open_link(self, text: str, name: str) -> None:
        scenario = self.loader.scenario_from_text(text, name)
        scenario.game()
        self.borrow(scenario)

    def _work(self) -> object:
        return self.draft.setup, self.draft.branches.scripts, self._yaml.refused

    def _read_kept(self, text: str) -> None:
        work = Work.of(self.loader.scenario_from_text(text, "The position kept in this browser"))
        kept = KeptLines(lines=work.lines, current=0, playing=False, refused_text="")
        if lines := self.browser.stored.get(self._kept_lines):
            try:
                kept = KeptLines.model_validate_json(lines)
            except ValidationError:
                self._keeper.set_aside(_LINES_LOST)
        cursor = len(work.opened.moves)
        self.draft.history.change_to(Work(*work[:2], kept.lines, kept.current, cursor))
        self.playing = kept.playing
        if kept.refused_text:
            self._yaml.type(kept.refused_text)

    def _write(self) -> str:
        """A board that is written out is slow to dump, and each redraw asks several times."""
        if self._written is None or self._written[0] != self.scenario:
            self._written = self.scenario, self.scenario.to_yaml()
        return self._written[1]

    def _retype(self, text: str) -> None:
        self.draft.retype(self.loader.scenario_from_text(text))

    def refresh(self) -> None:
        super().refresh()
        branches = self.draft.branches
        kept = KeptLines(
            lines=branches.scripts,
            current=branches.current,
            playing=not self.setting_up,
            refused_text=self._yaml.refused,
        )
        self._keeper.keep({self.kept: self._write(), self._kept_lines: kept.model_dump_json()})

    def draw_toolbar(self, ui: Controls, start: h.Node) -> h.Node:
        back = partial(self._keeper.go_back, self._read_kept)
        away = self._keeper.borrowing and self._keeper.own_work is not None
        return [
            self._keeper.draw_warning(ui),
            h.div(".hc-toolbar")[
                super().draw_above(ui),
                away and ui.button("Back to my own position", back, "back", "small"),
                start,
            ],
        ]

    def draw_question(self, why: h.Node = None) -> h.Node:
        setup = self.draft.setup
        return (
            setup.question
            and h.div(".hc-case", tabindex=-1)[
                h.h2[setup.title], h.p[h.strong[setup.question], " ", why]
            ]
        )

    def draw_below(self, ui: Controls) -> h.Node:
        setup = self.draft.setup
        work = Shareable(
            setup.title,
            self._write(),
            self._page,
            lambda kind: sharing.to_picture(self.scenario, kind),
            lambda: sharing.to_test(self.scenario).to_yaml(),
        )
        naming = h.div(".hc-fields.hc-naming")[
            ui.entry("Title", setup.title, partial(self._describe_as, "title")),
            ui.entry("Its question", setup.question or "", partial(self._describe_as, "question")),
        ]
        return [
            super().draw_below(ui),
            self._yaml.draw(ui, self._draw_expectations()),
            self._share.draw(ui, work, naming),
        ]

    def _describe_as(self, key: str, text: str) -> None:
        setup, text = self.draft.setup, text.strip()
        if key == "title":
            self.edit(replace(setup, title=text or "Untitled scenario"))
        else:
            self.edit(replace(setup, question=text or None))

    def _draw_expectations(self) -> h.Node:
        if not (expect := self.scenario.expect):
            return None
        shown: Any = self.timeline.game
        unmet = [
            h.li[f"{where}: expected {json.dumps(expected)}, got {json.dumps(got)}"]
            for where, expected, got in differences(expect, shown.report())
        ]
        if not unmet:
            return h.p(".hc-hint")["✓ The outcome is as it expects."]
        return h.div(".hc-faults")[h.strong["The outcome isn't as it expects:"], h.ul[unmet]]

    def _page(self) -> str:
        scenario, slug, page = self.scenario, self.case_showing, PLAYGROUNDS[self.game]
        scenario.game()  # a link to an illegal position would not open
        if slug and self._cases[slug].moves == scenario.moves:
            return page + self.address_of(slug)
        return page + links.fragment(self._write())

    def _draw_gallery(self, ui: Controls) -> h.Node:
        return shelves(ui, self.shelved(), self.case_showing, self._pick_case)
