"""Parsing untrusted JSON within limits of size and depth."""

import json
import re
from typing import Any, TypeAlias

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say

Json: TypeAlias = Any
"""Plain JSON data. Whoever takes it from outside checks its shape, usually with `match`."""

MAX_DEPTH = 32
MAX_PARTS = 1_000_000
"""Arrays and objects. An empty one takes twenty times its length in memory."""
LAST_TIME = 10**11
"""In seconds since 1970: later than any real date, and early enough for every calendar function."""
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


def read_json(text: str | bytes, *, limit: int, refusal: type[Refusal] = Refusal) -> Json:
    """Parse at most `limit` characters or bytes, or raise `refusal` with the cause."""
    if len(text) > limit:
        raise refusal(say("It is too large: the limit is {size} KB.", size=limit // 1000))
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        skeleton = _STRING.sub("", text)
        if skeleton.count("[") + skeleton.count("{") > MAX_PARTS:
            raise refusal(say("It has too many parts."))
        # Deep nesting overflows the browser's stack before Python's own guard notices.
        if _too_deep(skeleton):
            raise refusal(say("It is nested too deeply."))
        return json.loads(text.removeprefix("\ufeff"), parse_constant=int)
    except ValueError:
        raise refusal(say("It is not valid JSON. It may have been cut short.")) from None


def write_json(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _too_deep(skeleton: str) -> bool:
    """Looks no further than the first value's end, where the parser stops too."""
    depth = 0
    for bracket in _BRACKET.finditer(skeleton):
        depth += 1 if bracket[0] in "[{" else -1
        if not 0 < depth <= MAX_DEPTH:
            break
    return depth > MAX_DEPTH
