"""The app folder of a Google Drive, through version 3 of its API.

Each operation is a generator that yields requests and is sent their responses.
"""

from collections.abc import Generator
from contextlib import suppress
from typing import TypeAlias, TypeVar
from urllib.parse import quote, urlencode

from gamenight.engine.data import Json, read_json, write_json
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say
from gamenight.ports.google import Request, Response

T = TypeVar("T")
Requests: TypeAlias = Generator[Request, Response, T]

SCOPE = "https://www.googleapis.com/auth/drive.appdata"
FOLDER = "appDataFolder"
FILE_NAME = "gamenight-backup.json.gz"
RETRIES = 4
"""How often a request is sent again while Drive is busy."""
MAX_PAGES = 100
ANSWER_LIMIT = 1_000_000
_RATE_LIMITS = ("rateLimitExceeded", "userRateLimitExceeded")


def list_files() -> Requests[list[str]]:
    """The ids of every backup in the folder."""
    query = {
        "spaces": FOLDER,
        "q": f"name = '{FILE_NAME}'",
        "fields": "nextPageToken,files(id)",
        "pageSize": 100,
    }
    found: dict[str, None] = {}
    page: dict[str, str] = {}
    for _ in range(MAX_PAGES):
        response = yield Request("GET", f"drive/v3/files?{urlencode(query | page)}")
        if page and response.status == 400:  # a rejected page token means starting again
            page = {}
            continue
        answer = _answer(response)
        files = answer.get("files", [])
        if not isinstance(files, list):
            raise _strange()
        found |= dict.fromkeys(map(_id_of, files))
        if not answer.get("nextPageToken"):
            return list(found)
        page = {"pageToken": str(answer["nextPageToken"])}
    raise _strange()


def download(file_id: str) -> Requests[bytes | None]:
    """None if another device has deleted the file meanwhile."""
    response = yield Request("GET", f"{_path(file_id)}?alt=media")
    return None if response.status == 404 else _checked(response).body


def upload(content: bytes, boundary: str) -> Requests[str]:
    """Makes a new file, and returns its id. `boundary` is any text that the content lacks."""
    about = write_json({"name": FILE_NAME, "parents": [FOLDER]}).encode()
    parts = (("application/json; charset=UTF-8", about), ("application/gzip", content))
    body = b"".join(
        f"--{boundary}\r\nContent-Type: {kind}\r\n\r\n".encode() + data + b"\r\n"
        for kind, data in parts
    )
    response = yield Request(
        "POST",
        "upload/drive/v3/files?uploadType=multipart&fields=id",
        body + f"--{boundary}--\r\n".encode(),
        f"multipart/related; boundary={boundary}",
    )
    return _id_of(_answer(response))


def delete(file_id: str) -> Requests[None]:
    response = yield Request("DELETE", _path(file_id))
    if response.status != 404:
        _checked(response)


def is_busy(response: Response) -> bool:
    """Whether the same request may succeed after a wait."""
    limited = response.status == 403 and _reason(response) in _RATE_LIMITS
    return limited or response.status == 429 or response.status >= 500


def _path(file_id: str) -> str:
    return f"drive/v3/files/{quote(file_id, safe='')}"


def _checked(response: Response) -> Response:
    if 200 <= response.status < 300:
        return response
    reason = _reason(response)
    if reason == "storageQuotaExceeded":
        raise Refusal(say("Your Google Drive is full."))
    cause = excerpt(f"{response.status} {reason}".strip())
    raise Refusal(say("Google Drive refuses the request ({cause}).", cause=cause))


def _answer(response: Response) -> dict[str, Json]:
    data = _parsed(_checked(response))
    if not isinstance(data, dict):
        raise _strange()
    return data


def _id_of(file: Json) -> str:
    match file:
        case {"id": str(name)} if name and name.isascii():
            return name
    raise _strange()


def _reason(response: Response) -> str:
    match _parsed(response):
        case {"error": {"errors": [{"reason": str(reason)}, *_]}}:
            return reason
    return ""


def _parsed(response: Response) -> Json:
    with suppress(Refusal):
        return read_json(response.body, limit=ANSWER_LIMIT)
    return None


def _strange() -> Refusal:
    return Refusal(say("Google Drive’s answer cannot be understood."))
