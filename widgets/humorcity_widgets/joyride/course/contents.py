"""The list of Joyride's lessons."""

import htpy as h

from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity_widgets.common.course.listing import ContentsPage, tile
from humorcity_widgets.ui.links import page_link


class RaceContents(ContentsPage):
    def __init__(self) -> None:
        super().__init__(JOYRIDE)

    def draw_last_tile(self) -> h.Node:
        summary = "Put it all together, against friends or bots."
        title, page = JOYRIDE.series.then
        return tile("★", page_link(page, title), summary, "2 to 4 cars", done=False)
