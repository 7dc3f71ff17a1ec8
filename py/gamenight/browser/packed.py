"""Imports the core's modules from one file, which is quicker than unpacking and finding each.

An entry point imports this module first. Modules that load later are ordinary files.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType

_PACKAGE = Path(__file__).parents[1]
_PYC_HEADER = 16
_MODULES: dict[str, tuple[str, bytes]] = marshal.loads((_PACKAGE / "core.pack").read_bytes())
"""The path and the content of each module's `.pyc` file."""


class PackedLoader(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        path = f"{_PACKAGE.parent}/{_MODULES[name][0]}"
        return spec_from_file_location(name, path, loader=cls(name, path))

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(_MODULES[fullname][1][_PYC_HEADER:])
        return code


sys.meta_path.insert(0, PackedLoader)
