"""The builder as a page of its own: it opens links, and keeps its work in the browser."""

from humorcity.files import links
from humorcity.scenario import scenario_from_text
from humorcity_widgets.builder.page import Builder

_KEPT = "playground"


class Playground(Builder):
    def __init__(self) -> None:
        self._keeping = False
        super().__init__()
        self.browser.when_ready(self._open_kept)
        self.browser.when_ready(self._open_link)

    def _open_kept(self) -> None:
        if text := self.browser.stored.get(_KEPT):
            self.load(scenario_from_text(text, "The scenario kept in this browser"))
        self._keeping = True

    def _open_link(self) -> None:
        if (text := links.unpack(self.browser.address)) is not None:
            self.load(scenario_from_text(text, "The link"))
            self.browser.set_address("")  # or a reload would throw away the changes since

    def refresh(self) -> None:
        super().refresh()
        if self._keeping:
            self.browser.store(_KEPT, self.scenario.to_yaml())
