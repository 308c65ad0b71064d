"""The page on which a table chooses its rules, board and decks, for every page of the browser."""

import re
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.house import HouseRules
from humorcity.files.limits import MAX_TITLE_LENGTH, MAX_ZIP_BYTES
from humorcity.files.text import refusal
from humorcity.games import SPECS
from humorcity.games.city import CITY
from humorcity.games.edition_files import edition_from_upload
from humorcity.games.joyride import JOYRIDE
from humorcity.games.settings import changed_settings, with_settings
from humorcity.games.spec import AnySpec
from humorcity.teaching.errata import errata_sheet
from humorcity_widgets.city.faq.keeping import KeptFaq
from humorcity_widgets.city.house_form import house_form
from humorcity_widgets.city.new_rules.form import NewRulesForm, Rules
from humorcity_widgets.city.our_table.parts import Parts
from humorcity_widgets.city.our_table.set_aside import SetAside
from humorcity_widgets.city.our_table.sharing import sharing
from humorcity_widgets.common.reference.changes import changes_list
from humorcity_widgets.common.reference.printing import book_button
from humorcity_widgets.common.rulings_form import rulings_form
from humorcity_widgets.storage import old_rulings
from humorcity_widgets.storage.our_table import Editions, differences, site_editions
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

_UNREADABLE = (
    "What this browser keeps of our table is damaged, or from a newer humorcity. Every page has "
    "the usual rules meanwhile. If you start afresh, it is set aside, and a backup still holds it."
)


class OurTablePage(Page):
    """Choose rulings, house and new rules, a board, cards and jokes. They hold for every page.

    >>> OurTablePage()
    OurTablePage()
    """

    has_edition_line = False  # all of the page says that

    def __init__(self) -> None:
        super().__init__()
        self.store.wants(*map(old_rulings.storage_key, SPECS.values()))
        self._faq = KeptFaq(self)
        self._parts_form, self._set_aside = Parts(self), SetAside(self)
        self._new_rules = NewRulesForm(lambda: self.our_table.edition, self._set_new_rules)
        self.browser.when_addressed(self._leave_own_link)
        self.update()

    def _leave_own_link(self) -> None:
        """Or the first change would turn it into somebody else's."""
        if self.editions.linked == self.our_table.editions:
            self.edition_line.leave_link()

    def _name(self, key: str, typed: str) -> None:
        if len(typed := " ".join(typed.split())) > MAX_TITLE_LENGTH:
            raise refusal(f"Give at most {MAX_TITLE_LENGTH} characters, not {len(typed):,}.", None)
        if key == "title":
            self.our_table.change(lambda it: replace(it, title=typed or site_editions().city.title))
        else:
            self.our_table.change(lambda it: replace(it, by=typed or None))

    def _play_by(self, house: HouseRules) -> None:
        """Only what differs is written, as another tab may be changing the rest."""
        now = self.our_table.edition
        settings = changed_settings(replace(now, house=house), now).items()
        self.our_table.change(lambda edition: with_settings(edition, settings))

    def _set_new_rules(self, rules: Rules) -> None:
        self.our_table.change(lambda edition: replace(edition, new_rules=rules))

    def _upload(self, name: str, content: bytes) -> None:
        edition = edition_from_upload(content, name)
        self.edition_line.adopt(self.our_table.editions.having(edition))
        self.browser.reveal(".hc-our-table .hc-prompt")

    def _download(self) -> None:
        name = "-".join(re.findall(r"\w+", self.edition.title.lower())) or "edition"
        self.browser.download(f"{name}.zip", self.edition.to_zip(), "application/zip")

    def _download_errata(self, spec: AnySpec) -> None:
        name = f"{spec.folder}errata.md".replace("/", "-")
        self.browser.download(name, errata_sheet(self.edition_of(spec)), "text/markdown")

    def _with_old_rulings(self, editions: Editions) -> Editions:
        for spec in SPECS.values():
            kept = old_rulings.choices_in(self.store.get(old_rulings.storage_key(spec), ""), spec)
            editions = editions.having(with_settings(editions.of(spec), (kept or {}).items()))
        return editions

    def _take_old_rulings(self) -> None:
        self.our_table.change_both(self._with_old_rulings)

    def draw(self, ui: Controls) -> h.Node:
        if self.editions.linked != self.our_table.editions:
            return h.div(".hc-our-table.linked")[self._draw_link(ui), self._draw_printing(ui)]
        if self.our_table.is_unreadable:
            afresh = partial(self.our_table.replace_with, site_editions())
            return h.div(".hc-card.hc-prompt")[
                h.p[_UNREADABLE],
                h.div(".hc-row")[ui.button("Start afresh", afresh, "afresh", "primary")],
            ]
        return h.div(".hc-our-table")[
            h.div(".hc-stack")[
                self._draw_summary(ui),
                self._draw_old_rulings(ui),
                self._draw_rules(ui),
                self._faq.draw_warning(ui),
                _card("Board, cards and jokes", self._parts_form.draw(ui)),
                self._faq.draw(ui),
                _card("Name", self._draw_name(ui)),
                self._set_aside.draw(ui),
            ],
            h.div(".hc-stack")[
                self.browser.ready and _card("Pass it on", sharing(ui, self)),
                self._draw_file(ui),
                self._draw_printing(ui),
            ],
        ]

    def _draw_link(self, ui: Controls) -> h.Node:
        linked, has_own = self.editions.linked, self.our_table.editions != site_editions()
        line = self.edition_line
        return h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question")[h.span["This link's rules: ", h.b[linked.city.title]]],
            linked.city.by and h.p["By ", h.b[linked.city.by]],
            h.p[
                "Nothing has changed in this browser. Make them yours, and all pages follow them.",
                has_own and " Your own table is then set aside, and you can bring it back.",
            ],
            h.div(".hc-row")[
                ui.button("Make these ours", partial(line.adopt, linked), "adopt", "primary"),
                ui.button("Keep ours" if has_own else "No, thanks", line.leave_link, "decline"),
                page_link(CITY.pages.rules, "Read the rules under them", "hc-button"),
            ],
            changes_list(*linked) if differences(linked) else h.p["They are the usual rules."],
        ]

    def _draw_summary(self, ui: Controls) -> h.Node:
        ours, site, undo = self.our_table.editions, site_editions(), self.edition_line.undo
        reset = partial(self.edition_line.adopt, site)
        count = differences(ours)
        changes = h.details(".hc-more", data_key="changes")[
            h.summary[f"What it changes ({count})"], changes_list(*ours)
        ]
        return h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question")[h.b[ours.city.title]],
            h.p[
                "This browser has the usual rules. Change any of them below."
                if ours == site
                else "Every page in this browser follows this table."
            ],
            bool(count) and changes,
            h.div(".hc-row")[
                ours != site and ui.button("Back to the usual rules", reset, "reset", "small"),
                undo is not None and ui.button("Undo", undo, "undo", "small"),
            ],
        ]

    def _draw_old_rulings(self, ui: Controls) -> h.Node:
        site, ours = site_editions(), self.our_table.editions
        kept = self._with_old_rulings(site)
        if kept == site or self._with_old_rulings(ours) == ours:
            return None
        return h.details(".hc-card.hc-more", data_key="old-rulings", open=ours == site)[
            h.summary["Rulings that you once chose on the compare page"],
            h.div(".hc-stack")[
                changes_list(*kept),
                h.div(".hc-row")[
                    ui.button("Add them to our table", self._take_old_rulings, "old-rulings:add")
                ],
            ],
        ]

    def _draw_rules(self, ui: Controls) -> h.Node:
        def rulings(spec: AnySpec, title: str) -> h.Node:
            chosen = partial(self.our_table.choose, spec)
            return rulings_form(ui, self.edition_of(spec).rulings, chosen, spec.name, title)

        return h.div(".hc-card.hc-folds")[
            h.h2(".hc-question")["Rules"],
            h.p(".hc-hint")[
                "A ruling settles what the print leaves open. A house rule changes a number or a "
                "dice table. A new rule adds something of your own."
            ],
            rulings(CITY, "Rulings"),
            house_form(ui, self.edition.house, self._play_by),
            self._new_rules.draw(ui),
            rulings(JOYRIDE, "Joyride's rulings"),
        ]

    def _draw_name(self, ui: Controls) -> h.Node:
        return h.div(".hc-fields.named")[
            ui.entry("Title", self.edition.title, partial(self._name, "title")),
            ui.entry("Made by", self.edition.by or "", partial(self._name, "by")),
        ]

    def _draw_file(self, ui: Controls) -> h.Node:
        has_joyride = self.edition_of(JOYRIDE) != site_editions().joyride
        return _card(
            "As a file",
            h.div(".hc-row")[
                ui.button("Download the zip", self._download, "Download the zip"),
                ui.upload("Upload a zip", self._upload, MAX_ZIP_BYTES),
            ],
            h.p(".hc-hint")[
                "To publish it as a site of its own, give the zip to ",
                h.code["humorcity export --edition"],
                ".",
                has_joyride and " Joyride's rulings aren't in it: the link and a backup have them.",
            ],
        )

    def _draw_printing(self, ui: Controls) -> h.Node:
        def errata(spec: AnySpec, label: str) -> h.Node:
            return ui.button(label, partial(self._download_errata, spec), label, "small")

        return _card(
            "On paper",
            h.div(".hc-row")[
                errata(CITY, "Download the errata sheet"),
                book_button(ui, self.browser, self.edition.scenario),
                page_link("game-night.ipynb?with=paper", "Print a kit", "hc-button small"),
                page_link("aid.ipynb", "Player aid", "hc-button small"),
                errata(JOYRIDE, "Download Joyride's errata sheet"),
            ],
        )


def _card(title: str, *content: h.Node) -> h.Node:
    return h.section(".hc-card")[h.h2(".hc-question")[title], content]
