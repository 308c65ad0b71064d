"""Any game's rule reference: find a rule, read it, and watch its example on a live board."""

from functools import partial
from urllib.parse import parse_qsl, urlsplit

import htpy as h

from humorcity.core.errors import suggest
from humorcity.games.spec import G
from humorcity.teaching.rulebook import Rule, rulebook
from humorcity.teaching.search import excerpt, search
from humorcity_widgets.common.reference import parts
from humorcity_widgets.common.reference.trying import TryIt
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import PRINTED, InForce
from humorcity_widgets.ui.links import rule_page


class ReferencePage(GamePage[G]):
    """Opens at `rule`, or at the one in the page's address."""

    sample_question: str

    def __init__(self, rule: str | None = None) -> None:
        super().__init__()
        self._game = self.view.spec.name
        self.book = rulebook(self._game)
        self.rule: Rule | None = None
        self.query = ""
        self.try_it: TryIt | None = None
        self._first, self._asked = rule, rule or host().query.get("rule")
        self.browser.when_addressed(self._follow_address)
        self.update(partial(self._open_at, self._asked))

    def rules_in_force(self) -> InForce:
        return PRINTED

    def showing(self) -> G:
        if self.try_it is None or self.rule is None:
            raise AttributeError("No rule is open, so there is no game on the board.")
        game: G = self.try_it.session.game
        return game

    def draw(self, ui: Controls) -> h.Node:
        return [
            ui.panel("top", self.draw_top, "hc-stack"),
            self.try_it.draw(ui) if self.rule and self.try_it else None,
            ui.panel("index", self._draw_index, same=[self.rule]),
        ]

    def turn_to(self, rule_id: str) -> None:
        self._asked = rule_id
        self._open_at(rule_id)
        self.browser.set_address(f"?rule={rule_id}", step=True)
        self.browser.reveal(".hc-article")

    def _follow_address(self) -> None:
        asked = dict(parse_qsl(urlsplit(self.browser.address).query)).get("rule", self._first)
        if asked != self._asked:
            self._asked = asked
            self._open_at(asked)

    def _open_at(self, wanted: str | None) -> None:
        self.rule, self.query = self.book.rules.get(wanted or ""), ""
        if self.rule and self.try_it:
            self.try_it.show(self.rule)
        elif self.rule:
            self.try_it = TryIt(self, self.view, self.rule)
        elif wanted:
            self.query, hint = wanted, suggest(wanted, self.book.rules)
            self.notice = f"There is no rule “{wanted[:80]}”. {hint if hint.endswith('?') else ''}"

    def _draw_index(self, ui: Controls) -> h.Node:
        return parts.index(ui, self.book, self.rule, self.turn_to)

    def _ask(self, text: str) -> None:
        self.query = text

    def _show_best(self) -> None:
        if best := search(self.query, 1, self._game):
            self.turn_to(best[0].id)

    def _copy_link(self, rule: Rule) -> None:
        self.browser.copy(host().to_share(self.browser.address, rule_page(rule.id)))
        self.notice = "The link to this rule is copied."

    def draw_top(self, ui: Controls) -> h.Node:
        rules = search(self.query, 4, self._game) if self.query.strip() else []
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
