"""The page's Python, cut into bundles that load when they are first needed."""

import json
from collections import defaultdict
from collections.abc import Iterable

from attrs import frozen

from gamenight.tools.builder.archive import Files, unzipped, zipped
from gamenight.tools.builder.bytecode import Modules, compiled, pyc_files, reached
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
ADDONS = "gamenight.browser.addons."


@frozen
class Code:
    """All Python that the browser may run, outside the standard library."""

    modules: Modules
    contents: dict[str, Files]
    """The compiled files and data of the core, of each bundle and of each wheel."""
    homes: dict[str, str]
    """The bundle of each module."""

    def needed_by(self, modules: Iterable[str]) -> list[str]:
        """The bundles that must be present before these modules are imported."""
        found = reached(modules, self.modules, lambda module: module.eager)
        return sorted({self.homes[name] for name in found} - {CORE, *AT_START})

    def needed_at_start(self) -> list[str]:
        return self.needed_by(["main", *(name for name in self.homes if name.startswith(ADDONS))])

    def needed_for(self, bundle: str) -> list[str]:
        return self.needed_by(name for name, home in self.homes.items() if home == bundle)

    @property
    def bundles(self) -> list[str]:
        return sorted(self.contents.keys() - {CORE, *AT_START})

    def core(self, manifest: object) -> bytes:
        """What is unpacked before the page starts: the core, and the bundles that it imports."""
        files = {"gamenight/site.json": json.dumps(manifest).encode()}
        for bundle in (CORE, *self.needed_at_start()):
            files |= self.contents[bundle]
        return zipped(files)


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
    for name, module in modules.items():
        if module.path.startswith("pyscript/"):
            contents[CORE][_cache_path(module.path)] = module.pyc
        elif name not in ENTRY_POINTS:
            contents[home_of[module.path]] |= pyc_files([module])
    return Code(modules, contents, {name: home_of[module.path] for name, module in modules.items()})


def bundle_of(path: str) -> str | None:
    """The bundle that holds a file of the package, or None if the browser never needs it."""
    match path.split("/")[1:]:
        case parts if "__pycache__" in parts or parts[-1].startswith("."):
            return None
        case ["tools" | "site" | "__main__.py" | "api.py" | "arena.py", *_] | [
            "engine",
            "command.py",
        ]:
            return None
        case ["games", _, "commands.py" | "yardstick.py" | "training", *_]:
            return None
        case ["games", game, _, *_]:
            return game
        case ["app" | "table" as layer, part, _, *_]:
            return f"{layer}.{part}"
        case ["progress", _, *_]:
            return "progress"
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
