"""Has attrs compile each method that it writes when that method is first called.

attrs writes the source of `__init__`, `__repr__`, `__eq__` and `__hash__` for every class, and
compiling it is most of what the class costs. Few of these methods run while the page starts, and
many never do. This replaces a private function of attrs, so a test holds it to the pinned version.
"""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import FunctionType
from typing import Any


def install() -> None:
    """In place of the first import of attrs, so that its own classes are spared too."""
    spec = find_spec("attr")
    assert spec and spec.loader
    package = sys.modules["attr"] = module_from_spec(spec)
    patch(import_module("attr._make"))
    spec.loader.exec_module(package)


def patch(make: Any) -> None:
    make._linecache_and_compile = partial(_define, make._linecache_and_compile)


def _define(
    compile_at_once: Callable[..., dict[str, Any]],
    script: str,
    filename: str,
    globs: Any,
    locals: Any = None,
) -> dict[str, Any]:
    """The functions that the script defines, by name."""
    if locals:  # no list of methods, but the code behind a `cached_property`
        return compile_at_once(script, filename, globs, locals)
    sources = f"\n{script}".split("\ndef ")[1:]
    methods = (_stand_in(source, filename, globs) for source in sources)
    return {method.__name__: method for method in methods}


def _stand_in(source: str, filename: str, scope: dict[str, Any]) -> FunctionType:
    """A function that turns into the real one, so only its first call costs more."""
    name = source.partition("(")[0]
    method = FunctionType(_first_call.__code__, scope, name)

    def compiled() -> FunctionType:
        defined: dict[str, FunctionType] = {}
        exec(compile(f"def {source}", filename, "exec"), scope, defined)
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(method, part, getattr(defined[name], part))
        return method

    method.__kwdefaults__ = {"_compiled": compiled}
    return method


def _first_call(*arguments: object, _compiled: Callable[[], Any], **named: object) -> object:
    return _compiled()(*arguments, **named)
