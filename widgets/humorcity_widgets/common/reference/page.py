"""Any game's rule reference: find a rule, read it, and watch its example on a live board."""

from functools import partial
from typing import Literal
from urllib.parse import parse_qsl, urlencode, urlsplit

import htpy as h

from humorcity.core.errors import suggest
from humorcity.games import AnyEdition, AnyScenario
from humorcity.games.spec import G
from humorcity.teaching.about import about_the_game
from humorcity.teaching.book import chapter_of
from humorcity.teaching.rulebook import Rule, Rulebook, rulebook
from humorcity.teaching.search import LONGEST_QUERY, excerpt, search
from humorcity_widgets.common.reference import parts
from humorcity_widgets.common.reference.changes import edition_links
from humorcity_widgets.common.reference.printing import book_button
from humorcity_widgets.common.reference.trying import TryIt
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import EditionLike


class ReferencePage(GamePage[G]):
    """Opens at `rule`, or at the one in the page's address."""

    sample_question: str

    def __init__(self, rule: str | None = None, edition: EditionLike | None = None) -> None:
        super().__init__()
        self.give_edition(edition)
        self.rule: Rule | None = None
        self.query = ""
        self.try_it: TryIt | None = None
        self._first, self._asked = rule, rule or host().query.get("rule")
        self.prepare()
        self.when_edition_changes(self.show_again)
        self.browser.when_addressed(self._follow_address)
        self.update(partial(self._open_at, self._asked))

    def prepare(self) -> None:
        """For a game to set up its own parts, before any rule is opened."""

    @property
    def stated(self) -> AnyEdition:
        """The edition of this page's game."""
        return self.edition_of(self.view.spec)

    def rules_in_force(self) -> InForce:
        return InForce(self.stated)

    def table(self) -> AnyScenario:
        """A new game by the rules in force."""
        return self.stated.scenario()

    @property
    def book(self) -> Rulebook:
        return rulebook(self.stated)

    def showing(self) -> G:
        if self.try_it is None or self.rule is None:
            raise AttributeError("No rule is open, so there is no game on the board.")
        game: G = self.try_it.session.game
        return game

    def draw(self, ui: Controls) -> h.Node:
        return [
            ui.panel("top", self.draw_top, "hc-stack"),
            self.try_it.draw(ui) if self.rule and self.try_it else None,
            self.draw_faq(ui, "rule"),
            ui.panel("index", self._draw_index, same=[self.rule, self.stated]),
            self.draw_faq(ui, "end"),
        ]

    def draw_faq(self, ui: Controls, under: Literal["search", "rule", "end"]) -> h.Node:
        """For a game whose editions have one."""
        return None

    def was_asked_before(self) -> bool:
        """Whether the FAQ has an entry that fits the search."""
        return False

    def draw_extras(self, ui: Controls) -> h.Node:
        first = min(map(chapter_of, self.book.rules), key=lambda chapter: chapter.number)
        return h.div(".hc-row")[
            page_link(first.page, "Read from the start", "hc-button small"),
            book_button(ui, self.browser, self.table),
            self.draw_own_extras(ui),
            edition_links(self.stated),
        ]

    def draw_own_extras(self, ui: Controls) -> h.Node:
        """What only this game's reference links to."""
        return None

    def show_again(self) -> None:
        """After the rules in force have changed. They may bring the rule that was asked for."""
        if self.rule:
            self._open_at(self.rule.id)
        elif self._asked in self.book.rules:
            self.notice = None
            self._open_at(self._asked)

    def turn_to(self, rule_id: str) -> None:
        self._asked = rule_id
        self._open_at(rule_id)
        self.browser.set_address(f"?rule={rule_id}", step=True)
        self.browser.reveal(".hc-article")
        self.browser.call("lookedUp", rule_id)

    def _follow_address(self) -> None:
        address = dict(parse_qsl(urlsplit(self.browser.address).query))
        if (asked := address.get("rule", self._first)) != self._asked:
            self._asked = asked
            self._open_at(asked)
        self.query = address.get("search", "" if self.rule else self.query)

    def _open_at(self, wanted: str | None) -> None:
        self.rule, self.query = self.book.rules.get(wanted or ""), ""
        if self.rule and self.try_it:
            self.try_it.show(self.rule, self.stated)
        elif self.rule:
            self.try_it = TryIt(self, self.view, self.rule, self.stated)
        elif wanted:
            self.query, hint = wanted, suggest(wanted, self.book.rules)
            self.notice = f"There is no rule '{wanted[:80]}'. {hint if hint.endswith('?') else ''}"

    def _draw_index(self, ui: Controls) -> h.Node:
        return parts.index(ui, self.book, self.rule, self.turn_to)

    def _ask(self, text: str) -> None:
        """The address holds it, so that Back and a reload find the search as it was left."""
        self.query = text
        kept = {"rule": self._asked, "search": text[:LONGEST_QUERY]}
        query = urlencode({key: value for key, value in kept.items() if value})
        self.browser.set_address(query and f"?{query}")

    def _show_best(self) -> None:
        if self.was_asked_before():  # opening a rule would clear the search, and hide that answer
            self.browser.reveal(".hc-faq.found h2")
        elif about_the_game(self.query, self.stated):
            self.browser.reveal(".hc-about")
        elif best := search(self.query, 1, self.stated):
            self.turn_to(best[0].id)

    def _copy_link(self, rule: Rule) -> None:
        page = f"{self.view.spec.pages.rules}?rule={rule.id}"
        page = self.rules_in_force().for_others().onto(page)
        link = host().to_share(self.browser.address, page)
        self.browser.copy(link, partial(self.tell, "The link to this rule is copied."))

    def draw_top(self, ui: Controls) -> h.Node:
        rules = search(self.query, 4, self.stated) if self.query.strip() else []
        found = [(rule, excerpt(rule, self.query, self.stated)) for rule in rules]
        rule = self.rule
        return [
            parts.search_box(
                ui,
                self.query,
                self.sample_question,
                found,
                self._ask,
                self.turn_to,
                self._show_best,
                about=parts.about_card(self.query, self.stated),
                asked_before=self.was_asked_before(),
            ),
            self.draw_faq(ui, "search"),
            h.div(".hc-extras")[self.draw_extras(ui)],
            parts.article(ui, self.book, rule, self.turn_to, partial(self._copy_link, rule))
            if rule
            else None,
        ]
