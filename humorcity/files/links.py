"""A scenario packed into the fragment of an address, which is never sent to a server."""

import binascii
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import parse_qs, urlsplit

from humorcity.files.text import MAX_BYTES, decode, refusal

MAX_LINK_LENGTH = 200_000
_KEY = "s1"  # a scenario, packed in the first way
_SOURCE = "The link"


def fragment(scenario_text: str) -> str:
    packed = urlsafe_b64encode(zlib.compress(scenario_text.encode(), 9)).decode().rstrip("=")
    if len(packed) > MAX_LINK_LENGTH:
        raise refusal("This scenario is too big for a link. Download it instead.", None)
    return f"#{_KEY}={packed}"


def unpack(address: str) -> str | None:
    """The scenario text in an address, or None if it holds none."""
    if len(address) > 2 * MAX_LINK_LENGTH:
        raise refusal("It is too long to be one of ours. Ask for the file instead.", _SOURCE)
    packed = parse_qs(urlsplit(address).fragment, keep_blank_values=True).get(_KEY)
    if packed is None:
        return None
    unpacker = zlib.decompressobj()
    try:
        raw = unpacker.decompress(urlsafe_b64decode(packed[0] + "=="), MAX_BYTES + 1)
    except (binascii.Error, zlib.error, ValueError):
        raw = b""
    if len(raw) <= MAX_BYTES and not unpacker.eof:
        raise refusal("It has been cut off or altered. Copy the whole link again.", _SOURCE)
    return decode(raw, _SOURCE)
