"""PyScript, Pyodide and the scripts of others, copied into the site."""

import hashlib
import json
import re
from collections.abc import Iterable

from attrs import evolve, frozen

from gamenight.tools.builder.archive import Files, zipped
from gamenight.tools.builder.bundles import AT_START, CORE, Code
from gamenight.tools.builder.bytecode import Module, lineage, pyc_files, reached, standard_library
from gamenight.tools.builder.checkout import ASSETS, node_modules, wheel_pins
from gamenight.tools.builder.site import Site, filled

PYSCRIPT_CHUNKS = ("core.js", "core-*.js", "error-*.js")
"""With its plugins off and its configuration in JSON, PyScript asks for no others."""

UNSEEN_IMPORTS = (
    # Python's and Pyodide's own start, and C code.
    *("site", "encodings.aliases", "_strptime", "_pylong", "copyreg", "warnings", "zipimport"),
    *("_sysconfigdata__emscripten_wasm32-emscripten", "importlib.abc", "importlib.metadata"),
    # Codecs, which are found by name.
    *(f"encodings.{codec}" for codec in ("ascii", "latin_1", "cp437", "idna", "koi8_r", "cp866")),
    *(f"encodings.cp{page}" for page in (1250, 1251, 1252, 1254, 1257)),
    *("encodings.mac_cyrillic", "encodings.mac_roman"),
    *("encodings.euc_kr", "encodings.shift_jis", "encodings.cp037"),  # chardet needs them
    *(f"encodings.utf_{codec}" for codec in ("8", "8_sig", "16", "16_le", "16_be")),
    *(f"encodings.utf_{codec}" for codec in ("32", "32_le", "32_be")),
    *("encodings.unicode_escape", "encodings.raw_unicode_escape"),
)
NEVER_CALLED = frozenset(
    {"_pyrepl", "argparse", "ctypes", "doctest", "ftplib", "getopt", "getpass", "http", "mimetypes"}
    | {"multiprocessing", "netrc", "optparse", "pdb", "plistlib", "py_compile", "pydoc", "tomllib"}
    | {"tracemalloc", "unittest", "webbrowser", "xml", "zoneinfo", "rlcompleter", "pickle"}
    | {"concurrent.futures.process", "concurrent.futures.interpreter", "email.policy"}
)
"""Left out when only a library's function imports them, and no module as it loads."""
OTHER_PLATFORMS = ("asyncio.windows_", "_pydatetime", "pyodide._nodesock", "pyodide.console")


@frozen
class Runtime:
    """Paths in the site."""

    pyscript: str
    interpreter: str
    wheels: dict[str, str]
    modules: list[str]
    """JavaScript modules that the start imports."""
    downloads: list[str]
    """Other files that the start fetches."""


def add_runtime(site: Site, code: Code) -> Runtime:
    packages = node_modules()
    chunks = {
        file.name: _script(file.read_bytes())
        for pattern in PYSCRIPT_CHUNKS
        for file in sorted((packages / "@pyscript/core/dist").glob(pattern))
    }
    pyscript = site.add_folder("pyscript", chunks)
    wheels = {name: zipped(code.contents[name]) for name in AT_START}
    # Some hosts know no type for `.mjs`, and browsers refuse a module without one.
    pyodide = site.add_folder(
        "pyodide",
        {
            "webkit.js": (ASSETS / "scripts/webkit.js").read_bytes(),
            "pyodide.js": _script((packages / "pyodide/pyodide.mjs").read_bytes()),
            "pyodide.asm.js": (packages / "pyodide/pyodide.asm.mjs").read_bytes(),
            "pyodide.asm.wasm": (packages / "pyodide/pyodide.asm.wasm").read_bytes(),
            **{wheel_name(name): content for name, content in wheels.items()},
        },
    )
    stdlib = site.add("stdlib.zip", _zipped_library(_split_library(code)[CORE]))
    glue = filled(
        (ASSETS / "scripts/interpreter.js").read_text("utf-8"),
        {
            "pyodide": f"../{pyodide}",
            "stdlib": f"../{stdlib}",
            "lock": json.dumps(lock_file(wheels["micropip"]), separators=(",", ":")),
        },
    )
    interpreter = site.add("interpreter.js", glue.encode())
    paths = {name: pyodide + wheel_name(name) for name in wheels}
    return Runtime(
        pyscript + "core.js",
        interpreter,
        paths,
        modules=[
            interpreter,
            *(pyodide + name for name in ("webkit.js", "pyodide.js", "pyodide.asm.js")),
            *(pyscript + chunk for chunk in chunks),
        ],
        downloads=[pyodide + "pyodide.asm.wasm", stdlib, *paths.values()],
    )


def scripts() -> Files:
    """Plain scripts by bundle name. Each sets a global when it runs."""
    packages = node_modules()
    pen = _script((packages / "perfect-freehand/dist/cjs/index.js").read_bytes())
    return {
        "confetti": (packages / "canvas-confetti/dist/confetti.browser.js").read_bytes(),
        "idiomorph": (packages / "idiomorph/dist/idiomorph.min.js").read_bytes(),
        "peerjs": _script((packages / "peerjs/dist/peerjs.min.js").read_bytes()),
        "pen": b"((exports) => {%b\ngamenight.getStroke = exports.getStroke;})({});" % pen,
    }


def wheel_name(name: str) -> str:
    return f"{name}-{wheel_pins()[name]}-py3-none-any.whl"


def lock_file(micropip: bytes) -> object:
    """Pyodide's list of packages, cut down to the one that it installs itself."""
    lock = json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())
    ours = {"file_name": wheel_name("micropip"), "sha256": hashlib.sha256(micropip).hexdigest()}
    return {"info": lock["info"], "packages": {"micropip": lock["packages"]["micropip"] | ours}}


def with_standard_modules(code: Code) -> Code:
    """Each library's bundle also gets the part of the standard library that the page lacks."""
    library, split = standard_library(), _split_library(code)
    more = {name: pyc_files(library[module] for module in split[name]) for name in _libraries()}
    return evolve(code, contents={n: files | more.get(n, {}) for n, files in code.contents.items()})


def _libraries() -> list[str]:
    return [name for name in wheel_pins() if name not in AT_START]


def _split_library(code: Code) -> dict[str, set[str]]:
    """The standard modules to load at the start, under CORE, and those to load with a library."""
    library = {n: m for n, m in standard_library().items() if not n.startswith(OTHER_PLATFORMS)}
    wanted: dict[str, list[str]] = {name: [] for name in _libraries()}
    wanted[CORE] = [*UNSEEN_IMPORTS, *(name for name in library if "pyodide" in name)]
    for name, module in code.modules.items():
        imports = (*module.eager, *module.lazy) if _is_ours(module) else _likely_imports(module)
        wanted.get(code.homes[name], wanted[CORE]).extend(imports)
    found = {home: reached(names, library, _likely_imports) for home, names in wanted.items()}
    # A package's modules must lie in one place.
    core = {n for names in found.values() for n in names if n.partition(".")[0] in found[CORE]}
    return {home: names - core for home, names in found.items()} | {CORE: core}


def _zipped_library(names: Iterable[str]) -> bytes:
    return zipped(pyc_files(standard_library()[name] for name in names))


def _is_ours(module: Module) -> bool:
    return module.path.startswith("gamenight/")


def _likely_imports(module: Module) -> list[str]:
    lazy = [name for name in module.lazy if NEVER_CALLED.isdisjoint(lineage(name))]
    return [*module.eager, *lazy]


def _script(source: bytes) -> bytes:
    """Without the pointer to a source map that is not shipped."""
    return re.sub(rb"//# sourceMappingURL=\S+\s*\Z", b"", source)
