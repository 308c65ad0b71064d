"""The list of Humor City's lessons, which ends with the driving test."""

import htpy as h

from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import CITY
from humorcity_widgets.common.course.listing import ContentsPage, tile
from humorcity_widgets.ui.links import page_link


class Contents(ContentsPage):
    def __init__(self) -> None:
        super().__init__(CITY, exam.STORAGE_KEY)

    def draw_last_tile(self) -> h.Node:
        sitting = exam.Sitting.from_text(self.store.get(exam.STORAGE_KEY))
        status = f"{exam.QUESTIONS} questions"
        if best := exam.best_pass(self.store):
            status = f"Passed: {best.score} out of {len(best.rules)}"
        elif sitting and sitting.over:
            status = f"Not passed yet: {sitting.score} out of {len(sitting.rules)}"
        elif sitting:
            status = f"{len(sitting.marks)} of {len(sitting.rules)} answered"
        title, page = CITY.series.then
        summary = "New positions every time, and another go at whatever caught you out."
        return tile("★", page_link(page, title), summary, status, done=bool(best))
