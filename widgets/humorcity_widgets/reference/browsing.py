"""Any game's rule reference: find a rule, read it, and watch its example on a live board."""

from functools import partial
from typing import Any

import htpy as h

from humorcity.core.errors import suggest
from humorcity.site.addresses import lasting
from humorcity.teaching.rulebook import Rule, rulebook
from humorcity.teaching.search import excerpt, search
from humorcity_widgets.browser import query
from humorcity_widgets.links import rule_page
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls
from humorcity_widgets.reference import parts
from humorcity_widgets.reference.trying import TryItDesk


class ReferencePage(Page):
    """Opens at `rule`, or at the one in the page's address. A game gives its `board`."""

    board: type[TryItDesk[Any, Any]]
    sample_question: str

    def __init__(self, rule: str | None = None) -> None:
        super().__init__()
        self.game = self.board.examples.game
        self.book = rulebook(self.game)
        self.rule: Rule | None = None
        self.query = ""
        self.try_it: TryItDesk[Any, Any] | None = None
        self._top = self.panel(self.draw_top, "hc-stack")
        self._index = self.panel(lambda ui: parts.index(ui, self.book, self.rule, self.turn_to))
        self.lay_out(self._top, self._index)
        self.act(partial(self._open_at, rule or query().get("rule")))

    def _open_at(self, wanted: str | None) -> None:
        rules = self.book.rules
        if wanted and wanted in rules:
            self._show(wanted)
        elif wanted:
            self.query, hint = wanted, suggest(wanted, rules)
            self.notice = f"There is no rule “{wanted[:80]}”. {hint if hint.endswith('?') else ''}"

    def _show(self, rule_id: str) -> None:
        self.rule = self.book.rules[rule_id]
        self.try_it = self.try_it or self.board()
        self.try_it.act(partial(self.try_it.show, self.rule))
        self.lay_out(self._top, self.try_it, self._index)

    def turn_to(self, rule_id: str) -> None:
        self.query = ""
        self._show(rule_id)
        self.browser.set_address(f"?rule={rule_id}")
        self.browser.reveal(".hc-article")

    def _ask(self, text: str) -> None:
        self.query = text

    def _show_best(self) -> None:
        if best := search(self.query, 1, self.game):
            self.turn_to(best[0].id)

    def _copy_link(self, rule: Rule) -> None:
        self.browser.copy(lasting(self.browser.address, rule_page(rule.id)))
        self.notice = "The link to this rule is copied."

    def draw_top(self, ui: Controls) -> h.Node:
        rules = search(self.query, 4, self.game) if self.query.strip() else []
        found = [(rule, excerpt(rule, self.query)) for rule in rules]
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
            ),
            parts.article(ui, self.book, rule, self.turn_to, partial(self._copy_link, rule))
            if rule
            else None,
        ]
