"""The hosts that the page may talk to, as a Content-Security-Policy.

The policy in `index.html` must leave room for whatever an owner names in `settings.json` without
building. This one is added once the settings are read, and a request must pass both.
"""

import re
from urllib.parse import urljoin, urlsplit

from gamenight.engine.data import Json

PUBLIC_PEER_SERVER = "wss://0.peerjs.com"
"""A player may choose it on any site."""
GOOGLE_SIGN_IN = "https://accounts.google.com/gsi/"
GOOGLE_DRIVE = (
    "https://www.googleapis.com/drive/v3/",
    "https://www.googleapis.com/upload/drive/v3/",
)
_HOST = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")


def content_policy(settings: Json, home: str) -> str:
    connect = [
        "'self'",
        *_origin(home, "./", socket=True),  # which Safari does not count as 'self'
        PUBLIC_PEER_SERVER,
        *_origin(home, settings.get("peerServer"), socket=True),
        *_origin(home, settings.get("roomList"), socket=False),
    ]
    match settings:
        case {"google": {"client_id": str(client)}} if client:
            connect += [GOOGLE_SIGN_IN, *GOOGLE_DRIVE]
            rest = ""
        case _:
            rest = "; script-src 'self' 'unsafe-eval'; worker-src 'self' blob:; frame-src 'self'"
    return f"connect-src {' '.join(dict.fromkeys(connect))}{rest}"


def _origin(home: str, address: object, *, socket: bool) -> list[str]:
    if not isinstance(address, str):
        return []
    try:
        parts = urlsplit(urljoin(home, address))
    except ValueError:
        return []
    if parts.scheme not in ("http", "https"):
        return []
    scheme = parts.scheme.replace("http", "ws") if socket else parts.scheme
    # A policy has no way to spell some hosts, such as an IPv6 address.
    host = parts.netloc.lower()
    return [f"{scheme}://{host}" if _HOST.fullmatch(host) else f"{scheme}:"]
