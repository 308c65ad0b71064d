"""The list of Joyride's lessons."""

import htpy as h

from humorcity.games import joyride
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity_widgets.common.course.listing import ContentsPage, tile
from humorcity_widgets.ui.links import page_link

RACE_PAGE = joyride.JOYRIDE.pages.play


class RaceContents(ContentsPage):
    def __init__(self) -> None:
        super().__init__(JOYRIDE.listings.values())

    def draw_last_link(self) -> h.Node:
        return page_link(RACE_PAGE, "Race the bots →", "hc-button primary")

    def draw_last_tile(self) -> h.Node:
        summary = "Put it all together, against friends or bots."
        return tile("★", page_link(RACE_PAGE, "A whole race"), summary, "2 to 4 cars", done=False)
