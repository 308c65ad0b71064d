"""A FAQ's entries as readers see them: in the reference, and at the end of a chapter."""

from collections.abc import Sequence
from functools import lru_cache, partial
from urllib.parse import quote

import htpy as h

from humorcity.core.errors import suggest
from humorcity.files.text import refusal
from humorcity.games import AnyEdition
from humorcity.teaching.book import LIST
from humorcity.teaching.contents import series
from humorcity.teaching.faq import Entry, Key, entries
from humorcity.teaching.faq.finding import citing, closing, matching
from humorcity.teaching.faq.telling import own_rules
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.reference.figures import before_and_after
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import builder_link, rule_link
from humorcity_widgets.ui.page import EditionLike, Page
from humorcity_widgets.ui.rule_cards import basis_tag

HEADING = "Questions and answers"


class Questions:
    """Each `draw_` method gives nothing if it has no entry to show."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._pictured: set[tuple[str, Key]] = set()  # a picture is drawn once it nears the screen

    def draw_all(self, ui: Controls) -> h.Node:
        return self.draw(ui, "all", HEADING, entries(self._page.edition))

    def draw_citing(self, ui: Controls, rule: str) -> h.Node:
        heading = "Questions that this rule comes into"
        return self.draw(ui, "citing", heading, citing(self._page.edition, rule))

    def draw_matching(self, ui: Controls, query: str) -> h.Node:
        found = matching(self._page.edition, query)
        return self.draw(ui, "found", "Asked before", found, answered=True)

    def draw_shortcut(self, ui: Controls) -> h.Node:
        count = len(entries(self._page.edition))
        reveal = partial(self._page.browser.reveal, ".hc-faq.all h2")
        return bool(count) and ui.button(f"FAQ ({count})", reveal, "To the FAQ", "small")

    def draw(
        self,
        ui: Controls,
        place: str,
        heading: str,
        held: Sequence[Entry],
        *,
        answered: bool = False,
    ) -> h.Node:
        """With `answered`, the answers are in sight and only the pictures are folded away."""
        edition = self._page.edition

        def item(ui: Controls, entry: Entry) -> h.Node:
            answer, shown = _answer(entry, edition), self._position(ui, place, entry)
            if answered:
                fold = h.details(".hc-more")[h.summary["Show the position"], shown]
                return h.div(".hc-card")[h.strong(dir="auto")[entry.question], answer, fold]
            question = h.summary[h.bdi[entry.question]]
            return h.details(
                ".hc-card.hc-passage.hc-asked", id=f"faq-{place}-{quote(str(entry.key))}"
            )[question, h.div(".hc-stack")[answer, shown]]

        def section(ui: Controls) -> h.Node:
            return h.section(class_=f"hc-faq {place}")[
                h.div(".hc-row")[h.h2(tabindex=-1)[heading], basis_tag("edition")],
                [item(ui, entry) for entry in held],
            ]

        same = list(held), len(self._pictured)
        return bool(held) and ui.panel(f"faq:{place}", section, same=same)

    def _position(self, ui: Controls, place: str, entry: Entry) -> h.Node:
        if (place, entry.key) not in self._pictured:
            near = ui.bind(f"near:{entry.key}", lambda _: self._pictured.add((place, entry.key)))
            return h.Element("hc-near")[h.input(near, type="hidden")]
        known = rulebook(self._page.edition).rules
        cited = [[n > 0 and " · ", rule_link(r)] for n, r in enumerate(entry.rules) if r in known]
        return h.div(".hc-stack")[
            h.div(".hc-figure")[_pictures(entry)],
            bool(cited) and h.p(".hc-hint")["Rules at work: ", cited],
            h.div[builder_link(entry.scenario, "Play it in the builder")],
        ]


def _answer(entry: Entry, edition: AnyEdition) -> h.Node:
    note = own_rules(entry.scenario, edition)
    return [h.p(".hc-answer", dir="auto")[entry.answer], bool(note) and h.p(".hc-hint")[note]]


@lru_cache(maxsize=32)
def _pictures(entry: Entry) -> h.Node:
    return before_and_after(CityView(), entry.scenario)


class Faq(Page):
    """An edition's questions and answers: all of them, or those that close a chapter of the book.

    >>> Faq("police")
    Faq()
    """

    def __init__(self, chapter: str | None = None, *, edition: EditionLike | None = None) -> None:
        if chapter is not None and chapter not in (known := list(series(LIST).listings)):
            raise refusal(f"The book has no chapter '{chapter}'. {suggest(chapter, known)}", None)
        super().__init__(edition)
        self._chapter, self._questions = chapter, Questions(self)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        if self._chapter is None:
            return self._questions.draw_all(ui) or h.p["This edition has no FAQ."]
        return self._questions.draw(ui, "chapter", HEADING, closing(self.edition, self._chapter))
