"""The list of Humor City's lessons, which ends with the driving test."""

import htpy as h

from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import TEST_PAGE, course
from humorcity_widgets.common.course.listing import ContentsPage, tile
from humorcity_widgets.ui.links import page_link


class Contents(ContentsPage):
    def __init__(self) -> None:
        super().__init__(course().values(), exam.STORAGE_KEY)

    def draw_last_link(self) -> h.Node:
        return page_link(TEST_PAGE, "Take the driving test →", "hc-button primary")

    def draw_last_tile(self) -> h.Node:
        sitting = exam.Sitting.from_text(self.store.get(exam.STORAGE_KEY))
        status = f"{exam.QUESTIONS} questions"
        if sitting and sitting.over:
            verdict = "Passed" if sitting.passed else "Not passed yet"
            status = f"{verdict}: {sitting.score} out of {len(sitting.rules)}"
        elif sitting:
            status = f"{len(sitting.marks)} of {len(sitting.rules)} answered"
        link = page_link(TEST_PAGE, "The driving test")
        summary = "New positions every time, and another go at whatever caught you out."
        return tile("★", link, summary, status, done=bool(sitting and sitting.passed))
