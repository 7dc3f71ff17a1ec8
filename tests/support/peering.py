"""Other people's servers for rooms, started on loopback: the reference PeerServer and coturn."""

import socket
import subprocess
from contextlib import contextmanager

from gamenight.tools.builder.checkout import node_modules

LOOPBACK = "127.0.0.1"
_PEER_SERVER = f"""
const server = require("peer").PeerServer(
    {{ host: "{LOOPBACK}", port: 0, path: "/peers", key: "evening" }},
    (listener) => console.log(listener.address().port),
);
"""


@contextmanager
def _running(*command, cwd):
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def peer_server():
    """Gives the site's settings that name it."""
    with _running("node", "-e", _PEER_SERVER, cwd=node_modules(for_tests=True).parent) as node:
        port = int(node.stdout.readline())
        yield {"peerServer": f"http://{LOOPBACK}:{port}/peers/", "peerKey": "evening"}


@contextmanager
def turn_server(folder):
    """Gives the site's settings that send everything through it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]
    flags = (
        f"--listening-ip={LOOPBACK} --relay-ip={LOOPBACK} --listening-port={port} "
        "--allow-loopback-peers --no-cli --no-tcp --no-tls --no-dtls --no-stdout-log "
        "--lt-cred-mech --realm=test --user=player:secret "
        "--db=turn.db --pidfile=turn.pid --log-file=./turn.log"
    )
    with _running("turnserver", "-n", *flags.split(), cwd=folder):
        server = {"urls": f"turn:{LOOPBACK}:{port}", "username": "player", "credential": "secret"}
        yield {"iceServers": [server], "iceTransportPolicy": "relay"}
