"""Passing the table's rules on to other phones, as a link and a QR code."""

from contextlib import suppress
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.drawing.qr import MOST_IN_A_CODE
from humorcity_widgets.storage.our_table import own_parts, site_editions
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.edition_links import Carried, carrying
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.qr import others_can_reach, qr_code

_OUT_OF_REACH = (
    "There is no QR code, as other phones can't reach this address. "
    "Open the site at its network or public address to get one."
)


def sharing(ui: Controls, page: Page) -> h.Node:
    browser, editions = page.browser, page.our_table.editions

    def address(carried: Carried) -> str:
        return host().to_share(browser.address, carried.onto(OUR_TABLE_PAGE))

    # Each way of passing it on is mapped to what it leaves behind, and the fullest comes first.
    rules, ways = carrying(editions, with_board=False), {}
    with suppress(InvalidInput):
        ways[address(carrying(editions))] = ""
    has_pieces = bool({"board", "deck"} & {*own_parts(editions.city)})
    if rules.fragment:
        ways.setdefault(address(rules), "The board and cards")
    if editions.city.new_rules == site_editions().city.new_rules:
        left = "The board and cards"
    else:
        left = "The new rules, board and cards" if has_pieces else "The new rules"
    ways.setdefault(barest := address(Carried(rules.query)), left)
    link = next(iter(ways))
    code = next((way for way in ways if len(way) <= MOST_IN_A_CODE), barest)
    is_reachable = others_can_reach(link)

    copy = partial(browser.copy, link, partial(page.tell, "The link to these rules is copied."))

    return [
        h.p["Other phones get these rules, board and cards. Jokes and the FAQ go only in the zip."],
        h.div(".hc-row")[
            ui.copy_button("Copy the link", copy, "Copy the link"), h.a(href=link)["Link"]
        ],
        qr_code(code, "Scan to play by these rules.")
        if is_reachable
        else h.p(".hc-hint")[_OUT_OF_REACH],
        bool(ways[link])
        and h.p(".hc-hint")[f"{ways[link]} are too big for a link or a QR code. Send the zip."],
        is_reachable
        and code != link
        and h.p(".hc-hint")[f"{ways[code]} are too big for a QR code. Send the link instead."],
    ]
