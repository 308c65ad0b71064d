"""Where a visitor is among whole games: in the lobby, setting up, playing or replaying."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any, Generic, Protocol, Self, TypeVar, cast
from urllib.parse import parse_qs, urlsplit

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files.saving import file_name
from humorcity.games import AnyEdition
from humorcity.games.luck import new_random
from humorcity.games.match import AnyMatch, Speed
from humorcity_widgets.common.arrivals import Arrivals, may_reopen
from humorcity_widgets.common.play import records
from humorcity_widgets.common.play.pacing import Pacer
from humorcity_widgets.common.table.game_screen import TURN
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.storage.saved_games import SavedGames, SaveSlot
from humorcity_widgets.ui.page import Page

_SET_UP, _SET_UP_DECK = "setup", "setup.jokes"


class MatchDraft(Protocol):
    """A game being set up, as a small text and perhaps a big one that seldom changes."""

    options: Any  # the game's own kind of Options

    def follow(self, table: Any) -> None:
        """Take up this edition of its game, but for what was brought to the set-up."""

    def as_texts(self) -> tuple[str, str | None]: ...

    @classmethod
    def from_texts(cls, small: str, big: str | None) -> Self: ...


M = TypeVar("M", bound=AnyMatch)
D = TypeVar("D", bound=MatchDraft)


class PlayFlow(Generic[M, D]):
    """With a `match`, that is being played or replayed. Without, a `draft` may be being set up."""

    def __init__(
        self,
        page: Page,
        view: GameView[Any],
        kind: type[records.SavedMatch],
        draft_type: type[D],
        prefix: str,
        prepare: Callable[[M], object],
    ) -> None:
        """`prefix` begins its keys in the browser. `prepare` gets each match before it deals."""
        self.page, self.kind, self.spec, self.noun = page, kind, kind.spec, kind.spec.noun
        self.rng, self._draft_type = new_random(), draft_type
        self._view, self._prepare = view, prepare
        self.arrivals = Arrivals(page, kind.spec, "play")
        self.saved = SavedGames(page.store, prefix)
        self.pacer = Pacer(self, page.spawn)
        self.match: M | None = None
        self.slot: SaveSlot | None = None
        self.replay: Timeline[Any] | None = None
        self.draft: D | None = None
        self.link_wanted_for: object = None  # a game, in the position that was on show
        self._in_address = ""
        self._kept_draft: tuple[str | None, str | None] = None, None
        page.store.watch(self._pause_if_overtaken)

    @property
    def edition(self) -> AnyEdition:
        """What a new game plays by."""
        return self.page.edition_of(self.spec)

    @property
    def live(self) -> M | None:
        """The match, if it is being played now."""
        match = self.match
        playing = match and self.replay is None and match.prompt and not match.at_limit
        return match if playing else None

    def reopen(self) -> None:
        """Open the game or set-up that this tab had open, or else the last one played here."""
        query = parse_qs(urlsplit(self.page.browser.address).query, keep_blank_values=True)
        asked = query.get("game", [""])[0]
        kept = self.saved.recall(_SET_UP) if "setup" in query else None
        name = asked if asked in self.saved.names() else self.saved.current
        if (kept or name) and not may_reopen(self.page, f"Every {self.noun} is still saved."):
            self.saved.current = None
            self.keep_address()
        elif kept:
            self.draft = self._draft_type.from_texts(kept, self.saved.recall(_SET_UP_DECK))
        elif name:
            self.open(name)

    def open(self, name: str) -> None:
        try:
            match = cast("M", records.from_record(self.kind, self.saved.load(name), self.edition))
        except InvalidInput as invalid:
            self.page.notice = [
                h.strong[f"This {self.noun} can't be opened."],
                h.ul[[h.li[str(problem)] for problem in invalid.problems]],
                h.p[f"It is still among your saved {self.noun}s, where you can download it."],
            ]
            return
        self._show(match, SaveSlot(self.saved, name, records.to_record(self.kind, match)))
        self.saved.current = name
        self.pacer.pause(match.is_bots_turn)  # or the game would run on before anyone had looked

    def start(self, match: M) -> None:
        begun = bool(match.timeline.moves)
        self._show(match, SaveSlot(self.saved))
        self.pacer.pause(match.is_bots_turn and begun)

    def leave(self, draft: D | None = None) -> None:
        """The game stays saved."""
        if self.slot and self.saved.current == self.slot.name:
            self.saved.current = None
        self.match = self.slot = self.replay = None
        self.draft = draft

    def download(self, match: AnyMatch) -> None:
        text, left_out = records.to_file(self.kind, match)
        self._download(f"{self.noun}.yaml", text)
        if left_out:
            self.page.notice = [
                h.strong[f"The {self.noun} was downloaded without {left_out}."],
                h.p["They are too big for the file, even compressed. A backup holds both."],
            ]

    def download_saved(self, name: str) -> None:
        try:
            self.download(records.from_record(self.kind, self.saved.load(name), self.edition))
        except InvalidInput:
            self._download("unreadable.json", self.saved.as_it_is(name))

    def change_options(self, **options: object) -> None:
        if self.match:
            self.match.change_options(**options)
        elif self.draft:
            self.draft.options = replace(self.draft.options, **options)

    def undo(self, match: AnyMatch) -> None:
        match.undo()
        self.pacer.pause(match.is_bots_turn)

    def let_bots_finish(self, match: AnyMatch) -> None:
        match.let_bots_take_over(True)
        self.pacer.hurry()

    def pause(self, paused: bool) -> None:
        self.pacer.pause(paused)
        if self.match and self.match.bots_take_over:
            self.match.let_bots_take_over(False)

    def start_replay(self, match: AnyMatch) -> None:
        self.pause(True)
        match.recorder.stop_clock()
        self.replay = copy(match.timeline)  # the same moves, with a cursor of its own
        self.replay.seek(0)
        self.page.browser.reveal(TURN)

    def end_replay(self, match: AnyMatch) -> None:
        self.replay = None
        self.pacer.pause(match.is_bots_turn)

    def branch(self, match: AnyMatch, replay: Timeline[Any]) -> None:
        """Play on from the replay, as a separate game."""
        saved = self.kind.of(match)
        fresh = saved.model_construct(**{field: getattr(saved, field) for field in saved.IN_FILE})
        self.start(cast("M", fresh.resume(replace(match.initial_scenario, moves=replay.moves))))

    def settle(self) -> None:
        """After every action or bot's move: save, and set the pace."""
        if self.match and self.slot:
            self.slot.save(records.to_record(self.kind, self.match))
        if self.draft:
            self.draft.follow(self.edition)
        texts = self.draft.as_texts() if self.draft else (None, None)
        if texts != self._kept_draft:
            self._kept_draft = texts
            for what, text in zip((_SET_UP, _SET_UP_DECK), texts, strict=True):
                self.saved.remember(what, text)
        if self._address() != self._in_address:
            self.keep_address()
        timeline = self.match.timeline if self.match and self.replay is None else self.replay
        self.pacer.keep_pace(None if timeline is None else timeline.game)

    def keep_address(self) -> None:
        self._in_address = self._address()
        self.page.browser.set_address(self._in_address)

    def _address(self) -> str:
        return f"?game={self.slot.name}" if self.slot else "?setup" if self.draft else ""

    @property
    def speed(self) -> Speed:
        speed: Speed = self.match.options.speed if self.match else "normal"
        return "fast" if speed == "instant" and self.replay is not None else speed

    def seconds_to_watch(self) -> float | None:
        if (match := self.match) is None:
            return None
        if self.replay is not None:
            more = self.replay.cursor < match.timeline.cursor
            return self._view.seconds_to_watch(self.replay.game) if more else None
        return None if match.bots_must_wait else self._view.seconds_to_watch(match.game)

    def step(self) -> None:
        if self.replay is not None:
            self.replay.seek(self.replay.cursor + 1)
        elif self.match:
            self.match.step()

    def show_steps(self) -> None:
        self.page.update()

    def _show(self, match: M, slot: SaveSlot) -> None:
        self.match, self.slot, self.replay, self.draft = match, slot, None, None
        self._prepare(match)
        match.begin(self.rng)
        self.page.browser.reveal(".hc-game")

    def _download(self, ending: str, text: str) -> None:
        self.page.browser.download(file_name(self.spec.title, f"-{ending}"), text)

    def _pause_if_overtaken(self) -> None:
        if self.slot and self.slot.overtaken:
            self.pause(True)


AnyFlow = PlayFlow[Any, Any]
