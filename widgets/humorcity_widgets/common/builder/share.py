"""Passing work on: as a link, a file, a picture or a test. It knows no game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import htpy as h

from humorcity.files.saving import file_name
from humorcity.site.embedding import snippet
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.qr import shotgun_qr

YAML = "application/yaml"
_PICTURES = {"png": "image/png", "svg": "image/svg+xml"}


class Shareable(NamedTuple):
    """All but the title and the text are made only when they are asked for."""

    title: str
    text: str
    page: Callable[[], str]  # that opens it, as a path from the top of the site
    picture: Callable[[str], bytes]  # given "png" or "svg"
    test: Callable[[], str] | None = None
    file: Callable[[], str] | None = None  # to download, if that isn't just the text


class SharePanel:
    """`has_shotgun` is for a game whose other players have a page of their own."""

    def __init__(self, browser: Browser, *, has_shotgun: bool = False) -> None:
        self._browser, self._has_shotgun = browser, has_shotgun
        self._shows_qr = False
        self._shared = ""  # the text that the news is about
        self._news = self._link = ""

    def draw(self, ui: Controls, work: Shareable, *fields: h.Node) -> h.Node:
        copies: dict[str, Callable[[Shareable], None]] = {
            "Copy link": self._copy_link,
            **({"Embed": partial(self._copy_frame, embed)} if (embed := host().embed_page) else {}),
        }
        saves: dict[str, Callable[[Shareable], None]] = {
            "Download": self._download,
            **{kind.upper(): partial(self._save_picture, kind) for kind in _PICTURES},
            **({"Save as test": partial(self._save_test, work.test)} if work.test else {}),
        }
        fresh = self._shared == work.text
        kind = "Frame" if self._link.startswith("<") else "Link"
        link = h.input(type="text", readonly=True, value=self._link, data_key=kind)
        return h.div(".hc-card.hc-share")[
            h.h2(".hc-label")["Keep and share"],
            fields,
            h.div(".hc-row")[
                [
                    button(label, partial(action, work), label, style="small")
                    for button, actions in ((ui.copy_button, copies), (ui.button, saves))
                    for label, action in actions.items()
                ],
                self._has_shotgun and self._draw_qr_button(ui),
            ],
            h.p(".hc-hint", role="status")[fresh and self._news],
            fresh and self._link and h.label(".hc-field")[h.span[kind], link],
            self._shows_qr and shotgun_qr(self._browser.address),
        ]

    def _draw_qr_button(self, ui: Controls) -> h.Node:
        toggle = partial(setattr, self, "_shows_qr", not self._shows_qr)
        pressed = str(self._shows_qr).lower()
        return ui.button("Shotgun's QR code", toggle, "qr", style="small", aria_pressed=pressed)

    def _tell(self, work: Shareable, news: str, link: str = "") -> None:
        self._shared, self._news, self._link = work.text, news, link

    def _copy(self, work: Shareable, text: str, news: str) -> None:
        self._tell(work, "")
        self._browser.copy(text, partial(self._tell, work, news, text))

    def _copy_link(self, work: Shareable) -> None:
        link = host().to_share(self._browser.address, work.page())
        self._copy(work, link, "Copied. The link opens just what you see, with its board.")

    def _copy_frame(self, embed_page: str, work: Shareable) -> None:
        frame = snippet(embed_page, work.page(), work.title, work.picture("svg").decode())
        self._copy(work, frame, "Copied. Paste it into any web page for a live example.")

    def _save(self, work: Shareable, suffix: str, content: str | bytes, mime: str) -> str:
        name = file_name(work.title, suffix)
        self._browser.download(name, content, mime)
        self._tell(work, f"Downloaded as {name}.")
        return name

    def _download(self, work: Shareable) -> None:
        self._save(work, ".yaml", work.file() if work.file else work.text, YAML)

    def _save_picture(self, kind: str, work: Shareable) -> None:
        if kind == "png" and not host().can_draw_pngs:
            name = file_name(work.title, ".png")
            self._browser.call("downloadAsPng", name, work.picture("svg").decode())
            self._tell(work, f"Downloaded as {name}.")
        else:
            self._save(work, f".{kind}", work.picture(kind), _PICTURES[kind])

    def _save_test(self, test: Callable[[], str], work: Shareable) -> None:
        name = self._save(work, ".test.yaml", test(), YAML)
        self._tell(work, f"This outcome is saved as a test. Run it with: humorcity check {name}")
