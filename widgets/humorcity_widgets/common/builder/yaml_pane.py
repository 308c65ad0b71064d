"""A page's work as YAML that can be edited. It knows no game."""

from collections.abc import Callable

import htpy as h

from humorcity.core.errors import InvalidInput, Problem
from humorcity_widgets.ui.controls import Controls


class YamlPane:
    """`write` gives the work's text. `read` takes new text, or raises InvalidInput."""

    def __init__(self, label: str, write: Callable[[], str], read: Callable[[str], object]) -> None:
        self._label, self._write, self._read = label, write, read
        self._typed = self._meant = ""
        self._problems: tuple[Problem, ...] = ()

    @property
    def refused(self) -> str:
        """Text that has been typed and can't be used yet."""
        return self._typed if self._problems else ""

    def type(self, text: str) -> None:
        self._typed = text
        try:
            self._read(text)
        except InvalidInput as invalid:
            self._problems = invalid.problems
        else:
            self._problems, self._meant = (), self._write()

    def discard(self) -> None:
        self._problems, self._meant = (), ""

    def draw(self, ui: Controls, *notes: h.Node) -> h.Node:
        """What was typed stays as it was, comments and all, until the work moves on."""
        written = self._write()
        text = self._typed if self._problems or written == self._meant else written
        return h.details(".hc-more.hc-yaml", data_key="yaml-pane")[
            h.summary["YAML", " (your text has not been used)" if self._problems else None],
            h.div(".hc-stack")[
                ui.text_area(self._label, text, self.type),
                h.div(".hc-row")[
                    ui.button("Apply", lambda: None, "apply-yaml", "small"),  # leaving sends it
                    bool(self._problems)
                    and ui.button("Discard my text", self.discard, "discard-yaml", "small"),
                ],
                h.div(role="status")[self._draw_problems() if self._problems else notes],
            ],
        ]

    def _draw_problems(self) -> h.Node:
        lines = dict(enumerate(self._typed.splitlines(), start=1))
        return h.div(".hc-faults")[
            h.strong["The board hasn't changed, because:"],
            h.ul[
                [
                    h.li[str(problem), problem.line and h.code[lines.get(problem.line, "")[:120]]]
                    for problem in self._problems
                ]
            ],
        ]
