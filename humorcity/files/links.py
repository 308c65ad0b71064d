"""A scenario packed into the fragment of an address, which is never sent to a server."""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from urllib.parse import unquote

from humorcity.files.limits import MAX_BYTES
from humorcity.files.text import refusal

MAX_LINK_LENGTH = 200_000
SOURCE = "The link"
_KEY = "s1"  # a scenario, packed in the first way: UTF-8, zlib, URL-safe base64
_PACKED = re.compile(r"(?:^|&)(s\d+)(?:=([^&]*)|$)")


def fragment(scenario_text: str) -> str:
    raw = scenario_text.encode()
    packed = urlsafe_b64encode(zlib.compress(raw, 9)).decode().rstrip("=")
    if len(packed) > MAX_LINK_LENGTH or len(raw) > MAX_BYTES:
        raise refusal("This scenario is too big for a link. Download it instead.", None)
    return f"#{_KEY}={packed}"


def unpack(address: str) -> str | None:
    """The scenario text in an address, or None if it holds none."""
    if len(address) > 2 * MAX_LINK_LENGTH:
        raise refusal("It is too long to be one of ours. Ask for the file instead.", SOURCE)
    # Mail and chat programs wrap a long link, escape it, or put it in brackets.
    found = _PACKED.search(re.sub(r"[\s<>]", "", unquote(address)).partition("#")[2])
    if found is None:
        return None
    if found[1] != _KEY:
        raise refusal("It was altered, or made by a newer humorcity. Ask for the file.", SOURCE)
    unpacker = zlib.decompressobj()
    try:
        raw = unpacker.decompress(urlsafe_b64decode((found[2] or "") + "=="), MAX_BYTES + 1)
    except (binascii.Error, zlib.error, ValueError):
        raw = b""
    if len(raw) > MAX_BYTES:
        raise refusal(f"It unpacks to more than the limit of {MAX_BYTES:,} bytes.", SOURCE)
    with suppress(UnicodeDecodeError):
        if unpacker.eof:
            return raw.decode("utf-8-sig")
    raise refusal("It has been cut off or altered. Copy the whole link again.", SOURCE)
