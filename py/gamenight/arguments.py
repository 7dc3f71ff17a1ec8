"""Type checks for the arguments of the public API."""

import json
import reprlib
from collections.abc import Iterable, Mapping
from numbers import Integral, Number
from typing import Any

from gamenight.engine.game import Options
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text


class WrongType(Refusal, TypeError):
    """An argument has the wrong type. Nothing has changed."""

    @staticmethod
    def of(name: str, value: object, expected: str) -> "WrongType":
        given = f"{type(value).__name__} {reprlib.repr(value)}"
        return WrongType(Text(f"The argument “{name}” must be {expected}, not {given}."))


def check(name: str, value: object, kinds: type | tuple[type, ...], expected: str) -> None:
    """A bool is no number here, since a log would hold it as a word."""
    if not isinstance(value, kinds) or isinstance(value, bool):
        raise WrongType.of(name, value, expected)


def text(name: str, value: str) -> str:
    check(name, value, str, "a str")
    return value


def integer(name: str, value: int) -> int:
    """Also takes NumPy's integers."""
    check(name, value, Integral, "an int")
    return int(value)


def texts(name: str, value: Iterable[str]) -> list[str]:
    if isinstance(value, (str, bytes, bytearray)) or not isinstance(value, Iterable):
        raise WrongType.of(name, value, "a list of str")
    return [text(f"{name}[{index}]", item) for index, item in enumerate(value)]


def seed(value: object) -> object:
    """A seed counts as its text, so it must be a plain value, which prints alike in every run."""
    if isinstance(value, tuple):
        for part in value:
            seed(part)
    elif value is not None:
        check("seed", value, (Number, str, bytes), "a number, a str or None")
    return value


def options(value: Mapping[str, Any] | None) -> Options:
    """A copy as a record will hold it, which later changes to the original cannot reach."""
    if value is None:
        return {}
    check("options", value, Mapping, "a dict or None")
    try:
        copy: Options = json.loads(json.dumps(dict(value), allow_nan=False))
    except (TypeError, ValueError, RecursionError):
        raise WrongType.of("options", value, "plain JSON data") from None
    return copy
