"""PeerJS, as the `Peer` port: its socket to the server, and its WebRTC data channels."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from js import JSON, URL, window
from pyodide.ffi import JsException, create_proxy

from gamenight.browser.device import BrowserDevice
from gamenight.engine.data import Json, write_json
from gamenight.net.transport.network import PeerNetwork
from gamenight.net.transport.server_socket import Endpoint
from gamenight.ports.peers import Network, NetworkFault, PeerServer
from gamenight.ports.signalling import DataListener, SocketListener

ABOUT_ONE_CALL = ("webrtc", "peer-unavailable")
"""Errors that leave the socket as it was."""


def network(device: BrowserDevice, server: PeerServer) -> Network:
    # Or PeerJS would open no socket in a browser without WebRTC, which the relay can still serve.
    window.peerjs.util.supports.data = True
    return PeerNetwork(Endpoint(device, partial(_Peer, device, server), server.may_probe))


class _Subscription:
    """Listeners on one of PeerJS's objects. Each holds a proxy, which must be destroyed."""

    def __init__(
        self, device: BrowserDevice, source: Any, **handlers: Callable[..., object]
    ) -> None:
        def proxied(handler: Callable[..., object]) -> Any:
            def run(*arguments: object) -> None:
                # Most frames are heartbeats, so a room asks for its own redraws.
                if self._proxies:
                    device.painter.run(handler, *arguments, redraw=False)

            return create_proxy(run)

        self._source = source
        self._proxies = {event: proxied(handler) for event, handler in handlers.items()}
        for event, proxy in self._proxies.items():
            source.on(event, proxy)

    def end(self) -> None:
        while self._proxies:
            event, proxy = self._proxies.popitem()
            self._source.removeAllListeners(event)
            asyncio.get_event_loop().call_soon(proxy.destroy)  # it may be running now


class _DataChannel:
    def __init__(self, device: BrowserDevice, connection: Any, listener: DataListener) -> None:
        self._device = device
        self._connection = connection
        self._listener = listener
        self._closed = False
        self._subscription = _Subscription(
            device,
            connection,
            open=lambda: listener.opened(self),
            data=lambda frame: listener.received(self, frame),
            close=self._fail,
            error=self._fail,
        )

    @property
    def answered(self) -> bool:
        link = self._connection.peerConnection
        return not link or bool(link.remoteDescription)

    def send(self, frame: str) -> None:
        if self._connection.open:
            self._connection.send(frame)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._subscription.end()
            self._device.later(0, self._connection.close)  # PeerJS may still be setting it up

    def _fail(self, *_: object) -> None:
        def tell() -> None:
            if not self._closed:
                self.close()
                self._listener.closed(self)

        # PeerJS closes a channel from inside a `send` that fails, when the room is busy.
        self._device.later(0, tell)


class _Peer:
    def __init__(
        self,
        device: BrowserDevice,
        server: PeerServer,
        peer_id: str,
        token: str,
        listener: SocketListener,
        channels: DataListener | None,
    ) -> None:
        self._device = device
        self._server = server
        self._id, self._token = peer_id, token
        self._listener = listener
        self._channels = channels
        self._peer: Any = None
        self._subscriptions: list[_Subscription] = []
        self._cancel_report: Callable[[], None] = lambda: None

    @property
    def has_webrtc(self) -> bool:
        return bool(getattr(window, "RTCPeerConnection", None))

    @property
    def connected(self) -> bool:
        return bool(self._peer and self._peer.socket._wsOpen())

    def connect(self) -> None:
        self._cancel_report()
        try:
            # PeerJS destroys a peer that fails before it was ever registered, and only such a one.
            if self._peer and not self._peer.destroyed:
                self._peer.disconnect()
                self._peer.reconnect()
            else:
                self._create()
        except JsException:  # the server's address is malformed, or not allowed
            self._report(NetworkFault.SERVER)

    def send(self, message: Json) -> None:
        if self._peer:
            self._peer.socket.send(_to_js(message))

    def call(self, peer_id: str) -> _DataChannel | None:
        try:
            options = _to_js({"serialization": "raw", "reliable": True})
            connection = self._peer.connect(peer_id, options)
        except JsException:
            return None
        if not connection or self._channels is None:
            return None
        return _DataChannel(self._device, connection, self._channels)

    def close(self) -> None:
        self._cancel_report()
        while self._subscriptions:
            self._subscriptions.pop().end()
        if self._peer:
            self._peer.destroy()

    def _create(self) -> None:
        """Every setting is given, since PeerJS's defaults name public hosts."""
        self.close()
        server, device = self._server, self._device
        address = URL.new(server.address, device.home)
        secure = address.protocol in ("https:", "wss:")
        options = {
            "host": address.hostname,
            "port": int(address.port or (443 if secure else 80)),
            "path": address.pathname,
            "secure": secure,
            "key": server.key,
            "token": self._token,
            "config": {
                "iceServers": server.ice,
                "iceTransportPolicy": "relay" if server.relay_only else "all",
            },
        }
        self._peer = peer = window.peerjs.Peer.new(self._id, _to_js(options))
        self._subscriptions = [
            _Subscription(device, peer.socket, message=self._hear),
            _Subscription(
                device,
                peer,
                error=self._hear_error,
                connection=self._answer,
                call=lambda call: call.close(),
            ),
        ]

    def _hear(self, message: Any) -> None:
        if isinstance(data := json.loads(JSON.stringify(message)), dict):
            self._listener.message(data)

    def _hear_error(self, error: Any) -> None:
        if error.type not in ABOUT_ONE_CALL:
            taken = error.type == "unavailable-id"
            self._report(NetworkFault.TAKEN if taken else NetworkFault.SERVER)

    def _report(self, trouble: NetworkFault) -> None:
        """Later, since PeerJS has yet to close the socket."""
        self._cancel_report()
        self._cancel_report = self._device.later(0, lambda: self._listener.disconnected(trouble))

    def _answer(self, connection: Any) -> None:
        if connection.serialization == "raw" and self._channels:
            channel = _DataChannel(self._device, connection, self._channels)
            self._channels.called(connection.peer, channel)
        else:
            self._device.later(0, connection.close)


def _to_js(data: Json) -> Any:
    return JSON.parse(write_json(data))
