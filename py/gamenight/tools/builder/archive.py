"""Zip archives whose bytes depend on their content alone."""

import io
import zipfile
from collections.abc import Mapping
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]
"""Contents by path, with forward slashes."""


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
