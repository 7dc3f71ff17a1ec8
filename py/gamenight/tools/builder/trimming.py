"""Pyodide and PyScript, without work at every start that the page has no use for.

Each cut names the text that it replaces, so a version that differs there fails the build.
"""

import io
import re
from collections.abc import Iterator

from gamenight.tools.builder.checkout import BuildError

_HEADER = 8
_EXPORT_SECTION = 7
_ASSIGNMENTS = r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^{}]+)\}"
_LINKING = {
    # Gives every export an address.
    r"updateGOT\(origExports\);": "",
    # Wraps every function that has an address, so that none gets a second one.
    r"updateTableMap\(0,wasmTable\.length\)": "",
    # Compiles a small module for each function of WebGL.
    r"\(entry\.value==-1\)": '(entry.value==-1&&!symName.startsWith("emscripten_gl"))',
}
_PYSCRIPT_SOURCES = r'pyscript:\{"__init__\.py":.*?\}(?=\}\),\w+\.push\("import pyscript as )'


def without_sources(pyscript: str) -> str:
    """PyScript would write its Python out as files. The site has it compiled, in a pack."""
    return _replaced(pyscript, _PYSCRIPT_SOURCES, "")


def compiled_as_it_loads(script: str) -> str:
    """Pyodide's script is one function. In brackets, a browser parses it once and not twice."""
    script = _replaced(script, r"^(?=async function _createPyodideModule)", "export default(")
    return _replaced(script, r"export default _createPyodideModule;", ");")


def without_linking(wasm: bytes, script: str, loader: str) -> tuple[bytes, str]:
    """Pyodide's module and script, without what only compiled extensions need.

    The page loads none. Of some 8,000 exports, those stay that either script names anywhere else.
    """
    for pattern, text in _LINKING.items():
        script = _replaced(script, pattern, text)
    found = _only(_ASSIGNMENTS, script)
    before, after = script[: found.start()], script[found.end() :]
    named = {name.lstrip("_") for name in re.findall(r"\w+", f"{before} {after} {loader}")}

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
    return b"".join(parts), before + middle + after


def _replaced(script: str, pattern: str, text: str) -> str:
    found = _only(pattern, script)
    return script[: found.start()] + text + script[found.end() :]


def _only(pattern: str, script: str) -> re.Match[str]:
    found = list(re.finditer(pattern, script))
    if len(found) != 1:
        raise BuildError(f"Pyodide or PyScript has changed: “{pattern}” is not there just once.")
    return found[0]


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
