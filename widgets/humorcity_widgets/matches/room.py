"""All that a page for whole games can do, apart from how it looks."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar
from urllib.parse import parse_qs, urlsplit

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files.loading import GAME_TITLES, GameName
from humorcity.files.saving import file_name
from humorcity_widgets.arrivals import WHOLE_GAMES, Door
from humorcity_widgets.matches.match import BaseMatch
from humorcity_widgets.matches.pacing import Pacer, Speed
from humorcity_widgets.matches.shelf import Record, Shelf, Slot
from humorcity_widgets.matches.vault import Vault
from humorcity_widgets.page import Page


class HasOptions(Protocol):
    options: Any


M = TypeVar("M", bound=BaseMatch[Any])
D = TypeVar("D", bound=HasOptions)


class BaseRoom(ABC, Generic[M, D]):
    """With a `match`, that is being played or replayed. Without, a `draft` is being set up."""

    game: ClassVar[GameName]
    prefix: ClassVar[str]  # of its keys in the browser
    noun: ClassVar[str] = "game"

    def __init__(self, page: Page, rng: Random) -> None:
        self.page, self.rng, self.door = page, rng, Door(page, self.game, WHOLE_GAMES)
        self.vault = Vault(page.browser, f"{self.prefix}.", self._storage_changed)
        self.shelf = Shelf(self.vault, self.prefix)
        self.pacer = Pacer(self, page.spawn)
        self.match: M | None = None
        self.slot: Slot | None = None
        self.replay: Timeline[Any] | None = None
        self.draft: D | None = None
        self._in_address: str | None = None
        self._failing = False

    @abstractmethod
    def to_record(self, match: M) -> Record: ...

    @abstractmethod
    def from_record(self, record: Record) -> M: ...

    @abstractmethod
    def to_file(self, match: M) -> str: ...

    @abstractmethod
    def seconds_to_follow(self, game: Any) -> float:
        """How long its last move deserves to be looked at."""

    @abstractmethod
    def deal(self, match: M) -> None:
        """Play what is due by chance, and that nobody is asked for."""

    @property
    def live(self) -> M | None:
        """The match, if it is being played now."""
        match = self.match
        return match if match and self.replay is None and match.prompt else None

    def come_back(self) -> None:
        """To the game that this tab had open, or else the one last played in this browser."""
        asked = parse_qs(urlsplit(self.page.browser.address).query).get("game", [""])[0]
        if name := asked if asked in self.shelf.names() else self.shelf.current:
            self.open(name)

    def open(self, name: str) -> None:
        try:
            match = self.from_record(self.shelf.load(name))
        except InvalidInput as invalid:
            self.page.notice = [
                h.strong[f"This {self.noun} can't be opened."],
                h.ul[[h.li[str(problem)] for problem in invalid.problems]],
                h.p[f"It is still among your saved {self.noun}s, where you can download it."],
            ]
            return
        self._sit(match, Slot(self.shelf, name, self.to_record(match)))
        self.shelf.current = name
        self.pacer.pause(match.bots_move)  # or the game would run on before anyone had looked

    def start(self, match: M) -> None:
        self._sit(match, Slot(self.shelf))
        self.pacer.pause(match.bots_move and bool(match.timeline.moves))

    def leave(self, draft: D | None = None) -> None:
        """The game stays on the shelf."""
        if self.slot and self.shelf.current == self.slot.name:
            self.shelf.current = None
        self.match = self.slot = self.replay = None
        self.draft = draft

    def download(self, match: M) -> None:
        self._download(f"{self.noun}.yaml", self.to_file(match))

    def download_saved(self, name: str) -> None:
        try:
            self.download(self.from_record(self.shelf.load(name)))
        except InvalidInput:
            self._download("unreadable.json", self.shelf.as_it_is(name))

    def _download(self, ending: str, text: str) -> None:
        self.page.browser.download(file_name(GAME_TITLES[self.game], f"-{ending}"), text)

    def choose(self, **options: Any) -> None:
        table: HasOptions | None = self.match or self.draft
        if table:
            table.options = replace(table.options, **options)

    def undo(self, match: M) -> None:
        match.undo()
        self.pacer.pause(match.bots_move)

    def let_bots_finish(self, match: M) -> None:
        match.bots_take_over = True
        self.pacer.hurry()

    def pause(self, paused: bool) -> None:
        self.pacer.pause(paused)
        if self.match:
            self.match.bots_take_over = False

    def start_replay(self, match: M) -> None:
        self.pause(True)
        self.replay = copy(match.timeline)  # the same moves, with a cursor of its own
        self.replay.seek(0)

    def end_replay(self, match: M) -> None:
        self.replay = None
        self.pacer.pause(match.bots_move)

    def settle(self) -> None:
        """After every action or bot's move: deal what is due, save, and set the pace."""
        if self.match and self.slot:
            if self.replay is None:
                self.deal(self.match)
            self.slot.save(self.to_record(self.match))
        name = self.slot and self.slot.name
        if name != self._in_address:
            self.keep_address()
        self.pacer.restart()

    def keep_address(self) -> None:
        self._in_address = self.slot.name if self.slot else None
        self.page.browser.set_address(f"?game={self._in_address}" if self.slot else "")

    @property
    def speed(self) -> Speed:
        speed: Speed = self.match.options.speed if self.match else "normal"
        return "fast" if speed == "instant" and self.replay is not None else speed

    def seconds_to_watch(self) -> float | None:
        if self.match is None:
            return None
        if self.replay is not None:
            more = self.replay.cursor < self.match.timeline.cursor
            return self.seconds_to_follow(self.replay.game) if more else None
        return None if self.match.bots_wait else self.seconds_to_follow(self.match.timeline.game)

    def step(self) -> None:
        if self.replay is not None:
            self.replay.seek(self.replay.cursor + 1)
        elif self.match:
            self.match.step(self.rng)

    def show_steps(self) -> None:
        self.page.refresh()

    def _sit(self, match: M, slot: Slot) -> None:
        self.match, self.slot, self.replay, self.draft = match, slot, None, None

    def _storage_changed(self) -> None:
        """A game that another tab's writing doesn't touch is left to run undisturbed."""
        if self.slot and self.slot.overtaken:
            self.pause(True)
        if not self.slot or self.slot.overtaken or self.vault.failing != self._failing:
            self.page.guard(self.page.refresh)
        self._failing = self.vault.failing


AnyRoom = BaseRoom[Any, Any]
