"""The ports for backups: Google's sign-in and API, and persistent storage."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol


class Request(NamedTuple):
    method: str
    path: str
    """With its query, from the root of Google's API."""
    body: bytes | None = None
    content_type: str | None = None


class Response(NamedTuple):
    status: int
    body: bytes


class Google(Protocol):
    def authorise(self, scope: str, done: Callable[[Mapping[str, str]], object]) -> None:
        """Ask for access. The answer has `access_token` and `scope`, or else `error`."""

    def send(self, request: Request, token: str, done: Callable[[Response | None], object]) -> None:
        """None means that no answer came."""


class Outside(Protocol):
    def persist(self, done: Callable[[bool], object]) -> None:
        """Ask the browser not to clear storage by itself."""

    def google(self) -> Google | None:
        """None unless the site's owner has set a client id. Loads nothing of Google's."""
