"""Passing the table's rules on to other phones, as a link and a QR code."""

from contextlib import suppress

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity_widgets.storage.our_table import Editions
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.edition_links import carrying
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.qr import MOST_IN_A_CODE, others_can_reach, qr_code

_NOT_IN_THE_CODE = (
    "The board and cards are too big for a QR code, so it carries only the rules. "
    "The link carries them too."
)
_NOT_IN_THE_LINK = (
    "The board and cards are too big for a link or a QR code, so these carry only the rules. "
    "Send the zip for the rest."
)
_OUT_OF_REACH = (
    "There is no QR code, as other phones can't reach this address. "
    "Open the site at its network or public address to get one."
)


def sharing(ui: Controls, browser: Browser, editions: Editions) -> h.Node:
    def address(*, with_board: bool) -> str:
        page = carrying(editions, with_board=with_board).onto(OUR_TABLE_PAGE)
        return host().to_share(browser.address, page)

    link = rules_only = address(with_board=False)
    shortfall: str | None = _NOT_IN_THE_LINK
    with suppress(InvalidInput):
        link = address(with_board=True)
        shortfall = _NOT_IN_THE_CODE if len(link) > MOST_IN_A_CODE and link != rules_only else None
    code = rules_only if shortfall else link
    is_reachable = others_can_reach(link)

    def copy() -> None:
        browser.copy(link)

    return [
        h.p["Other phones get these rules, board and cards. Jokes and the FAQ go only in the zip."],
        h.div(".hc-row")[ui.button("Copy the link", copy, "Copy the link"), h.a(href=link)["Link"]],
        qr_code(code, "Scan to play by these rules.")
        if is_reachable
        else h.p(".hc-hint")[_OUT_OF_REACH],
        (is_reachable or shortfall == _NOT_IN_THE_LINK)
        and shortfall
        and h.p(".hc-hint")[shortfall],
    ]
