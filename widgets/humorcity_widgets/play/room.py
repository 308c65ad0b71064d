"""All that the play page can do, apart from how it looks."""

from copy import copy
from dataclasses import replace
from random import Random
from typing import Any
from urllib.parse import parse_qs, urlsplit

import htpy as h

from humorcity.city.state import State
from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files import boards
from humorcity.files.document import only_document
from humorcity.files.scenarios import kind_of
from humorcity.files.text import decode
from humorcity.game import Game, state_of
from humorcity.scenario import Scenario
from humorcity_widgets.page import Page
from humorcity_widgets.play import records
from humorcity_widgets.play.draft import Draft, the_city
from humorcity_widgets.play.match import Match
from humorcity_widgets.play.pacing import Pacer, Speed
from humorcity_widgets.play.reading import Heard
from humorcity_widgets.play.shelf import Shelf, Slot
from humorcity_widgets.play.vault import Vault
from humorcity_widgets.workbench import playable

PREFIX = "play"
SECONDS_FOR_A_MOVE, SECONDS_FOR_A_SQUARE, LETTERS_A_SECOND = 0.8, 0.13, 60


def seconds_to_follow(s: State) -> float:
    """Long enough to see the last drive, and skim what came of it."""
    events = next(s.newest_first()).events
    squares = sum(len(event.facts.get("route", ())) for event in events)
    letters = sum(len(event.text) * (2 if "card" in event.facts else 1) for event in events)
    return max(SECONDS_FOR_A_MOVE + squares * SECONDS_FOR_A_SQUARE, letters / LETTERS_A_SECOND)


class Room:
    """With a `match`, that is being played or replayed. Without, a `draft` is being set up."""

    def __init__(self, page: Page, rng: Random) -> None:
        self.page, self.rng = page, rng
        self.vault = Vault(page.browser, f"{PREFIX}.", self._storage_changed)
        self.shelf = Shelf(self.vault, PREFIX)
        self.heard, self.pacer = Heard(self.shelf), Pacer(self, page.spawn)
        self.match: Match | None = None
        self.slot: Slot | None = None
        self.replay: Timeline[Game] | None = None
        self.draft: Draft | None = None
        self._in_address: str | None = None
        self._failing = False

    @property
    def live(self) -> Match | None:
        """The match, if it is being played now."""
        match = self.match
        return match if match and self.replay is None and match.state.prompt else None

    def come_back(self) -> None:
        """To the game that this tab had open, or else the one last played in this browser."""
        asked = parse_qs(urlsplit(self.page.browser.address).query).get("game", [""])[0]
        if name := asked if asked in self.shelf.names() else self.shelf.current:
            self.open(name)

    def open(self, name: str) -> None:
        try:
            match = records.from_record(self.shelf.load(name))
        except InvalidInput as invalid:
            self.page.notice = [
                h.strong["This game can't be opened."],
                h.ul[[h.li[str(problem)] for problem in invalid.problems]],
                h.p["It is still among your saved games, where you can download it."],
            ]
            return
        self._sit(match, Slot(self.shelf, name, records.to_record(match)))
        self.shelf.current = name
        self.pacer.pause(match.bots_move)  # or the game would run on before anyone had looked

    def start(self, match: Match) -> None:
        self._sit(match, Slot(self.shelf))
        moves = match.timeline.moves
        self.heard.add(*(m["joke"] for m in moves if isinstance(m, dict) and "joke" in m))
        self.pacer.pause(match.bots_move and bool(moves))

    def leave(self, draft: Draft | None = None) -> None:
        """The game stays on the shelf."""
        if self.slot and self.shelf.current == self.slot.name:
            self.shelf.current = None
        self.match = self.slot = self.replay = None
        self.draft = draft

    def play_on(self, scenario: Scenario, *, carry_on: bool = False) -> None:
        draft = self.draft or Draft()
        draft.use(scenario, carry_on=carry_on)
        self.leave(draft)

    def upload(self, name: str, content: bytes) -> None:
        """A downloaded game carries on. Any other scenario, or a board, is set up first."""
        text = decode(content, name)
        if kind_of(document := only_document(text, name, "scenario")) == "board":
            self.play_on(replace(the_city(), plan=boards.read_board(document).plan))
        elif match := records.from_file(text, scenario := playable(text, name)):
            self.start(match)
        else:
            self.play_on(scenario, carry_on=True)

    def download(self, match: Match) -> None:
        self.page.browser.download("humor-city-game.yaml", records.to_file(match))

    def download_saved(self, name: str) -> None:
        try:
            self.download(records.from_record(self.shelf.load(name)))
        except InvalidInput:
            self.page.browser.download("humor-city-unreadable.json", self.shelf.as_it_is(name))

    def choose(self, **options: Any) -> None:
        if table := self.match or self.draft:
            table.options = replace(table.options, **options)

    def undo(self, match: Match) -> None:
        match.undo()
        self.pacer.pause(match.bots_move)

    def let_bots_finish(self, match: Match) -> None:
        match.bots_take_over = True
        self.pacer.hurry()

    def pause(self, paused: bool) -> None:
        self.pacer.pause(paused)
        if self.match:
            self.match.bots_take_over = False

    def start_replay(self, match: Match) -> None:
        self.pause(True)
        self.replay = copy(match.timeline)  # the same moves, with a cursor of its own
        self.replay.seek(0)

    def end_replay(self, match: Match) -> None:
        self.replay = None
        self.pacer.pause(match.bots_move)

    def settle(self) -> None:
        """After every action or bot's move: read a joke if one is due, save, and set the pace."""
        if self.match and self.slot:
            if self.replay is None:
                self.match.read_a_joke(self.heard, self.rng)
            self.slot.save(records.to_record(self.match))
        name = self.slot and self.slot.name
        if name != self._in_address:
            self.keep_address()
        self.pacer.restart()

    def keep_address(self) -> None:
        self._in_address = self.slot.name if self.slot else None
        self.page.browser.set_address(f"?game={self._in_address}" if self.slot else "")

    @property
    def speed(self) -> Speed:
        speed = self.match.options.speed if self.match else "normal"
        return "fast" if speed == "instant" and self.replay is not None else speed

    def seconds_to_watch(self) -> float | None:
        if self.match is None:
            return None
        if self.replay is not None:
            more = self.replay.cursor < self.match.timeline.cursor
            return seconds_to_follow(state_of(self.replay.game)) if more else None
        waiting = self.match.coaching or not self.match.bots_move
        return None if waiting else seconds_to_follow(self.match.state)

    def step(self) -> None:
        if self.replay is not None:
            self.replay.seek(self.replay.cursor + 1)
        elif self.match:
            self.match.step(self.rng)

    def show_steps(self) -> None:
        self.page.refresh()

    def _sit(self, match: Match, slot: Slot) -> None:
        self.match, self.slot, self.replay, self.draft = match, slot, None, None

    def _storage_changed(self) -> None:
        """A game that another tab's writing doesn't touch is left to run undisturbed."""
        if self.slot and self.slot.overtaken:
            self.pause(True)
        if not self.slot or self.slot.overtaken or self.vault.failing != self._failing:
            self.page.guard(self.page.refresh)
        self._failing = self.vault.failing
