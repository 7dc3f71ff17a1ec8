"""Imports the page's Python from memory, which is far quicker than finding each module's file.

A pack is one download that holds compiled modules and their data files. The standard library, the
core and each bundle are packs. Python runs `install` before Pyodide imports anything, so this
module stands outside the package, and uses only what is built into the interpreter.
"""

import marshal
import os
import sys
from importlib import machinery  # taking a name from it would import `warnings`

MARK = b"Game Night pack\n\0"
"""How a pack begins. The zero tells Git and FTP clients to leave its line ends alone."""
CORE = "core.pack"
RUN_WHEN_USED = ("_colorize", "ipaddress", "tarfile")
"""Libraries import these as they start, for work that the page never gives them."""

modules: dict[str, tuple[str, bytes]] = {}
"""The path and the marshalled code of each module."""
_ROOT = os.getcwd()


def install(library: bytes) -> None:
    add(library)
    sys.meta_path.insert(0, PackLoader)


def add(pack: bytes) -> None:
    """Raises ValueError if it is no pack, or is cut short."""
    if not pack.startswith(MARK):
        raise ValueError("It is not a pack.")
    try:
        code, files = marshal.loads(memoryview(pack)[len(MARK) :])
    except EOFError:
        raise ValueError("It is cut short.") from None
    modules.update(code)
    for path, content in files.items():
        os.makedirs(os.path.dirname(f"{_ROOT}/{path}"), exist_ok=True)
        with open(f"{_ROOT}/{path}", "wb") as file:
            file.write(content)


def add_core() -> None:
    """From the file that PyScript has fetched."""
    with open(CORE, "rb") as file:
        add(file.read())
    os.remove(CORE)


class PackLoader(machinery.SourcelessFileLoader):
    """Its base class lets `importlib.resources` find the data files beside a module."""

    @classmethod
    def find_spec(cls, name: str, *places: object) -> machinery.ModuleSpec | None:
        if name not in modules:
            return None
        path = f"{_ROOT}/{modules[name][0]}"
        spec = machinery.ModuleSpec(name, cls(name, path), origin=path)
        spec.has_location, spec.cached = True, path
        folder, _, file = path.rpartition("/")
        if file == "__init__.pyc":
            spec.submodule_search_locations = [folder]
        return spec

    def exec_module(self, module: object) -> None:
        namespace = vars(module)

        def run() -> None:
            exec(marshal.loads(modules[self.name][1]), namespace)

        def run_for(attribute: str) -> object:
            del namespace["__getattr__"]
            run()
            return getattr(module, attribute)

        if self.name in RUN_WHEN_USED:
            namespace["__getattr__"] = run_for
        else:
            run()
