"""Spares Python's start two kinds of work. Like `packs`, it runs before Pyodide imports anything.

Both replace a private function, so a browser test checks that they still take effect.
"""

import marshal
from importlib import import_module
from typing import Any


def use_compiled_patterns(table: bytes) -> None:
    """The builder has compiled the libraries' regular expressions, which `re` does in Python."""
    known = marshal.loads(table)
    compiler: Any = import_module("re._compiler")
    compile_anew = compiler.compile

    def compile(pattern: object, flags: int = 0) -> Any:
        parts = known.get((pattern, flags))
        return compiler._sre.compile(pattern, *parts) if parts else compile_anew(pattern, flags)

    compiler.compile = compile


def skip_help_texts() -> None:
    """Pyodide would work out a signature and a docstring for each method of a proxy."""
    docstring: Any = import_module("_pyodide.docstring")
    docstring.get_cmeth_docstring = lambda _: ""
