"""Try it, for any game: a rule's example on a live board, under each reading of its switches."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.analysis.rule_examples import NONE_FOUND, example_for
from humorcity.games import AnyEdition
from humorcity.games.session import Session, timeline_of
from humorcity.teaching.conditions import ours_like, with_rules_of
from humorcity.teaching.examples import AnyExample, Example, examples_of
from humorcity.teaching.retelling import still_holding, story
from humorcity.teaching.rulebook import Rule, SwitchValue, rulebook
from humorcity_widgets.common.reference import parts
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard, play_slowly
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.ui.page import Page

Subject = Rule | AnyExample  # a rule to show by its example, or an edge case
Reading = tuple[str, SwitchValue]
_OTHERWISE = "Under these rules, our example turns out so that this rule never comes into it."


class TryIt:
    """The example is played by the rules of `edition`, which is of the same game."""

    def __init__(
        self, page: Page, view: GameView[Any], subject: Subject, edition: AnyEdition
    ) -> None:
        self._page, self._examples = page, examples_of(view.spec)
        self._subject, self._edition = subject, edition
        self._choose(None)
        self.session: Session[Any] = Session(
            timeline_of(self.scenario), dealt_prompts=view.dealt_prompts
        )
        self.session.reset()
        self.board = LiveBoard(page, view, self.session)

    def show(self, subject: Subject, edition: AnyEdition) -> None:
        self._subject, self._edition = subject, edition
        self._set_up(None)

    def watch(self, reading: Reading | None) -> None:
        self._set_up(reading)
        self._page.browser.reveal(".hc-try-it")
        play_slowly(self._page, self.session)

    def draw(self, ui: Controls) -> h.Node:
        if not self._can_happen:
            why = NONE_FOUND if self._is_new else _OTHERWISE
            return h.div(".hc-card")[h.p[why], self._draw_readings(ui)]
        board = self.board
        return board_layout(
            ui,
            board.draw_board(ui),
            side=self._draw_side,
            below=board.draw_players,
            style="hc-try-it",
        )

    @property
    def _is_new(self) -> bool:
        return isinstance(self._subject, Rule) and self._subject.new is not None

    def _set_up(self, reading: Reading | None) -> None:
        """The example's moves wait as if undone, so Redo steps through them."""
        self._choose(reading)
        self.session.open(timeline_of(self.scenario))
        self.session.reset()

    def _choose(self, reading: Reading | None) -> None:
        found = self._example(reading[0] if reading else None)
        self.reading, self._can_happen = reading, found is not None
        # A session needs a game, even one that is never drawn.
        subject = self._subject
        if found is None and self._is_new:
            subject = next(iter(rulebook(self._edition).rules.values()))
        shown = found or self._examples.example(
            subject.id if isinstance(subject, Rule) else subject.rule
        )
        self.caption = shown.caption or shown.scenario.question or story(shown)
        self.scenario = self._examples.with_reading(shown, *reading) if reading else shown.scenario

    def _example(self, switch: str | None) -> Example[Any] | None:
        if not isinstance(self._subject, Rule):
            return Example(self._subject.scenario, "")
        if switch is None:
            return example_for(self._subject, self._edition)
        # Every reading is tried from the usual one, which the example was written for.
        edition = with_rules_of(self._edition, ours_like(self._edition), [switch])
        return still_holding(self._examples.example(self._subject.id, switch), edition)

    def _read_as(self, switch: str, value: SwitchValue) -> None:
        self.watch((switch, value))

    def _draw_readings(self, ui: Controls) -> h.Node:
        switch, value = self.reading or (None, None)
        book = rulebook(self._edition)
        switches = self._subject.switches if isinstance(self._subject, Rule) else ()
        return [
            parts.readings(
                ui,
                book.switches[name],
                value if name == switch else None,
                partial(self._read_as, name),
            )
            for name in switches
            if self._example(name)
        ]

    def _draw_side(self, ui: Controls) -> h.Node:
        begun = self.session.can_undo
        moves = self.session.timeline.moves if begun else self.scenario.moves
        as_played = replace(self.scenario, moves=moves, expect={})
        return [
            self.board.draw_subtitles(begun=begun),
            h.div(".hc-card.hc-prompt")[
                h.p[h.strong["Try it. "], self.caption],
                h.div(".hc-row")[
                    ui.button("▶ Watch it", partial(self.watch, self.reading), "watch", "primary"),
                    builder_link(as_played, "Open in the builder", "hc-button"),
                ],
                self._draw_readings(ui),
            ],
            begun and self.board.draw_story(),
            h.div(".hc-card")[self.board.draw_prompt(ui)],
        ]
