"""The addresses at which a server of ours can be reached. None has a path."""

import socket

from jupyter_client.localinterfaces import public_ips

from humorcity.site import places

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def address_here(host: str, port: int) -> str:
    """For this machine. `host` is what the server listens on."""
    here = (places.HOST if ":" not in host else "::1") if host in _EVERY_ADDRESS else host
    return f"http://[{here}]:{port}" if ":" in here else f"http://{here}:{port}"


def address_for_others(host: str, port: int) -> str | None:
    """None unless the server listens on every address."""
    if host not in _EVERY_ADDRESS:
        return None
    # Phones seldom know a computer by name. A home network's number comes first, and Docker's last.
    known = [] if ":" in host else public_ips()
    ours = sorted(known, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.17.")))
    return f"http://{ours[0] if ours else socket.gethostname()}:{port}"
