"""Google's sign-in script, and requests to its API."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from js import AbortSignal, document, window
from pyodide.ffi import create_proxy, to_js

from gamenight.browser.bridge import js_object
from gamenight.browser.device import BrowserDevice
from gamenight.ports.google import Request, Response

SCRIPT = "https://accounts.google.com/gsi/client"
API = "https://www.googleapis.com/"
POPUP = "popup,width=500,height=600"
SCRIPT_SECONDS = 20
REQUEST_SECONDS = 90


class BrowserGoogle:
    """`settings` has `client_id`, and may point `script` and `api` at a stand-in."""

    def __init__(self, device: BrowserDevice, settings: Mapping[str, object]) -> None:
        self._device = device
        self._client_id = str(settings["client_id"])
        self._script = str(settings.get("script", SCRIPT))
        self._api = str(settings.get("api", API))
        self._client: Any = None
        self._popup: Any = None
        self._done: Callable[[Mapping[str, str]], object] = lambda answer: None

    def authorise(self, scope: str, done: Callable[[Mapping[str, str]], object]) -> None:
        """Safari blocks a window that opens after a download. So the first time, an empty one
        opens within the click, and waits for Google's script."""
        self._done = done
        if self._client is not None:
            self._client.requestAccessToken()
        elif self._popup is None:
            if popup := window.open("", "", POPUP):
                self._popup = popup
                self._device.spawn(self._make_client(scope), self._ask_in_popup)
            else:
                done({"error": "popup_failed_to_open"})

    def send(self, request: Request, token: str, done: Callable[[Response | None], object]) -> None:
        self._device.spawn(self._fetch(request, token), done)

    def _ask_in_popup(self, client: Any) -> None:
        """Google's script takes no window as an argument, so it gets ours from `window.open`."""
        self._client, popup, self._popup = client, self._popup, None
        used = False

        def reuse(address: object, *_: object) -> Any:
            nonlocal used
            used, popup.location.href = True, str(address)
            return popup

        if client is None or popup.closed:
            self._done({"error": "unreachable" if client is None else "popup_closed"})
        else:
            original, window.open = window.open, create_proxy(reuse)
            try:
                client.requestAccessToken()
            finally:
                window.open = original
        if not used:
            popup.close()

    async def _make_client(self, scope: str) -> Any:
        await self._load_script()
        return window.google.accounts.oauth2.initTokenClient(
            js_object(
                client_id=self._client_id,
                scope=scope,
                include_granted_scopes=False,
                callback=create_proxy(self._answered),
                error_callback=create_proxy(self._failed),
            )
        )

    async def _load_script(self) -> None:
        """Raises OSError."""
        script = document.createElement("script")
        script.src = self._script
        settled = window.Promise.new(lambda settle, _: _on_load_or_error(script, settle))
        document.head.append(script)
        await asyncio.wait_for(settled, SCRIPT_SECONDS)
        if not hasattr(getattr(window, "google", None), "accounts"):
            script.remove()
            raise OSError(f"{self._script} could not be loaded")

    def _answered(self, response: Any) -> None:
        fields = {
            name: getattr(response, name, None) for name in ("access_token", "scope", "error")
        }
        self._device.run(self._done, {k: v for k, v in fields.items() if isinstance(v, str)})

    def _failed(self, error: Any) -> None:
        self._device.run(self._done, {"error": str(getattr(error, "type", "unknown"))})

    async def _fetch(self, request: Request, token: str) -> Response:
        headers = {"Authorization": f"Bearer {token}"}
        if request.content_type:
            headers["Content-Type"] = request.content_type
        options = js_object(
            method=request.method,
            headers=headers,
            body=to_js(request.body),
            cache="no-store",
            credentials="omit",
            signal=AbortSignal.timeout(REQUEST_SECONDS * 1000),
        )
        response = await window.fetch(self._api + request.path, options)
        return Response(response.status, (await response.arrayBuffer()).to_bytes())


def _on_load_or_error(script: Any, settle: Any) -> None:
    script.onload = script.onerror = settle
