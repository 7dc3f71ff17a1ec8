"""Pyodide without the exports that only compiled extensions would link against.

The page loads none. Yet each of some 8,000 exports is wrapped, copied and entered in a table at
every start, and their names are two fifths of Pyodide's script.
"""

import io
import re
from collections.abc import Iterator

from gamenight.tools.builder.checkout import BuildError

_HEADER = 8
_EXPORT_SECTION = 7
_ASSIGNMENTS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^{}]+)\}")
_ADDRESSING = "updateGOT(origExports);"
"""Gives every export an address, which only an extension asks for."""
_NAME = re.compile(r"\w+")


def without_unused_exports(wasm: bytes, script: str, loader: str) -> tuple[bytes, str]:
    """The module and its script. An export stays if either script names it anywhere else."""
    found = _ASSIGNMENTS.search(script)
    if not found or _ADDRESSING not in script:
        raise BuildError("Pyodide’s script no longer takes its exports as the builder expects.")
    before, after = script[: found.start()], script[found.end() :]
    named = {name.lstrip("_") for name in _NAME.findall(f"{before} {after} {loader}")}

    def is_used(name: str) -> bool:
        return name.lstrip("_") in named

    variables = ",".join(filter(is_used, found[1].split(",")))
    assignments = ";".join(line for line in found[2].split(";") if is_used(line.split('"')[-2]))
    middle = f"var {variables};function assignWasmExports(wasmExports){{{assignments}}}"

    parts = [wasm[:_HEADER]]
    for kind, content in _sections(wasm):
        if kind == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(content) if is_used(name)]
            content = _number(len(kept)) + b"".join(kept)
        parts += [bytes([kind]), _number(len(content)), content]
    return b"".join(parts), (before + middle + after).replace(_ADDRESSING, "")


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[_HEADER:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each export's name, and its whole entry: the name, a kind and an index."""
    stream = io.BytesIO(section)
    for _ in range(_read_number(stream)):
        start = stream.tell()
        name = stream.read(_read_number(stream)).decode()
        stream.read(1)
        _read_number(stream)
        yield name, section[start : stream.tell()]


def _read_number(stream: io.BytesIO) -> int:
    """LEB128: seven bits a byte, the lowest first, and the eighth says that more follow."""
    [byte] = stream.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_read_number(stream) << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
