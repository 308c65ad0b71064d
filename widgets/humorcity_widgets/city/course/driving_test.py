"""The driving test: a welcome, twelve fresh questions with one try each, and the result."""

import htpy as h

from humorcity.core.wording import counted
from humorcity.games.city import Game
from humorcity.games.luck import new_random
from humorcity.teaching.city import exam
from humorcity.teaching.city.exam import Sitting, lessons_by_rule
from humorcity.teaching.city.lessons import CITY
from humorcity.teaching.progress import as_text, missed_key, missed_rules, storage_key
from humorcity_widgets.city.course.step import CityStepBoard
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.course.step import QUESTION
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.links import page_link, rule_link
from humorcity_widgets.ui.page import EditionLike


class DrivingTest(GamePage[Game]):
    """Asks again about the rules that the learner got wrong. A `seed` fixes the questions.

    >>> DrivingTest()
    DrivingTest()
    """

    view_type = CityView

    def __init__(self, seed: int | None = None, *, edition: EditionLike | None = None) -> None:
        super().__init__()
        self.give_edition(edition)
        self.when_edition_changes(lambda: self._show(self.sitting))
        self.rng = new_random(seed)
        self.sitting: Sitting | None = None
        self.number: int | None = None  # of the question on the table
        self.step = CityStepBoard(self, self.view, self._marked)
        self.store.wants(exam.STORAGE_KEY, missed_key(""), storage_key(""))
        self.store.watch(self._resume)
        self.browser.when_ready(self._resume)
        self.update()

    def rules_in_force(self) -> InForce:
        return InForce(self.edition)

    def showing(self) -> Game:
        if self.number is None:
            raise AttributeError("No question is open, so there is no game on the board.")
        game: Game = self.step.attempt.timeline.game
        return game

    def draw(self, ui: Controls) -> h.Node:
        if self.number is None:
            return ui.panel("sheet", self._draw_sheet, "hc-steps")
        return self.step.draw(
            ui, self._draw_sheet, lambda ui: [self._draw_help(), self._draw_way_on(ui)]
        )

    def _resume(self) -> None:
        """Also follows another tab, so that no question gets a second try."""
        kept = Sitting.from_text(self.store.get(exam.STORAGE_KEY))
        if kept and kept != self.sitting and not self.store.failing:
            self.sitting = kept
            self._show(kept)

    def _start(self) -> None:
        self._keep_best_pass()
        self.sitting = Sitting.new(self.rng.getrandbits(32), missed_rules(self.store))
        self.store.put(exam.STORAGE_KEY, self.sitting.to_text())
        self._go_on()

    def _go_on(self) -> None:
        self._show(self.sitting)
        self.browser.reveal(".hc-sheet" if self.number is None else QUESTION)

    def _show(self, sitting: Sitting | None) -> None:
        if sitting and not sitting.over:
            self.step.begin(sitting.question(len(sitting.marks), self.edition))
            self.number = len(sitting.marks)
        else:
            self.number = None

    def _marked(self, right: bool) -> None:
        assert self.sitting
        self.sitting.marks.append(right)
        self.store.merge(exam.STORAGE_KEY, self.sitting.unless_behind)
        self.store.put(missed_key(self.step.attempt.step.reason.rule), None if right else as_text())

    def _keep_best_pass(self) -> None:
        if best := exam.best_pass(self.store):
            self.store.merge(exam.PASS_KEY, best.unless_bettered)

    def _draw_help(self) -> h.Node:
        rule = self.step.attempt.step.reason.rule
        if self.step.attempt.right is False:
            return _lesson_link(rule, target="_blank")
        back = self.sitting and rule in self.sitting.brought_back
        note = "This rule caught you out before." if back else "One try, and no hints."
        return self.step.attempt.open and h.p(".hc-hint")[note]

    def _draw_way_on(self, ui: Controls) -> h.Node:
        label = "See your result" if self.sitting and self.sitting.over else "Next question"
        return not self.step.attempt.open and ui.button(
            f"{label} →", self._go_on, "next", "next primary"
        )

    def _draw_sheet(self, ui: Controls) -> h.Node:
        if self.sitting is None:
            return self._draw_welcome(ui)
        if self.number is None:
            return self._draw_result(ui, self.sitting)
        marks = self.sitting.marks
        return h.ol(".hc-marks", aria_label="Your marks so far")[
            [
                h.li(aria_current="step" if n == self.number else None)[
                    _mark(marks[n]) if n < len(marks) else h.span(".hc-mark")[n + 1]
                ]
                for n in range(len(self.sitting.rules))
            ]
        ]

    def _draw_welcome(self, ui: Controls) -> h.Node:
        return h.div(".hc-card.hc-sheet")[
            h.h2["Ready when you are"],
            h.p[
                f"There are {exam.QUESTIONS} questions from the whole course, with one try at each "
                f"and no clock. Get {exam.pass_mark(exam.QUESTIONS)} right to pass."
            ],
            self._draw_coming_back(),
            h.div(".hc-row")[ui.button("Start the test", self._start, "start", "primary")],
            self.browser.ready and self._draw_lessons_left(),
        ]

    def _draw_lessons_left(self) -> h.Node:
        asked_about = sorted(set(lessons_by_rule().values()), key=lambda it: it.number)
        standings = {it: CITY.standing(it, self.store, self.edition) for it in asked_about}
        left = [it for it, standing in standings.items() if standing and not standing.done]
        if not left:
            return None
        return h.p(".hc-tip")[
            f"It may ask what you haven't met yet, from {counted(len(left), 'lesson')} that you "
            "haven't finished. To learn first, take ",
            page_link(left[0].page, f"lesson {left[0].number}: {left[0].title}"),
            ".",
        ]

    def _draw_coming_back(self) -> h.Node:
        missed = [rule for rule in missed_rules(self.store) if rule in lessons_by_rule()]
        links = [[", " if n else "", rule_link(rule)] for n, rule in enumerate(missed)]
        some = "some of " if len(missed) > exam.MOST_BROUGHT_BACK else ""
        lead = f"Your next test brings back {some}the rules that caught you out: "
        return bool(missed) and h.p[lead, links, "."]

    def _draw_result(self, ui: Controls, sitting: Sitting) -> h.Node:
        news = (
            "Here is your licence. Print the player aid, and go and find some friends."
            if sitting.passed
            else f"It takes {exam.pass_mark(len(sitting.rules))} to pass. "
            "Look over the crosses below, then have another go."
        )
        best = exam.best_pass(self.store)
        answers = sorted(zip(sitting.marks, sitting.rules, strict=True), key=lambda pair: pair[0])
        again, aid = ("", "primary") if sitting.passed else ("primary", "")
        return [
            h.div(class_={"hc-card hc-sheet": True, "passed": sitting.passed}, tabindex=-1)[
                h.h2[
                    "You passed" if sitting.passed else "Not this time",
                    f": {sitting.score} out of {len(sitting.rules)}",
                ],
                h.p[news],
                best is not None
                and not sitting.passed
                and h.p[f"Your pass still stands, with {best.score} out of {len(best.rules)}."],
                self._draw_coming_back(),
                h.div(".hc-row")[
                    ui.button("Take a new test", self._start, "start", again),
                    page_link("aid.ipynb", "The player aid", f"hc-button {aid}".strip()),
                ],
            ],
            h.ul(".hc-card.hc-marksheet", aria_label="Your answers")[
                [
                    h.li[_mark(right), h.strong[rule_link(rule)], _lesson_link(rule)]
                    for right, rule in answers
                ]
            ],
        ]


def _mark(right: bool) -> h.Node:
    word = "right" if right else "wrong"
    return h.span(class_=f"hc-mark {word}", role="img", aria_label=word)["✓" if right else "✕"]


def _lesson_link(rule: str, **attrs: h.Attribute) -> h.Node:
    listing = lessons_by_rule()[rule]
    return page_link(
        listing.page, f"Lesson {listing.number}: {listing.title}", "hc-lesson", **attrs
    )
