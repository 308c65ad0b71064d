"""A lesson of any game: its steps in turn, progress kept in the browser, and a place to play."""

from functools import cached_property, partial
from itertools import dropwhile
from os import PathLike
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlsplit

import htpy as h

from humorcity.core.wording import counted
from humorcity.games import AnyEdition
from humorcity.games.spec import G
from humorcity.teaching.contents import Listing, Series
from humorcity.teaching.course import ADDED, Course
from humorcity.teaching.lesson_files import LessonData
from humorcity.teaching.progress import Progress, as_text, missed_key, storage_key
from humorcity.teaching.tasks import Step
from humorcity_widgets.common.builder.editor import HandMaker, ScenarioEditor
from humorcity_widgets.common.course.listing import upgrade_progress
from humorcity_widgets.common.course.step import QUESTION, StepBoard, emphasised
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import EditionLike

NO_LESSON: LessonData[Any, Any] = LessonData("", (), (), (), (), "", None, ())


class LessonPage(GamePage[G]):
    course: ClassVar[Course[Any, Any]]
    after_a_miss: ClassVar[str] = ""  # what becomes of a rule that was got wrong

    def __init__(
        self,
        name: str | PathLike[str] | None,
        step_board: type[StepBoard[G]],
        edition: EditionLike | None,
    ) -> None:
        """With no name, it is the edition's own lesson that the address asks for."""
        super().__init__()
        self.give_edition(edition)
        self._name = name
        self.step: StepBoard[G] = step_board(self, self.view, self._marked)
        self.data: LessonData[G, Any] = NO_LESSON
        self.number = 0
        self._read()
        self.store.wants(self.data.key if name else storage_key(""), missed_key(""))
        self.when_edition_changes(self._read_again)
        if name is None:
            self.browser.when_addressed(self._read_again)
        self.browser.when_ready(self._resume)

    @property
    def steps(self) -> tuple[Step[G], ...]:
        return self.data.steps

    @property
    def _titles(self) -> list[str]:
        return [step.title for step in self.steps]

    @property
    def _edition(self) -> AnyEdition:
        return self.edition_of(self.view.spec)

    def rules_in_force(self) -> InForce:
        return super().rules_in_force() if self.steps else InForce(self._edition)

    def _read(self) -> None:
        """It stays on the same step, or goes to the next one that still holds."""
        name = self._name or self._asked_for()
        data = self.course.lesson(name, self._edition) if name else NO_LESSON
        if data == self.data:
            return
        at_end, on_show = bool(self.steps) and self.at_end, self._titles[self.number :][:1]
        later = list(dropwhile(lambda title: title not in on_show, data.all_titles))
        self.data = data
        self.__dict__.pop("sandbox", None)
        self._show(0)
        if at_end or later:
            numbers = (self._titles.index(title) for title in later if title in self._titles)
            self._show(next(numbers, len(self.steps) if at_end else 0))

    def _read_again(self) -> None:
        was = self.data.key
        self._read()
        if self.data.key != was:
            self._resume()

    def _asked_for(self) -> str | None:
        query = dict(parse_qsl(urlsplit(self.browser.address).query)) or host().query
        name = ADDED + query.get("lesson", "")
        return name if name in self.course.series_of(self._edition).listings else None

    def sandbox_hand(self) -> HandMaker:
        """For the builder in which the learner experiments after the last step."""
        raise NotImplementedError

    @cached_property
    def sandbox(self) -> ScenarioEditor:
        assert self.data.last_played is not None
        return ScenarioEditor(self, self.view_type(), self.sandbox_hand(), self.data.last_played)

    @property
    def progress(self) -> Progress:
        """It is done, at this table, once the steps that hold here are."""
        return Progress.from_text(self.store.get(self.data.key)).among(self._titles)

    @property
    def at_end(self) -> bool:
        return self.number == len(self.steps)

    def showing(self) -> G:
        if not self.steps:
            raise AttributeError("This lesson has no step to show, so there is no game on a board.")
        game: G = self.sandbox.draft.game if self.at_end else self.step.attempt.timeline.game
        return game

    def draw(self, ui: Controls) -> h.Node:
        if not self.steps:
            return self._draw_nothing_to_learn()
        if self.at_end:
            return [ui.panel("steps", self._draw_steps, "hc-steps"), self.sandbox.draw(ui)]
        return self.step.draw(ui, self._draw_steps, self._draw_buttons)

    def _draw_nothing_to_learn(self) -> h.Node:
        news = "Under these rules, none of this lesson's steps would be true, so they are left out."
        if self.data is NO_LESSON:
            news = "This page shows an edition's own lessons, and this edition has no such lesson."
        listing, (title, page) = self.data.listing, self.course.series.index
        return h.div(".hc-card")[
            h.p[news if self._name or self.browser.ready else "Finding the lesson…"],
            h.div(".hc-row")[
                page_link(page, title, "hc-button primary"),
                _chapter_link(listing) if listing else None,
            ],
        ]

    def _resume(self) -> None:
        upgrade_progress(self.course, self.store)
        if not self.steps or self.progress.done:
            return
        if number := self.progress.next_among(self._titles):
            self._show(number)

    def go_to(self, number: int) -> None:
        """One past the last step is the recap."""
        self._show(number)
        self._keep()
        self.browser.reveal(".hc-recap" if self.at_end else QUESTION)

    def _show(self, number: int) -> None:
        if number < len(self.steps):
            self.step.begin(self.steps[number])
        self.number = number

    def _marked(self, right: bool) -> None:
        """Any answer goes through the step. Only a miss at what was taught is held against it."""
        attempt, title = self.step.attempt, self.step.attempt.step.title
        if right or attempt.step.guess:
            self._keep(solved=(title,))
        elif not attempt.demonstrated or self.progress.left([title]):
            self.store.put(missed_key(attempt.reason.rule), as_text())
            self._keep(missed=(title,))

    def _keep(self, solved: tuple[str, ...] = (), missed: tuple[str, ...] = ()) -> None:
        """It is stored as done only with every step, so another table's steps are still to do."""
        news = Progress(solved, self.step.attempt.step.title, missed=missed)
        titles = self.data.all_titles
        self.store.merge(
            self.data.key,
            lambda kept: Progress.from_text(kept).merged(news).among(titles).to_text(),
        )

    def _draw_buttons(self, ui: Controls) -> h.Node:
        attempt = self.step.attempt
        label = "Next step" if self.number + 1 < len(self.steps) else "Finish"
        style = "next primary" if attempt.settled else "next small"
        onward = partial(self.go_to, self.number + 1)
        return [self.step.draw_help(ui), ui.button(f"{label} →", onward, "next", style)]

    def _draw_steps(self, ui: Controls) -> h.Node:
        progress = self.progress
        solved, missed = progress.solved, progress.missed
        buttons = [
            ui.button(
                "✓" if title in solved else str(number + 1),
                partial(self.go_to, number),
                f"step:{number + 1}",
                "pip" + " solved" * (title in solved) + " missed" * (title in missed),
                aria_label=f"Step {number + 1}: {title}"
                + ", done" * (title in solved)
                + ", missed" * (title in missed),
                aria_current="step" if number == self.number else None,
            )
            for number, title in enumerate(self._titles)
        ]
        end, at_end = partial(self.go_to, len(self.steps)), self.at_end
        return [
            (self.data.listing is None or not self._name)
            and h.h2(".hc-question", dir="auto")[self.data.title],
            h.nav(".hc-row", aria_label="Steps")[
                buttons, ui.button("Recap", end, "recap", "pip", aria_current=at_end and "step")
            ],
            at_end and self._draw_recap(ui),
        ]

    def _draw_recap(self, ui: Controls) -> h.Node:
        data, progress, lessons = self.data, self.progress, self.course.series_of(self._edition)
        left = [] if progress.done else progress.left(self._titles)
        missed = [title for title in self._titles if title in progress.missed]
        news = f"{counted(len(left), 'step')} still to do" if left else "Lesson complete!"
        comes_back = bool(data.listing) and self.after_a_miss
        return [
            h.div(class_={"hc-card hc-recap": True, "done": not left}, tabindex=-1)[
                h.h2(".hc-question")[news],
                bool(left) and h.p["Carry on with: ", self._draw_links_to(ui, left)],
                bool(data.recap) and h.ul[[h.li[emphasised(line)] for line in data.recap]],
                bool(missed)
                and h.p[comes_back, " Worth another go: ", self._draw_links_to(ui, missed)],
                _ways_on(data.listing, lessons, self.view.spec.pages.play)
                if data.listing
                else None,
            ],
            h.p[h.strong["Now try it your way. "], data.experiment],
        ]

    def _draw_links_to(self, ui: Controls, titles: list[str]) -> h.Node:
        numbers = [self._titles.index(title) for title in titles]
        return [
            [
                ui.button(f"{n + 1}. {title}", partial(self.go_to, n), f"back-to:{n + 1}", "small"),
                " ",
            ]
            for n, title in zip(numbers, titles, strict=True)
        ]


def _ways_on(listing: Listing, lessons: Series, play: str) -> h.Node:
    """`play` is the page for a whole game."""
    first, *later_parts = lessons.parts
    ready = bool(later_parts) and listing == first.listings[-1]
    _, after = lessons.neighbours(listing)
    label = after.title if after == lessons.then else "Next lesson"
    return [
        ready
        and h.p[h.strong["That is enough to sit down. "], "The rest can wait until it comes up."],
        h.div(".hc-row")[
            ready and page_link(play, "Play a game →", "hc-button primary"),
            page_link(after.page, f"{label} →", "hc-button" if ready else "hc-button primary"),
            _chapter_link(listing),
        ],
    ]


def _chapter_link(listing: Listing) -> h.Node:
    return bool(listing.chapter) and page_link(listing.chapter, "Read its chapter in the book")
