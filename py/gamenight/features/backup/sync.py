"""Signing in with Google, and carrying rounds of syncing through waits and failures."""

from collections.abc import Mapping
from functools import partial
from random import random

from attrs import define

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import Text, say
from gamenight.features.backup import drive
from gamenight.features.backup.drive import Requests
from gamenight.features.backup.sync_round import SyncRound
from gamenight.ports.device import Device
from gamenight.ports.google import Google, Request, Response

LULL_SECONDS = 2
"""Changes that come this close together share a round."""

_DENIED = say("Access to the app folder of your Drive was not given, so nothing is synced.")
_OFFLINE = say("Google cannot be reached. Everything is safe on this device.")
_SIGN_IN_PROBLEMS = {
    "access_denied": _DENIED,
    "popup_closed": say("The sign-in window was closed."),
    "popup_failed_to_open": say("The browser blocked the sign-in window. Press the button again."),
    "unreachable": _OFFLINE,
}


@define(eq=False)
class _Round:
    requests: Requests[Text | None]
    again: bool = False
    """Whether something has changed here since it began."""


class Sync:
    """The token lives in this object alone, and goes with the page."""

    def __init__(self, device: Device, google: Google | None, sync_round: SyncRound) -> None:
        self._device = device
        self._google = google
        self._sync_round = sync_round
        self._token: str | None = None
        self._round: _Round | None = None
        self._due = False
        self.synced: float | None = None
        """When the last round ended well."""
        self.remark: Text | None = None

    @property
    def offered(self) -> bool:
        return self._google is not None

    @property
    def signed_in(self) -> bool:
        return self._token is not None

    @property
    def busy(self) -> bool:
        return self._round is not None

    def sign_in(self) -> None:
        self.remark = None
        if self._google:
            self._google.authorise(drive.SCOPE, self._authorised)

    def sign_out(self) -> None:
        self._token = self._round = self.synced = self.remark = None

    def soon(self) -> None:
        def start() -> None:
            self._due = False
            self.now()
            self._device.redraw()

        if self.signed_in and not self._due:
            self._due = True
            self._device.later(LULL_SECONDS, start)

    def now(self) -> None:
        if self._round:
            self._round.again = True
        elif self.signed_in:
            self._round, self.remark = _Round(self._sync_round.run()), None
            self._send(self._round, next(self._round.requests))

    def _authorised(self, answer: Mapping[str, str]) -> None:
        if error := answer.get("error"):
            unknown = say("Signing in failed ({cause}).", cause=excerpt(error))
            self.remark = _SIGN_IN_PROBLEMS.get(error, unknown)
        elif drive.SCOPE not in answer.get("scope", "").split() or not answer.get("access_token"):
            self.remark = _DENIED
        else:
            self._token, self._round = answer["access_token"], None
            self.now()

    def _send(self, current: _Round, request: Request, tries: int = 0) -> None:
        if current is self._round and self._google and self._token:
            self._google.send(request, self._token, partial(self._hear, current, request, tries))

    def _hear(
        self, current: _Round, request: Request, tries: int, response: Response | None
    ) -> None:
        if current is not self._round:
            return
        if response is None:
            self._end(_OFFLINE)
        elif response.status == 401:
            self._token = None
            self._end(say("Your sign-in has run out. Sign in again to go on syncing."))
        elif not drive.is_busy(response):
            self._go_on(current, response)
        elif tries < drive.RETRIES:
            self._device.later(
                2**tries + random(), partial(self._send, current, request, tries + 1)
            )
        else:
            self._end(say("Google Drive is busy. Try again in a few minutes."))

    def _go_on(self, current: _Round, response: Response) -> None:
        try:
            request = current.requests.send(response)
        except Refusal as refusal:
            self._end(refusal.text)
        except StopIteration as finished:
            self.synced = self._device.now()
            self._end(finished.value)
            if current.again:
                self.soon()
        else:
            self._send(current, request)

    def _end(self, remark: Text | None) -> None:
        self._round, self.remark = None, remark
