"""Zip archives and packs, whose bytes depend on their content alone."""

import io
import marshal
import zipfile
from collections.abc import Mapping
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]
"""Contents by path, with forward slashes."""

PACK_MARK = b"Game Night pack\n\0"
"""As in `packs.py`, which lies outside the package and so is not in the wheel."""
_PYC_HEADER = 16


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: the host's brotli does far better across files, and imports are faster."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[path])
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}


def packed(files: Mapping[str, bytes]) -> bytes:
    """What `packs.py` reads: the compiled modules by name, and the other files by path."""
    code, data = {}, {}
    for path, content in sorted(files.items()):
        if path.endswith(".pyc"):
            code[module_name(path)] = (path, content[_PYC_HEADER:])
        else:
            data[path] = content
    # Later versions of the format also depend on which objects are shared.
    return PACK_MARK + marshal.dumps((code, data), 2)


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
