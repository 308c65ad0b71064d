"""Humor City's rule reference."""

from typing import Literal

import htpy as h

from humorcity.games.city import Game
from humorcity.teaching.faq.finding import matching
from humorcity_widgets.city.faq.reading import Questions
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.reference.page import ReferencePage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link


class Reference(ReferencePage[Game]):
    """Opens at `rule`, or at the one in the page's address (`?rule=pullover.shift`).

    It follows any rulings and house rules there too (`&texting-fine=200`).
    """

    view_type = CityView
    sample_question = "Can I turn left at 50?"

    def prepare(self) -> None:
        self.questions = Questions(self)

    def draw_own_extras(self, ui: Controls) -> h.Node:
        aid = page_link("aid.ipynb", "Player aid", "hc-button small")
        return [aid, self.questions.draw_shortcut(ui)]

    def was_asked_before(self) -> bool:
        return bool(matching(self.edition, self.query))

    def draw_faq(self, ui: Controls, under: Literal["search", "rule", "end"]) -> h.Node:
        if under == "search":
            return self.questions.draw_matching(ui, self.query)
        if under == "rule":
            return self.questions.draw_citing(ui, self.rule.id) if self.rule else None
        return self.questions.draw_all(ui)
