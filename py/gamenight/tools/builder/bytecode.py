"""Python compiled ahead of time, which halves the page's start."""

import functools
import json
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from attrs import frozen

from gamenight.tools.builder import cache
from gamenight.tools.builder.archive import Files, module_name, unzipped, zipped
from gamenight.tools.builder.checkout import BuildError, node, node_modules, npm_pins, wheel

HERE = Path(__file__).parent


@frozen
class Module:
    path: str
    pyc: bytes
    eager: tuple[str, ...]
    """What it imports while it is imported. A name may also be that of a module's member."""
    lazy: tuple[str, ...]
    """What its functions import."""


Modules: TypeAlias = dict[str, Module]


def compiled(files: Files) -> Modules:
    """The `.py` files among these, by module name. Only those that changed are compiled."""
    sources = {path: source for path, source in files.items() if path.endswith(".py")}
    keys = {path: (_compiler(), path, source) for path, source in sources.items()}
    results = {path: kept for path, key in keys.items() if (kept := cache.read(key))}
    if missing := {path: sources[path] for path in sources.keys() - results.keys()}:
        library = zipped(pyc_files(standard_library().values()))
        if not results:
            print("Building the site…", file=sys.stderr)
        for path, result in _in_pyodide(missing, library).items():
            cache.write(keys[path], result)
            results[path] = result
    return _modules(results)


@functools.cache
def standard_library() -> Modules:
    def compile_all() -> bytes:
        print("Compiling Python’s standard library, once…", file=sys.stderr)
        library = (node_modules() / "pyodide/python_stdlib.zip").read_bytes()
        sources = {path: text for path, text in unzipped(library).items() if path.endswith(".py")}
        return zipped(_in_pyodide(sources, library))

    return _modules(unzipped(cache.cached((_compiler(), "stdlib"), compile_all)))


def compiled_patterns() -> bytes:
    """The table that `patterns.py` makes."""

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            stdlib, micropip, made = (Path(folder, name) for name in ("stdlib", "given", "made"))
            stdlib.write_bytes(zipped(pyc_files(standard_library().values())))
            micropip.write_bytes(wheel("micropip"))
            node(HERE / "patterns.mjs", node_modules() / "pyodide", stdlib, micropip, made)
            return made.read_bytes()

    scripts = (file.read_bytes() for file in sorted(HERE.glob("patterns.*")))
    return cache.cached((_compiler(), wheel("micropip"), *scripts), make)


def pyc_files(modules: Iterable[Module]) -> Files:
    return {module.path + "c": module.pyc for module in modules}


def reached(
    names: Iterable[str], modules: Mapping[str, Module], follow: Callable[[Module], Iterable[str]]
) -> set[str]:
    """The modules that importing these names leads to, their packages included."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        for name in lineage(waiting.pop()):
            if name in modules and name not in found:
                found.add(name)
                waiting += follow(modules[name])
    return found


def lineage(name: str) -> Iterator[str]:
    """`a.b.c`, `a.b` and `a`."""
    while name:
        yield name
        name = name.rpartition(".")[0]


@functools.cache
def _compiler() -> str:
    scripts = (file.read_bytes() for file in sorted(HERE.glob("compiler.*")))
    return cache.digest((npm_pins()["pyodide"], *scripts))


def _in_pyodide(sources: Files, library: bytes) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        stdlib, given, made = (Path(folder, name) for name in ("stdlib", "given", "made"))
        stdlib.write_bytes(library)
        given.write_bytes(zipped(sources))
        node(HERE / "compiler.mjs", node_modules() / "pyodide", stdlib, given, made)
        return unzipped(made.read_bytes())


def _modules(results: Files) -> Modules:
    modules = {}
    for path, result in results.items():
        line, _, pyc = result.partition(b"\n")
        facts = json.loads(line)
        if "error" in facts:
            raise BuildError(facts["error"])
        modules[module_name(path)] = Module(path, pyc, tuple(facts["eager"]), tuple(facts["lazy"]))
    return modules
