"""What a server's owner chooses, and which address a client is counted under."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from attrs import frozen

from gamenight.net.arbiter import ABSENT_SECONDS

CONNECTIONS_PER_PEER = 2
"""A device has its socket and, for a while, downloads."""
HOUSEHOLD_BITS = 64
"""With IPv6, one subscriber has a network of this size."""
_WITH_PORT = re.compile(r"([0-9.]+|\[.+\]):[0-9]+")


@frozen(kw_only=True)
class Policy:
    relay: bool = True
    max_peers: int = 5000
    per_address: int = 2500
    """Peers. A whole school may be behind one address."""
    proxies: Sequence[IPv4Network | IPv6Network] = ()
    """Those whose `X-Forwarded-For` is believed."""
    patience: float = 20
    """Seconds for a request to arrive, and for a client to read on."""
    host_absence: float = ABSENT_SECONDS
    """Seconds before a silent host's code can go to a successor. Less is safe only in a test."""

    def is_proxy(self, remote: str) -> bool:
        address = _read_address(remote)
        return address is not None and any(address in network for network in self.proxies)

    def client(self, remote: str, forwarded: Sequence[str] = ()) -> str:
        """The last hop that is no trusted proxy. A client can forge all that stands before it."""
        hops = [hop.strip() for header in forwarded for hop in header.split(",")]
        while hops and self.is_proxy(remote) and _read_address(hops[-1]):
            remote = hops.pop()
        address = _read_address(remote)
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), HOUSEHOLD_BITS), strict=False))
        return str(address)


DEFAULT_POLICY = Policy()


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the client's port."""
    with_port = _WITH_PORT.fullmatch(text)
    try:
        address = ip_address(with_port[1].strip("[]") if with_port else text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
