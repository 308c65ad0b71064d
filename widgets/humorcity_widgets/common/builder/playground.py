"""A builder as a page of its own: with a gallery, links, files, YAML, and work that is kept."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal, cast

import htpy as h
from pydantic import BaseModel, ConfigDict, ValidationError

from humorcity.core.prompts import Move
from humorcity.files import links
from humorcity.files.expectations import differences
from humorcity.files.limits import MAX_WORDING
from humorcity.games import AnyEdition, AnyScenario
from humorcity.games.given import Given
from humorcity.games.spec import G
from humorcity.site import sharing
from humorcity.teaching.restaging import restaged
from humorcity_widgets.common.arrivals import Arrivals
from humorcity_widgets.common.builder.draft import SC, DraftState
from humorcity_widgets.common.builder.editor import HandMaker
from humorcity_widgets.common.builder.page import BuilderPage
from humorcity_widgets.common.builder.share import Shareable, SharePanel
from humorcity_widgets.common.builder.yaml_pane import YamlPane
from humorcity_widgets.common.starts import at_this_table
from humorcity_widgets.common.work.listing import WorkList
from humorcity_widgets.common.work.open_work import OpenWork
from humorcity_widgets.storage.autosave import Snapshot
from humorcity_widgets.storage.work import MOST_LETTERS, Content
from humorcity_widgets.ui.controls import Controls


class KeptLines(BaseModel):
    """What is kept in the browser beside the scenario: its other lines, and refused YAML."""

    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1
    lines: tuple[tuple[Move, ...], ...]
    current: int
    playing: bool
    refused_text: str


class PlaygroundPage(BuilderPage[G, SC]):
    """A game gives its gallery, and what goes above the board."""

    has_shotgun = False

    def __init__(self, hand: HandMaker, given: Given | None, practice: SC) -> None:
        super().__init__(hand, given, practice)
        self._given: SC | None = None if given is None else self.draft.scenario
        self._cases = {slug: c for held in self.shelved().values() for slug, c in held.items()}
        self._written: tuple[SC, str] | None = None
        self.came_by_link = False
        self._came_with_moves = bool(self._given and self._given.moves)
        self._share = SharePanel(self.browser, has_shotgun=self.has_shotgun)
        self._yaml = YamlPane("This scenario", self._write, self._retype)
        self.arrivals = Arrivals(self, self.view.spec)
        self.arrivals.when_linked(self._open_link)
        self.browser.when_addressed(self.open_named_case)
        self.open_work = OpenWork(self, self.view.spec.name, self, resume=given is None)
        self.my_work = WorkList(self.open_work, partial(self._describe_as, "title"))

    def draw_above(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def draw_side(self, ui: Controls) -> h.Node:
        return self.editor.draw_side(ui)

    def draw_faq(self, ui: Controls) -> h.Node:
        """For a game with a FAQ. Its form takes over the field for the question."""
        return None

    def shelved(self) -> Mapping[str, Mapping[str, SC]]:
        """The gallery: by shelf, and then by short name."""
        raise NotImplementedError

    def rules_to_keep(self) -> AnyEdition:
        """What the next of the gallery's cases plays by."""
        raise NotImplementedError

    def address_of(self, slug: str) -> str:
        """The query that opens one of the gallery's cases by the page's rules, if there is one."""
        return ""

    def open_named_case(self) -> None:
        """For a gallery whose addresses are not links."""

    def draw(self, ui: Controls) -> h.Node:
        return [
            self.editor.draw(ui, above=self.draw_above, side=self.draw_side, below=self.draw_below),
            ui.panel("gallery", self._draw_gallery, "hc-gallery", same=[self.case_showing]),
        ]

    @property
    def case_showing(self) -> str | None:
        """The short name of the gallery's case, while its position is unchanged."""
        setup = self.draft.setup
        named = (slug for slug, case in self._cases.items() if case.title == setup.title)
        setups = ((slug, self.case_by(slug, setup.edition)) for slug in named)
        return next(
            (slug for slug, it in setups if replace(it, moves=(), expect={}) == setup), None
        )

    def case_by(self, slug: str, rules: AnyEdition) -> SC:
        return restaged(self._cases[slug], rules)

    def show_example(self) -> None:
        if self.open_work.autosave.key is None:
            self._replace_work(DraftState.of(self.example))
            self.open_work.autosave.begin(None, self.snapshot())

    def _read(self, text: str, name: str | None = None) -> SC:
        scenario: SC = self.view.spec.scenario_from_text(text, name)
        return at_this_table(self, scenario)

    def load(self, scenario: SC) -> None:
        self._replace_work(DraftState.of(scenario))
        self.open_work.borrow()

    def start_from(self, scenario: SC) -> None:
        self._replace_work(DraftState.of(scenario))
        slug = self.case_showing
        by_name = slug and self.case_by(slug, self.edition_of(self.view.spec)) == scenario
        address = self.address_of(slug) if slug and by_name else ""
        self.open_work.start(self._write(), address)

    def upload(self, text: str, name: str) -> None:
        """A download from My work brings its other lines, and is a piece of work at once."""
        content = Content.from_file(text)
        self.start_from(self._read(content.text, name))
        if content.notes and self.open_kept(content):
            self.open_work.autosave.save_again()

    def _open_link(self, text: str, name: str) -> None:
        """One that has the set-up of a piece of work opens that, and so has all of its lines."""
        read = self._read
        work = DraftState.of(scenario := read(text, name))

        def is_its_set_up(kept: Content) -> bool:
            return bool(replace(read(kept.text), moves=(), expect={}) == work.setup)

        if scenario in self._cases.values() or not self.open_work.open_if(
            scenario.title, is_its_set_up
        ):
            self.load(scenario)
        elif not self.draft.problems:
            self.draft.branches.go_through(work.opened.moves)
            self.draft.changed()
        self.greet_link()

    def greet_link(self) -> None:
        """Whoever follows a link has come for its position, and not for the tools above it."""
        self.came_by_link, self._came_with_moves = True, self.draft.can_undo
        self.browser.reveal(".hc-case")

    def _replace_work(self, work: DraftState[SC]) -> None:
        """Undo never reaches back into another piece of work."""
        self.draft.history.change_to(work)
        self.draft.history.forget()
        self.editor.playing = self.draft.timeline.cursor > 0
        self._came_with_moves = bool(work.opened.moves)
        self.came_by_link = self.editor.subtitled = False
        self._yaml.discard()

    def _pick_case(self, slug: str) -> None:
        self.start_from(self.case_by(slug, self.rules_to_keep()))
        self.browser.reveal(".hc-case")

    def snapshot(self) -> Snapshot:
        branches, setup = self.draft.branches, self.draft.setup
        kept = KeptLines(
            lines=branches.scripts,
            current=branches.current,
            playing=not self.editor.setting_up,
            refused_text=self._yaml.refused,
        )
        content = Content(self._write(), kept.model_dump_json())
        return Snapshot(setup.title, content, (setup, kept.lines, kept.refused_text))

    def open_example(self) -> None:
        self._replace_work(DraftState.of(self._given or self.example))

    def open_kept(self, content: Content) -> bool:
        scenario = self._read(content.text)
        try:
            kept = KeptLines.model_validate_json(content.notes)
        except ValidationError:
            self._replace_work(DraftState.of(scenario))
            return not content.notes
        work = DraftState.of(cast(SC, scenario.upgraded_for(kept.lines)))
        self._replace_work(DraftState(*work[:2], kept.lines, kept.current, len(work.opened.moves)))
        self.editor.playing = kept.playing
        if kept.refused_text:
            self._yaml.type(kept.refused_text)
        return True

    def _write(self) -> str:
        """A board that is written out is slow to dump, and each redraw asks several times."""
        if self._written is None or self._written[0] != self.draft.scenario:
            self._written = self.draft.scenario, self.draft.scenario.to_yaml()
        return self._written[1]

    def _retype(self, text: str) -> None:
        self.draft.retype(self._read(text))

    def settle(self) -> None:
        super().settle()
        self.open_work.settle()

    def draw_toolbar(self, ui: Controls, start: h.Node, *more: h.Node) -> h.Node:
        return [
            h.div(".hc-toolbar")[self.editor.draw_modes(ui), more, self.my_work.bar(ui, start)],
            self.my_work.draw(ui),
        ]

    def draw_question(self, ui: Controls, why: h.Node = None) -> h.Node:
        draft, setup = self.draft, self.draft.setup
        if not (setup.question or self.came_by_link):
            return None
        no_moves = bool(draft.problems) or not len(draft.timeline)
        return h.div(".hc-case", tabindex=-1)[
            h.div[h.h2[setup.title], setup.question and h.p[h.strong[setup.question], " ", why]],
            self._came_with_moves
            and ui.button("▶ Watch it", self._watch, "watch", "primary", disabled=no_moves),
        ]

    def _watch(self) -> None:
        self.editor.watch()
        self.browser.reveal(".hc-case")

    def draw_below(self, ui: Controls) -> h.Node:
        setup = self.draft.setup
        work = Shareable(
            setup.title,
            self._write(),
            self._page,
            lambda kind: sharing.to_picture(self.draft.scenario, kind),
            lambda: sharing.to_test(self.draft.scenario).to_yaml(),
        )
        faq = self.draw_faq(ui)
        naming = h.div(".hc-fields.hc-naming")[
            ui.entry(
                "Title", setup.title, partial(self._describe_as, "title"), maxlength=MOST_LETTERS
            ),
            not faq
            and ui.entry(
                "Its question",
                setup.question or "",
                partial(self._describe_as, "question"),
                maxlength=MAX_WORDING,
            ),
        ]
        return [
            self.editor.draw_below(ui),
            self._yaml.draw(ui, self._draw_expectations()),
            faq,
            self._share.draw(ui, work, naming),
        ]

    def _describe_as(self, key: str, text: str) -> None:
        setup, text = self.draft.setup, text.strip()
        if key == "title":
            self.editor.edit(replace(setup, title=text or "Untitled scenario"))
        else:
            self.editor.edit(replace(setup, question=text or None))

    def _draw_expectations(self) -> h.Node:
        if not (expect := self.draft.scenario.expect):
            return None
        unmet = [
            h.li[f"{where}: expected {json.dumps(expected)}, got {json.dumps(got)}"]
            for where, expected, got in differences(expect, self.showing().report())
        ]
        if not unmet:
            return h.p(".hc-hint")["✓ The outcome is as it expects."]
        return h.div(".hc-faults")[h.strong["The outcome isn't as it expects:"], h.ul[unmet]]

    def _page(self) -> str:
        scenario, slug, page = (
            self.draft.scenario,
            self.case_showing,
            self.view.spec.pages.playground,
        )
        scenario.game()  # a link to an illegal position would not open
        as_written = slug and replace(self._cases[slug], expect={}) == replace(scenario, expect={})
        if slug and as_written and (address := self.address_of(slug)):
            return page + address
        return page + links.fragment(self._write())

    def _draw_gallery(self, ui: Controls) -> h.Node:
        return _gallery(ui, self.shelved(), self.case_showing, self._pick_case)


def _gallery(
    ui: Controls,
    shelved: Mapping[str, Mapping[str, AnyScenario]],
    showing: str | None,
    pick: Callable[[str], object],
) -> h.Node:
    """Each shelf holds its cases by their short names, one of which may be `showing`."""

    def button(slug: str, case: AnyScenario) -> h.Node:
        label = [h.b[case.title], h.span[case.question]]
        return ui.toggle(label, partial(pick, slug), on=slug == showing, key=f"case:{slug}")

    return [
        h.h2[f"{sum(map(len, shelved.values()))} edge cases to start from"],
        [
            [h.h3(".hc-label")[shelf], h.div(".hc-shelf")[[button(*case) for case in held.items()]]]
            for shelf, held in shelved.items()
        ],
    ]
