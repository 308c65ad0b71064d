"""The player aid, laid out to print on one page."""

import htpy as h

from humorcity.teaching.city.aid import Reminder, player_aid
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.rule_cards import badge, dice_table


def _reminder(line: Reminder) -> h.Node:
    return h.li[line.text, line.basis != "printed" and h.abbr(title="Our ruling")["*"]]


class PlayerAid(Page):
    def __init__(self) -> None:
        super().__init__()
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-stack")[self._draw(ui)]

    def _draw(self, ui: Controls) -> h.Node:
        aid = player_aid()
        sections = [
            h.section[h.h2[section.title], h.ul[[_reminder(line) for line in section.lines]]]
            for section in aid.sections
        ]
        return [
            h.div(".hc-no-print")[
                ui.button("Print it", self.browser.print_page, "Print it", style="primary")
            ],
            h.div(".hc-card.hc-aid")[
                h.p(".key")[
                    h.span[badge("free-roll"), " roll again"],
                    h.span[badge("joke"), " answer one to roll again"],
                    h.span[badge("end"), " your turn is over"],
                    h.span["* our ruling. This aid is unofficial."],
                ],
                h.div(".columns")[sections],
                h.div(".columns.tables")[[dice_table(table) for table in aid.tables]],
            ],
        ]
