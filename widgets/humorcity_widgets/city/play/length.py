"""How long the game being set up should take, worked out between presses."""

import asyncio

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.seating import NAMES
from humorcity.games.city import Scenario
from humorcity_widgets.city.play.draft import GameDraft
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.jobs import in_slices
from humorcity_widgets.ui.page import Page

SETTLING_SECONDS = 0.25  # the next change may be on its way


class ExpectedLength:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._asked: object = None
        self._task: asyncio.Task[None] | None = None
        self._words: h.Node = None

    def keep_up(self, draft: GameDraft | None) -> None:
        """Call this after each change. Names and colours make no difference."""
        seats = [(seat.is_bot, seat.joke_skill) for seat in draft.seats] if draft else []
        scenario = draft and draft.scenario(list(NAMES[: len(seats)]))
        if (scenario, seats) != self._asked:
            self._asked, self._words = (scenario, seats), "Working out how long it takes…"
            if self._task:
                self._task.cancel()
            self._task = self._page.spawn(self._work_out(scenario, seats)) if scenario else None

    def draw(self, ui: Controls) -> h.Node:
        return ui.panel("length", lambda _: h.p(role="status")[self._words], "hc-length")

    async def _work_out(self, scenario: Scenario, seats: list[tuple[bool, float]]) -> None:
        await asyncio.sleep(SETTLING_SECONDS)
        from humorcity.analysis.balance.city.duration import OUR_GUESS, expected_length

        bots = [name for name, (bot, _) in zip(scenario.position.names, seats, strict=False) if bot]
        work = expected_length(scenario, bots, [skill for _, skill in seats])
        try:
            length = await in_slices(work, lambda _: None)
            note = h.small[OUR_GUESS.note]
            self._words = ["Until somebody wins: ", h.strong[length.words], ". ", note]
        except InvalidInput:  # Start says what is wrong
            self._words = None
        self._page.redraw("length")
