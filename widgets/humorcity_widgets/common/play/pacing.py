"""Lets bots move at a pace that people can follow."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Protocol

from humorcity.games.match import Speed

SLOWNESS: dict[Speed, float] = {"slow": 1.7, "normal": 1, "fast": 0.35, "instant": 0}
SPEEDS: dict[Speed, str] = {speed: speed.capitalize() for speed in SLOWNESS}
MOVES_IN_A_BURST = 20
BURST_GAP_SECONDS = 0.06  # between bursts, so that clicks get in and the browser keeps up

Spawn = Callable[[Coroutine[object, object, None]], "asyncio.Task[None] | None"]


class Paced(Protocol):
    @property
    def speed(self) -> Speed: ...

    def seconds_to_watch(self) -> float | None:
        """How long the position deserves at normal speed. None unless a bot is to move."""

    def step(self) -> None:
        """Play one move for a bot."""

    def show_steps(self) -> None:
        """Save, redraw, and call the pacer's `keep_pace`."""


class Pacer:
    def __init__(self, game: Paced, spawn: Spawn) -> None:
        self._game, self._spawn = game, spawn
        self._task: asyncio.Task[None] | None = None
        self._awaited: object = None
        self.paused = False
        self.hurrying = False  # at top speed, but only until a person is needed

    @property
    def rushing(self) -> bool:
        return self.hurrying or not SLOWNESS[self._game.speed]

    def delay(self) -> float | None:
        """Seconds until the next step, or None if there is to be none."""
        seconds = self._game.seconds_to_watch()
        if seconds is None or self.paused:
            return None
        return BURST_GAP_SECONDS if self.rushing else seconds * SLOWNESS[self._game.speed]

    def pause(self, paused: bool = True) -> None:
        self.paused, self.hurrying = paused, False

    def hurry(self) -> None:
        self.paused, self.hurrying = False, True

    def keep_pace(self, position: object) -> None:
        """Call this after any change. A wait that is still the right one goes on."""
        seconds = self.delay()
        self.hurrying &= seconds is not None
        if self._awaited != (position, seconds):
            if self._task:
                self._task.cancel()
            self._awaited = position, seconds
            self._task = None if seconds is None else self._spawn(self._advance_after(seconds))

    def advance(self) -> None:
        """One step, or a burst of them when nobody is watching each."""
        try:
            for _ in range(MOVES_IN_A_BURST if self.rushing else 1):
                if self.delay() is not None:
                    self._game.step()
        except Exception:
            self.pause()
            raise
        finally:
            self._game.show_steps()

    async def _advance_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self.advance()
