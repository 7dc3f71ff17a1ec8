"""The page's Python, cut into bundles that load when they are first needed."""

import json
import marshal
from collections import defaultdict

from attrs import frozen

from gamenight.tools.builder.archive import Files, unzipped, zipped
from gamenight.tools.builder.bytecode import Modules, compiled, lineage, pyc_files, reached
from gamenight.tools.builder.checkout import (
    BROWSER_PYTHON,
    PACKAGE,
    node_modules,
    wheel,
    wheel_pins,
)

CORE = "core"
AT_START = ("micropip", "attrs")
"""Wheels that PyScript installs. The other libraries are bundles."""
ENTRY_POINTS = ("main", "worker")
PACK = "gamenight/core.pack"
PACK_READER = "gamenight.browser.packed"


@frozen
class Code:
    """All Python that the browser may run, outside the standard library."""

    modules: Modules
    contents: dict[str, Files]
    """The compiled files and data of the core, of each bundle and of each wheel."""
    homes: dict[str, str]
    """The bundle of each module."""

    def needed_for(self, bundle: str) -> list[str]:
        """The bundles that must be present before any module of this one is imported."""
        own = (name for name, home in self.homes.items() if home == bundle)
        found = reached(own, self.modules, lambda module: module.eager)
        return sorted({self.homes[name] for name in found} - {CORE, *AT_START})

    @property
    def bundles(self) -> list[str]:
        return sorted(self.contents.keys() - {CORE, *AT_START})

    def core(self, manifest: object) -> bytes:
        """What is unpacked before the page starts."""
        return zipped(self.contents[CORE] | {"gamenight/site.json": json.dumps(manifest).encode()})


def gather() -> Code:
    sources: dict[str, Files] = defaultdict(dict)
    for file in PACKAGE.rglob("*"):
        path = file.relative_to(PACKAGE.parent).as_posix()
        if file.is_file() and (bundle := bundle_of(path)):
            sources[bundle][path] = file.read_bytes()
    for name in ENTRY_POINTS:
        sources[CORE][f"{name}.py"] = (PACKAGE.parent / f"{name}.py").read_bytes()
    sources[CORE] |= _pyscript_sources()
    sources |= {name: unzipped(wheel(name)) for name in wheel_pins()}

    home_of = {path: bundle for bundle, files in sources.items() for path in files}
    modules = compiled({path: sources[bundle][path] for path, bundle in home_of.items()})
    contents = {
        bundle: {path: data for path, data in files.items() if _is_data(path)}
        for bundle, files in sources.items()
    }
    homes = {name: home_of[module.path] for name, module in modules.items()}
    at_start = reached(ENTRY_POINTS, modules, lambda module: module.eager)
    homes |= {name: CORE for name in at_start if homes[name] not in AT_START}
    packed = {}
    for name, module in sorted(modules.items()):
        if module.path.startswith("pyscript/"):
            contents[CORE][_cache_path(module.path)] = module.pyc
        elif name in ENTRY_POINTS:
            continue
        elif homes[name] == CORE and name not in lineage(PACK_READER):
            packed[name] = (f"{module.path}c", module.pyc)
        else:
            contents[homes[name]] |= pyc_files([module])
    # Later versions of the format also depend on which objects are shared.
    contents[CORE][PACK] = marshal.dumps(packed, 2)
    return Code(modules, {name: files for name, files in contents.items() if files}, homes)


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


def _cache_path(source: str) -> str:
    """PyScript writes its sources out at every start. This is where Python looks to skip them."""
    folder, _, name = source.removesuffix(".py").rpartition("/")
    return f"{folder}/__pycache__/{name}.cpython-{BROWSER_PYTHON.replace('.', '')}.pyc"


def _is_data(path: str) -> bool:
    return not path.endswith((".py", ".pyi", "py.typed"))
