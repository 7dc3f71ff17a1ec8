"""Google's sign-in, and requests to its API."""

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
