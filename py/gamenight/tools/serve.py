"""`gamenight serve`: runs the server, and says where to find it."""

import asyncio
import errno
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.engine.data import read_json
from gamenight.engine.refusal import Refusal
from gamenight.tools.layout import SETTINGS, SETTINGS_LIMIT
from gamenight.tools.site_files import the_site

LOOPBACK, DEFAULT_PORT = "127.0.0.1", 8000
UNROUTED_ADDRESS = ("192.0.2.1", 9)
"""Reserved for documentation. Nothing is sent: asking for a route shows this machine's address."""


def _declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="0 takes any free port")
    add("--lan", action="store_true", help="let other devices on the network connect")
    add("--settings", type=Path, metavar="FILE", help=f"serve this file as {SETTINGS}")
    add("--no-relay", action="store_true", help="pass on no game between devices with no route")
    add("--per-address", type=_count, metavar="N", help="the most devices from one address")
    add(
        "--trusted-proxy",
        type=_network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network",
    )


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 9 and int(text) > 0):
        raise ArgumentTypeError(f"a limit is a whole number from 1, not {text!r}")
    return int(text)


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text)
    except ValueError:
        raise ArgumentTypeError(
            f"a proxy is an address or a network, such as 127.0.0.1 or 10.0.0.0/8, not {text!r}"
        ) from None


def _run(arguments: Namespace) -> None:
    settings = {SETTINGS: _read_settings(arguments.settings)} if arguments.settings else {}
    # The port is bound first, so that a busy one is named before the wait for a build.
    with _bind("" if arguments.lan else LOOPBACK, arguments.port) as listener:
        site = the_site(["gzip"]) | settings
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(site, listener, arguments))


def _read_settings(file: Path) -> bytes:
    with file.open("rb") as opened:
        content = opened.read(SETTINGS_LIMIT + 1)
    try:
        if not isinstance(read_json(content, limit=SETTINGS_LIMIT), dict):
            raise OSError(f"{file} must hold a JSON object.")
    except Refusal as refusal:
        raise OSError(f"{file} cannot be used. {refusal}") from None
    return content


def _bind(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise OSError(f"Port {port} is not available: {cause}. Try another with --port.") from None


async def _serve(site: dict[str, bytes], listener: socket.socket, arguments: Namespace) -> None:
    import segno

    from gamenight.tools import server  # aiohttp would slow every other command's start
    from gamenight.tools.server.policy import DEFAULT_POLICY, Policy

    lan = arguments.lan
    policy = Policy(
        relay=not arguments.no_relay,
        per_address=arguments.per_address or DEFAULT_POLICY.per_address,
        proxies=arguments.trusted_proxy,
    )
    async with server.listening(server.application(site, policy=policy), listener):
        host = _lan_address() if lan else None
        address = f"http://{host or LOOPBACK}:{listener.getsockname()[1]}/"
        if host:
            print(f"Game Night is at {address} for every device on this network.")
            segno.make_qr(address).terminal(compact=True, border=2)
        else:
            print(f"Game Night is at {address}{' (no network was found)' if lan else ''}")
        print("Ctrl+C stops it.")
        await asyncio.Event().wait()


def _lan_address() -> str | None:
    """The address of the default route or, on a network that has none, of the machine's name."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(UNROUTED_ADDRESS)
        return str(probe.getsockname()[0])
    with suppress(OSError):
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((address for address in addresses if not address.startswith("127.")), None)
    return None


COMMAND = Command("serve", "serve the site, on this machine alone unless --lan", _declare, _run)
