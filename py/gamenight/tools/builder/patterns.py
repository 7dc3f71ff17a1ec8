"""Compiles the regular expressions of Pyodide's and micropip's start. Runs under `patterns.mjs`."""

import marshal
import platform
import sys
from importlib import import_module
from types import SimpleNamespace
from typing import Any


def table() -> bytes:
    """By pattern and flags, the further arguments of `_sre.compile`, for `shortcuts.py`."""
    # What installing a wheel does.
    import_module("micropip.transaction").Requirement("attrs")
    platform.python_version()

    re: Any = sys.modules["re"]
    used = [(pattern, int(flags)) for _, pattern, flags in re._cache]
    real = re._compiler._sre
    re._compiler._sre = SimpleNamespace(**vars(real) | {"compile": _arguments})
    try:
        return marshal.dumps({key: re._compiler.compile(*key) for key in used}, 2)
    finally:
        re._compiler._sre = real


def _arguments(_: object, flags: int, code: list[int], *groups: object) -> tuple[object, ...]:
    return (int(flags), [int(word) for word in code], *groups)
