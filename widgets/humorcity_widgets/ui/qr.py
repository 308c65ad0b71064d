"""A QR code that takes the other phones at a table to the Shotgun's page."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import htpy as h
from markupsafe import Markup

from humorcity.drawing.qr import MOST_IN_A_CODE, qr_svg
from humorcity_widgets.ui.edition_links import Carried
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import in_force

SHOTGUN_PAGE = "shotgun.ipynb"
OUT_OF_REACH = (
    "There is no QR code for the Shotgun's page, as other phones can't reach this address. "
    "Open the site at its network or public address to get one."
)


def shotgun_qr(current_address: str, query: str | None = None) -> h.Node:
    """With the rules in force, unless given others. Nothing until the address is known."""
    if not current_address:
        return None
    rules = Carried(query) if query else in_force.get().for_others()
    address = host().to_share(current_address, rules.onto(SHOTGUN_PAGE))
    if not others_can_reach(address):
        return h.p(".hc-hint.hc-no-print")[OUT_OF_REACH]
    link = h.a(href=address)["the Shotgun's page"]
    if rules.fragment and len(address) > MOST_IN_A_CODE:
        short = host().to_share(current_address, Carried(rules.query).onto(SHOTGUN_PAGE))
        return qr_code(short, ["Scan for ", link, ". The new rules are too long for this code."])
    return qr_code(address, ["Scan for ", link, ", with these rules."])


def qr_code(address: str, caption: h.Node) -> h.Node:
    picture = h.span(role="img", aria_label="QR code")[Markup(qr_svg(address))]
    return h.figure(".hc-qr")[picture, h.figcaption[caption]]


def others_can_reach(address: str) -> bool:
    name = (urlsplit(address).hostname or "localhost").rstrip(".")
    with suppress(ValueError):
        number = ip_address(name)
        return not (number.is_loopback or number.is_unspecified)
    return name.rpartition(".")[2] != "localhost"
