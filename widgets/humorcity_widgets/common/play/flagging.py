"""The "Flag this" button, with which anybody marks a position for the game's designer."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import htpy as h

from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.files.limits import MAX_FLAG_LENGTH
from humorcity.games.evidence import FLAG_KINDS
from humorcity.games.match import AnyMatch
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.ui.controls import Controls

_MOST_TYPED = MAX_FLAG_LENGTH - max(len(f"{kind}: ") for kind in FLAG_KINDS)


class _Position(NamedTuple):
    match: AnyMatch
    moves: tuple[Move, ...]


class FlagBox:
    """One for each screen. `by` is the seat that the screen belongs to, if it is one player's."""

    def __init__(
        self, flow: AnyFlow, by: str | None = None, reveal: Callable[[str], object] | None = None
    ) -> None:
        """`reveal` brings a part of that screen into sight, given its selector."""
        self._flow, self.by, self._reveal = flow, by, reveal or (lambda _: None)
        self._opened_at: _Position | None = None  # the game may move on while somebody types
        self._typed = ""
        self._flagged: tuple[object, str] | None = None  # the game then on show, and the words

    def draw(self, ui: Controls) -> h.Node:
        """For a screen that has the form in place of its button."""
        return self.draw_form(ui) or self.draw_button(ui)

    def draw_button(self, ui: Controls) -> h.Node:
        if (match := self._flow.match) is None:
            return None
        # A wider label would wrap the bar, and move the answers from under the pointer.
        label = "Flagged" if self._just_said(match) else "Flag this"
        title = "Mark this moment as unclear, disputed or boring"
        return ui.button(
            label, partial(self._open, match), "flag", "small", title=title, aria_live="polite"
        )

    def draw_form(self, ui: Controls) -> h.Node:
        at = self._opened_at
        return self._draw_form(ui, at) if at and at.match is self._flow.match else None

    def _draw_form(self, ui: Controls, at: _Position) -> h.Node:
        said = self._just_said(at.match)
        remove = partial(self._remove, at.match, said)
        flag_words = ui.bind("flag:words", partial(self._flag, at, ""))
        # Outside a dialog, this method makes Enter press the button and sends the form nowhere.
        return h.form(".hc-card.hc-flag-form", method="dialog", aria_label="Flag this")[
            h.h2(".hc-label")[f"Flag move {len(at.moves):,}" if at.moves else "Flag the start"],
            h.div(".hc-row")[
                [
                    ui.button(kind.title(), partial(self._flag, at, kind), f"flag:{kind}", "small")
                    for kind in FLAG_KINDS
                ]
            ],
            ui.entry(
                "Or in a few words",
                self._typed,
                partial(setattr, self, "_typed"),
                maxlength=_MOST_TYPED,
                enterkeyhint="send",
            ),
            h.div(".hc-row")[
                h.button(".hc-button.small", flag_words, type="submit")["Flag it"],
                ui.button("Cancel", self._close, "flag:cancel", "small quiet"),
            ],
            bool(said)
            and h.p(".hc-hint.hc-row")[
                h.span["You have flagged “", h.bdi[said], "”."],
                ui.button("Take it back", remove, "flag:remove", "small quiet"),
            ],
        ]

    def _on_show(self, match: AnyMatch) -> Timeline[Any]:
        return match.timeline if self._flow.replay is None else self._flow.replay

    def _just_said(self, match: AnyMatch) -> str:
        game, words = self._flagged or (None, "")
        return words if game is self._on_show(match).game else ""

    def _open(self, match: AnyMatch) -> None:
        """A flag that is half written stays as it is."""
        if not (self._typed and self._opened_at and self._opened_at.match is match):
            self._opened_at, self._typed = _Position(match, self._on_show(match).moves), ""
        self._reveal(".hc-flag-form")

    def _close(self) -> None:
        self._opened_at = None
        self._reveal(".hc-game-turn")

    def _flag(self, at: _Position, kind: str) -> None:
        words = ": ".join(filter(None, (kind, self._typed.strip())))
        at.match.recorder.flag(words, self.by, at.moves)
        self._flagged = self._on_show(at.match).game, words
        self._close()

    def _remove(self, match: AnyMatch, words: str) -> None:
        match.recorder.remove_last_flag(words, self.by)
        self._flagged = None
        self._close()
