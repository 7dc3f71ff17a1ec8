"""A room's network in the browser: WebRTC data channels, set up by PeerJS."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import JSON, URL, window
from pyodide.ffi import JsException, create_proxy

from gamenight.browser.device import BrowserDevice
from gamenight.engine.data import Json, write_json
from gamenight.ports.peers import ROOM_PREFIX, ChannelListener, NetworkFault, PeerServer

OPEN_SECONDS = 20
"""For a guest's call to become a channel."""
REGISTER_SECONDS = 8
GRACE_SECONDS = 2
"""For the calls that came while the page slept to be heard."""
MAX_OPENING = 60
TROUBLES = {
    "browser-incompatible": NetworkFault.BROWSER,
    "unavailable-id": NetworkFault.TAKEN,
    "peer-unavailable": NetworkFault.ABSENT,
}


class Peers:
    def __init__(self, device: BrowserDevice, server: PeerServer) -> None:
        self.device = device
        self._server = server

    def dial(self, code: str, listener: ChannelListener) -> _Call:
        return _Call(self, code, listener)

    def listen(
        self,
        code: str,
        token: str,
        listener: ChannelListener,
        report: Callable[[NetworkFault | None], object],
    ) -> _Registration:
        return _Registration(self, code, token, listener, report)

    def register(self, peer_id: str, token: str) -> Any:
        """Every setting is given, since PeerJS's defaults name public hosts. None if it fails."""
        server = self._server
        with suppress(JsException):
            address = URL.new(server.address, self.device.home)
            secure = address.protocol in ("https:", "wss:")
            options = {
                "host": address.hostname,
                "port": int(address.port or (443 if secure else 80)),
                "path": address.pathname,
                "secure": secure,
                "key": server.key,
                "token": token,
                "config": {
                    "iceServers": server.ice,
                    "iceTransportPolicy": "relay" if server.relay_only else "all",
                },
            }
            return window.peerjs.Peer.new(peer_id, _to_js(options))
        return None

    def run(self, action: Callable[..., object], *arguments: object) -> None:
        """Most frames are heartbeats, so a room asks for its own redraws."""
        self.device.painter.run(action, *arguments, redraw=False)


class _Subscription:
    """Listeners on one of PeerJS's objects. Each holds a proxy, which must be destroyed."""

    def __init__(self, peers: Peers, source: Any, **handlers: Callable[..., object]) -> None:
        def proxied(handler: Callable[..., object]) -> Any:
            return create_proxy(lambda *arguments: peers.run(handler, *arguments))

        self._source = source
        self._proxies = {event: proxied(handler) for event, handler in handlers.items()}
        for event, proxy in self._proxies.items():
            source.on(event, proxy)

    def end(self) -> None:
        while self._proxies:
            event, proxy = self._proxies.popitem()
            self._source.removeAllListeners(event)
            asyncio.get_event_loop().call_soon(proxy.destroy)  # it may be running now


class _Channel:
    def __init__(self, peers: Peers, listener: ChannelListener) -> None:
        self.was_open = False
        self._peers = peers
        self._listener = listener
        self._connection: Any = None
        self._subscriptions: list[_Subscription] = []
        self._closed = False

    def carry(self, connection: Any) -> None:
        self._connection = connection
        self._subscribe(
            connection,
            open=self._opened,
            data=lambda frame: self._listener.received(self, frame),
            close=lambda: self._fail(NetworkFault.LOST),
            error=lambda _: self._fail(NetworkFault.LOST if self.was_open else NetworkFault.ROUTE),
        )

    def send(self, frame: str) -> None:
        if self._connection and self._connection.open:
            self._connection.send(frame)

    def close(self) -> None:
        self._closed = True
        self._release()

    def _subscribe(self, source: Any, **handlers: Callable[..., object]) -> None:
        self._subscriptions.append(_Subscription(self._peers, source, **handlers))

    def _opened(self) -> None:
        self.was_open = True
        self._listener.opened(self)

    def _fail(self, trouble: NetworkFault) -> None:
        def tell() -> None:
            if not self._closed:
                self.close()
                self._listener.closed(self, trouble)

        # PeerJS closes a channel from inside a `send` that fails, when the room is busy.
        self._peers.device.later(0, tell)

    def _release(self) -> None:
        while self._subscriptions:
            self._subscriptions.pop().end()
        connection, self._connection = self._connection, None
        if connection:
            connection.close()


class _Call(_Channel):
    """Each call registers under a new id, so nothing of an earlier attempt can disturb it."""

    def __init__(self, peers: Peers, code: str, listener: ChannelListener) -> None:
        super().__init__(peers, listener)
        self._code = code
        self._peer = peers.register(f"guest-{peers.device.token()}", peers.device.token())
        if self._peer:
            self._subscribe(self._peer, open=self._connect, error=self._hear_error)
        else:
            self._fail(NetworkFault.SERVER)

    @property
    def obstacle(self) -> NetworkFault:
        if self._connection is None:
            return NetworkFault.SERVER
        link = self._connection.peerConnection
        return NetworkFault.ROUTE if not link or link.remoteDescription else NetworkFault.ABSENT

    def _connect(self, _: str) -> None:
        options = _to_js({"serialization": "raw", "reliable": True})
        try:
            self.carry(self._peer.connect(ROOM_PREFIX + self._code, options))
        except JsException:  # the site's ICE servers are malformed
            self._fail(NetworkFault.ROUTE)

    def _hear_error(self, error: Any) -> None:
        # An open channel outlives the server, and one bad candidate spoils no call.
        if not self.was_open and error.type != "webrtc":
            self._fail(TROUBLES.get(error.type, NetworkFault.SERVER))

    def _release(self) -> None:
        super()._release()
        if self._peer:
            self._peer.destroy()


class _Registration:
    def __init__(
        self,
        peers: Peers,
        code: str,
        token: str,
        listener: ChannelListener,
        report: Callable[[NetworkFault | None], object],
    ) -> None:
        self._peers = peers
        self._identity = (ROOM_PREFIX + code, token)
        self._listener = listener
        self._report = report
        self._peer: Any = None
        self._subscription: _Subscription | None = None
        self._cancel_timer: Callable[[], None] = lambda: None
        self._listing: Json = None
        self._opening: set[_Channel] = set()
        self._register()

    def reopen(self) -> None:
        if self._connected:
            self._after(GRACE_SECONDS, self._register_between_calls)
        else:
            self._register()

    def advertise(self, listing: Json) -> None:
        if listing != self._listing:
            self._listing = listing
            self._send_listing()

    def close(self) -> None:
        self._cancel_timer()
        self._end_subscription()
        if self._peer:
            self._peer.destroy()

    @property
    def _connected(self) -> bool:
        """As far as the browser knows."""
        return bool(self._peer and self._peer.socket._wsOpen())

    def _after(self, seconds: float, action: Callable[[], object]) -> None:
        self._cancel_timer()
        self._cancel_timer = self._peers.device.later(seconds, action)

    def _register_between_calls(self) -> None:
        # PeerJS drops what it has to send while it reconnects, such as the answer to a call.
        if all(channel.was_open for channel in self._opening):
            self._register()
        else:
            self.reopen()

    def _register(self) -> None:
        # PeerJS destroys a peer that fails before it was ever registered, and only such a one.
        if self._peer and not self._peer.destroyed:
            self._peer.disconnect()
            self._peer.reconnect()
        else:
            self._end_subscription()
            self._peer = self._peers.register(*self._identity)
            if self._peer:
                self._subscription = _Subscription(
                    self._peers,
                    self._peer,
                    open=self._registered,
                    error=self._hear_error,
                    connection=self._answer,
                    call=lambda call: call.close(),
                )
        self._after(REGISTER_SECONDS, self._check)

    def _end_subscription(self) -> None:
        if self._subscription:
            self._subscription.end()

    def _check(self) -> None:
        # The reference server sends no OPEN to a peer that replaces its own earlier socket.
        if self._connected:
            self._registered()
        else:
            self._report(NetworkFault.SERVER)

    def _registered(self, *_: object) -> None:
        self._cancel_timer()
        self._report(None)
        if self._listing:
            self._send_listing()

    def _send_listing(self) -> None:
        if self._peer and self._peer.open:
            self._peer.socket.send(_to_js({"type": "LIST", "payload": self._listing}))

    def _hear_error(self, error: Any) -> None:
        if error.type not in ("webrtc", "peer-unavailable"):  # those concern one caller
            self._cancel_timer()
            self._report(TROUBLES.get(error.type, NetworkFault.SERVER))

    def _answer(self, connection: Any) -> None:
        self._opening = {channel for channel in self._opening if not channel.was_open}
        if connection.serialization != "raw" or len(self._opening) >= MAX_OPENING:
            self._peers.device.later(0, connection.close)
            return
        channel = _Channel(self._peers, self._listener)
        channel.carry(connection)
        self._opening.add(channel)

        def give_up() -> None:
            self._opening.discard(channel)
            if not channel.was_open:
                channel.close()

        self._peers.device.later(OPEN_SECONDS, give_up)


def _to_js(data: Json) -> Any:
    return JSON.parse(write_json(data))
