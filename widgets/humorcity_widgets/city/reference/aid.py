"""The player aid, laid out to print on one page."""

import htpy as h

from humorcity.teaching.city.aid import player_aid
from humorcity_widgets.common.reference.changes import edition_links
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import EditionLike, Page
from humorcity_widgets.ui.qr import shotgun_qr
from humorcity_widgets.ui.rule_cards import badge, dice_table, marked


class PlayerAid(Page):
    """It states the rules of the page's edition."""

    def __init__(self, edition: EditionLike | None = None) -> None:
        super().__init__(edition)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        aid = player_aid(self.edition)
        sections = [
            h.section[
                h.h2[section.title],
                h.ul[[h.li[marked(line.text, line.basis)] for line in section.lines]],
            ]
            for section in aid.sections
        ]
        tables = [dice_table(table, stars=True) for table in aid.tables]
        return h.div(".hc-stack")[
            h.div(".hc-no-print.hc-row")[
                ui.button("Print it", self.browser.print_page, "Print it", style="primary"),
                edition_links(self.edition),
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
