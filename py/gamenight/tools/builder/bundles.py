"""The page's Python, cut into bundles that load when they are first needed."""

import json
from collections import defaultdict
from pathlib import PurePosixPath

from attrs import frozen

from gamenight.tools.builder.archive import Files, packed, unzipped
from gamenight.tools.builder.bytecode import Modules, compiled, pyc_files, reached
from gamenight.tools.builder.checkout import PACKAGE, node_modules, wheel, wheel_pins

CORE = "core"
LIBRARY = "library"
"""What Python has from its first moment: PyScript, micropip and the standard modules."""
INSTALLED = "attrs"
"""The wheel that micropip installs. The other libraries are bundles."""
AT_START = frozenset({CORE, LIBRARY, INSTALLED})
ENTRY_POINTS = ("main", "worker")
NEVER_IMPORTED = "micropip/_compat/_compat_not_in_pyodide.py"


@frozen
class Code:
    """All Python that the browser may run, outside the standard library."""

    modules: Modules
    contents: dict[str, Files]
    """The compiled files and data of each bundle, and of what is there at the start."""
    homes: dict[str, str]
    """The bundle of each module."""

    def needed_for(self, bundle: str) -> list[str]:
        """The bundles that must be present before any module of this one is imported."""
        own = (name for name, home in self.homes.items() if home == bundle)
        found = reached(own, self.modules, lambda module: module.eager)
        return sorted({self.homes[name] for name in found} - AT_START)

    @property
    def bundles(self) -> list[str]:
        return sorted(self.contents.keys() - AT_START)

    def core(self, manifest: object) -> bytes:
        return packed(self.contents[CORE] | {"gamenight/site.json": json.dumps(manifest).encode()})


def gather() -> Code:
    sources = _sources()
    home_of = {path: bundle for bundle, files in sources.items() for path in files}
    modules = compiled({path: sources[bundle][path] for path, bundle in home_of.items()})
    homes = {name: home_of[module.path] for name, module in modules.items()}
    at_start = reached(ENTRY_POINTS, modules, lambda module: module.eager)
    homes |= {name: CORE for name in at_start if homes[name] not in AT_START}
    in_library = reached(("micropip", "pyscript"), modules, lambda m: (*m.eager, *m.lazy))
    modules = {n: m for n, m in modules.items() if homes[n] != LIBRARY or n in in_library}

    contents = {
        bundle: {path: data for path, data in files.items() if _is_data(path)}
        for bundle, files in sources.items()
    }
    for name in modules.keys() - set(ENTRY_POINTS):
        contents[homes[name]] |= pyc_files([modules[name]])
    return Code(modules, {name: files for name, files in contents.items() if files}, homes)


def _sources() -> dict[str, Files]:
    sources: dict[str, Files] = defaultdict(dict)
    for file in PACKAGE.rglob("*"):
        path = file.relative_to(PACKAGE.parent).as_posix()
        if file.is_file() and (bundle := bundle_of(path)):
            sources[bundle][path] = file.read_bytes()
    for name in ENTRY_POINTS:
        sources[CORE][f"{name}.py"] = (PACKAGE.parent / f"{name}.py").read_bytes()
    sources |= {name: _with_every_package(unzipped(wheel(name))) for name in wheel_pins()}
    micropip = sources.pop("micropip").items()
    sources[LIBRARY] = _pyscript_sources() | {
        path: text for path, text in micropip if path.endswith(".py") and path != NEVER_IMPORTED
    }
    return sources


def bundle_of(path: str) -> str | None:
    """The bundle of a file of the package, or None if the browser never needs the file.

    A bundle is named after its package. What the page imports as it starts, such as a feature's
    declaration, is then moved to the core.
    """
    match path.split("/")[1:]:
        case parts if "__pycache__" in parts or parts[-1].startswith("."):
            return None
        case ["tools" | "site" | "__main__.py" | "api.py" | "arguments.py" | "arena.py", *_]:
            return None
        case ["engine", "command.py"] | ["games", _, "commands.py" | "stamps.py" | "training", *_]:
            return None
        case ["games", name, "puzzles" | "lessons" as part, *_]:
            return f"gamenight.games.{name}.{part}"
        case ["games" | "features" as group, name, _, *_]:
            return f"gamenight.{group}.{name}"
        case ["net" | "progress" as name, *_]:
            return f"gamenight.{name}"
    return CORE


def _pyscript_sources() -> Files:
    folder = node_modules() / "@pyscript/core/src/stdlib/pyscript"
    return {f"pyscript/{file.name}": file.read_bytes() for file in folder.glob("*.py")}


def _with_every_package(files: Files) -> Files:
    """A pack has no folders, so a package that is only a folder gets an empty `__init__.py`."""
    modules = (PurePosixPath(path) for path in files if path.endswith(".py"))
    return {f"{f}/__init__.py": b"" for path in modules for f in path.parents[:-1]} | files


def _is_data(path: str) -> bool:
    return not path.endswith((".py", ".pyi", "py.typed"))
