"""A relay's address, as somebody types it for an export."""

import re
from urllib.parse import urlsplit

from humorcity.files.text import refusal

_SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
# A Content-Security-Policy can name no other kind of host, and an IPv6 address is one.
_HOST_AND_PORT = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?")
_EXAMPLES = "like wss://relay.example.org/ or ws://192.168.1.20:8866/"


def relay_address(typed: str) -> str:
    """As a WebSocket takes it. One that begins with http:// or https:// means the same."""
    try:
        parts = urlsplit(typed.strip())
        has_port_0 = parts.port == 0
    except ValueError as error:
        raise _refused(typed, f"{error}.") from None
    if parts.scheme not in _SOCKET_SCHEMES or not parts.netloc:
        raise _refused(typed, "It must begin with wss://, ws://, https:// or http://.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise _refused(typed, "It can't have a login, a ? or a #.")
    if parts.hostname == "0.0.0.0" or has_port_0:
        raise _refused(typed, "That is how a relay is started. Give the address that it prints.")
    if not _HOST_AND_PORT.fullmatch(parts.netloc.lower()):
        raise _refused(
            typed, "The host must be an IPv4 address, or a name in a-z, 0-9, - and dots."
        )
    if not re.fullmatch(r"[\w@~./%-]*", parts.path, re.ASCII):
        raise _refused(typed, "Use only a-z, A-Z, 0-9 and - _ . ~ @ % between its slashes.")
    return f"{_SOCKET_SCHEMES[parts.scheme]}://{parts.netloc.lower()}{parts.path or '/'}"


def _refused(typed: str, cause: str) -> Exception:
    return refusal(f"--relay takes an address {_EXAMPLES}, and '{typed}' is not one. {cause}", None)
