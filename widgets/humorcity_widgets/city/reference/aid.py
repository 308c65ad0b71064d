"""The player aid, laid out to print on one page."""

import htpy as h

from humorcity.teaching.city.aid import Reminder, player_aid
from humorcity_widgets.city.house_links import played_by
from humorcity_widgets.city.reference.house import VisitorsHouse
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.qr import shotgun_qr
from humorcity_widgets.ui.rule_cards import STAR, badge, basis_tag, dice_table


def _reminder(line: Reminder) -> h.Node:
    if line.basis == "house-rule":
        return h.li[line.text, " ", basis_tag(line.basis)]
    return h.li[line.text, line.basis != "printed" and STAR]


class PlayerAid(Page):
    """It follows any house rules in the page's address (`?texting-fine=200`)."""

    def __init__(self) -> None:
        super().__init__()
        self.house = VisitorsHouse(self)
        self.update()

    def rules_in_force(self) -> InForce:
        return played_by(self.house.rules)

    def draw(self, ui: Controls) -> h.Node:
        aid = player_aid(self.house.table().edition)
        sections = [
            h.section[h.h2[section.title], h.ul[[_reminder(line) for line in section.lines]]]
            for section in aid.sections
        ]
        tables = [dice_table(table, stars=True) for table in aid.tables]
        return h.div(".hc-stack")[
            h.div(".hc-no-print.hc-extras")[
                ui.button("Print it", self.browser.print_page, "Print it", style="primary"),
                self.house.draw(ui),
            ],
            h.div(".hc-card.hc-aid")[
                h.p(".key")[
                    h.span[badge("free-roll"), " roll again"],
                    h.span[badge("joke"), " answer one to roll again"],
                    h.span[badge("end"), " your turn is over"],
                    h.span["* our ruling. This aid is unofficial."],
                ],
                h.div(".columns")[sections],
                h.div(".columns.tables")[tables, shotgun_qr(self.browser.address)],
            ],
        ]
