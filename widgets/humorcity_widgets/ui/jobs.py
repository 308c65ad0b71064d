"""Runs long work in slices between clicks, with a progress bar and a way to cancel."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import monotonic
from typing import TypeVar, cast

import htpy as h

from humorcity.analysis.work import Progress, Work, finish
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.page import Page

T = TypeVar("T")

SLICE_SECONDS = 0.12
PAUSE_SECONDS = 0.01  # long enough for the kernel to take a waiting click


async def in_slices(work: Work[T], watch: Callable[[Progress], object]) -> T:
    """Do the work between clicks. `watch` is told how far it has got after each slice."""
    with closing(work):
        while True:
            await asyncio.sleep(PAUSE_SECONDS)
            until = monotonic() + SLICE_SECONDS
            try:
                progress = next(work)
                while monotonic() < until:
                    progress = next(work)
            except StopIteration as stop:
                return cast(T, stop.value)
            watch(progress)


class Job:
    """One piece of work at a time. What it draws is empty while it is idle.

    The work should yield every few milliseconds: no click is heard between two yields.
    """

    def __init__(self, page: Page, name: str = "job") -> None:
        self.progress: Progress | None = None  # None unless work is under way
        self.cancelled = False
        self._page = page
        self._task: asyncio.Task[None] | None = None
        self._name = name
        self.if_cancelled: Action | None = None  # set by work that has a result worth keeping

    def draw(self, ui: Controls) -> h.Node:
        return ui.panel(self._name, self._draw, "hc-job")

    @property
    def running(self) -> bool:
        return self.progress is not None

    def start(self, work: Work[T], done: Callable[[T], object]) -> None:
        """Replaces any work under way. `done` gets the result, and then the page is redrawn.

        Outside a kernel there are no clicks to wait for, so all of it is done at once.
        """
        self._stop()
        self.cancelled = False
        self._task = self._page.spawn(self._run(work, done))
        if self._task is None:
            done(finish(work))
        else:
            self.progress = Progress("Starting", 0, 1)

    def cancel(self) -> None:
        was_running, keep_result = self.running, self.if_cancelled
        self.cancelled = self.cancelled or was_running
        self._stop()
        if was_running and keep_result:
            keep_result()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self.progress = self.if_cancelled = None

    async def _run(self, work: Work[T], done: Callable[[T], object]) -> None:
        ending: Callable[[], object]
        try:
            ending = partial(done, await in_slices(work, self._show))
        except Exception as error:
            ending = partial(self._page.complain, error)
        self._task = self.progress = None
        self._page.update(ending)

    def _show(self, progress: Progress) -> None:
        self.progress = progress
        self._page.redraw(self._name)

    def _draw(self, ui: Controls) -> h.Node:
        if self.progress is None:
            return self.cancelled and h.p(".hc-hint", role="status")["Cancelled."]
        doing, done, total = self.progress
        return h.div(".hc-job-bar")[
            h.label[
                h.span(title=doing)[doing, "…"],
                h.progress(value=min(done, total), max=max(total, 1)),
                h.small[f" {done:,} of {total:,}" if done else ""],
            ],
            ui.button("Cancel", self.cancel, "Cancel", style="small"),
        ]
