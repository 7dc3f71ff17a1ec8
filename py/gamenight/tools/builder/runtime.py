"""PyScript, Pyodide and the scripts of others, copied into the site."""

import hashlib
import json
import re
from collections import defaultdict

from attrs import evolve, frozen

from gamenight.tools.builder.archive import Files, packed, zipped
from gamenight.tools.builder.bundles import AT_START, INSTALLED, LIBRARY, Code
from gamenight.tools.builder.bytecode import (
    Module,
    compiled,
    compiled_patterns,
    lineage,
    pyc_files,
    reached,
    standard_library,
)
from gamenight.tools.builder.checkout import ASSETS, PACKAGE, node_modules, wheel, wheel_pins
from gamenight.tools.builder.site import Site, filled
from gamenight.tools.builder.trimming import compiled_as_it_loads, without_linking, without_sources

PYSCRIPT_CHUNKS = ("core.js", "core-*.js", "error-*.js")
"""With its plugins off and its configuration in JSON, PyScript asks for no others."""

UNSEEN_IMPORTS = (
    # Python's and Pyodide's own start, and C code.
    *("site", "encodings.aliases", "_strptime", "_pylong", "copyreg", "warnings", "numbers"),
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
    | {"difflib", "gzip", "statistics", "urllib.request"}
)
"""Left out when only a library's function imports them, and no module as it loads."""
OTHER_PLATFORMS = ("asyncio.windows_", "_pydatetime", "pyodide._nodesock", "pyodide.console")
OPTIONAL = frozenset({"ssl", "_ssl", "bz2", "lzma", "compression.zstd"})
"""Imported at every start if they are there. Their importers do without them."""
FROZEN = frozenset(
    {"_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"}
    | {"importlib._bootstrap", "importlib._bootstrap_external", "importlib.machinery"}
    | {"importlib.util", "posixpath", "runpy", "site", "stat", "zipimport"}
)
"""Part of the interpreter."""
BEFORE_PACKS = ("encodings/__init__", "encodings/aliases", "encodings/utf_8", "importlib/__init__")
SITE_CUSTOMIZE = b"""
import gc, packs
gc.disable()  # starting makes little garbage; browser/garbage.py turns this back on
packs.install(__loader__.get_data("library.pack"))
import shortcuts
shortcuts.use_compiled_patterns(__loader__.get_data("patterns.marshal"))
shortcuts.skip_help_texts()
"""
"""Python runs this as it starts, from the standard library's archive."""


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
    [largest] = (name for name in chunks if name.startswith("core-"))
    chunks[largest] = without_sources(chunks[largest].decode()).encode()
    pyscript = site.add_folder("pyscript", chunks)
    loader = _script((packages / "pyodide/pyodide.mjs").read_bytes())
    wasm, script = without_linking(
        (packages / "pyodide/pyodide.asm.wasm").read_bytes(),
        (packages / "pyodide/pyodide.asm.mjs").read_text("utf-8"),
        loader.decode(),
    )
    # Some hosts know no type for `.mjs`, and browsers refuse a module without one.
    pyodide = site.add_folder(
        "pyodide",
        {
            "webkit.js": (ASSETS / "scripts/webkit.js").read_bytes(),
            "pyodide.js": loader,
            "pyodide.asm.js": compiled_as_it_loads(script).encode(),
            "pyodide.asm.wasm": wasm,
            wheel_name(INSTALLED): zipped(code.contents[INSTALLED]),
        },
    )
    stdlib = site.add_archive("stdlib", _zipped_library(code.contents[LIBRARY]))
    glue = filled(
        (ASSETS / "scripts/interpreter.js").read_text("utf-8"),
        {
            "pyodide": f"../{pyodide}",
            "stdlib": f"../{stdlib}",
            "lock": json.dumps(lock_file(wheel("micropip")), separators=(",", ":")),
        },
    )
    interpreter = site.add("interpreter.js", glue.encode())
    paths = {INSTALLED: pyodide + wheel_name(INSTALLED)}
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
        "idiomorph": b";\n".join(
            file.read_bytes()
            for file in (packages / "idiomorph/dist/idiomorph.min.js", ASSETS / "scripts/patch.js")
        ),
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
    """LIBRARY gets the standard modules that the start can reach, and a bundle those it adds."""
    library = {n: m for n, m in standard_library().items() if _is_shipped(n)}
    wanted: dict[str, list[str]] = defaultdict(list)
    wanted[LIBRARY] = [*UNSEEN_IMPORTS, *(name for name in library if "pyodide" in name)]
    for name, module in code.modules.items():
        imports = (*module.eager, *module.lazy) if _is_ours(module) else _likely_imports(module)
        wanted[LIBRARY if code.homes[name] in AT_START else code.homes[name]] += imports
    found = {home: reached(names, library, _likely_imports) for home, names in wanted.items()}
    added = {home: names - found[LIBRARY] for home, names in found.items()}
    added[LIBRARY] = found[LIBRARY]
    more = {home: pyc_files(library[n] for n in names - FROZEN) for home, names in added.items()}
    return evolve(code, contents={n: files | more.get(n, {}) for n, files in code.contents.items()})


def _is_shipped(name: str) -> bool:
    return not name.startswith(OTHER_PLATFORMS) and OPTIONAL.isdisjoint(lineage(name))


def _zipped_library(files: Files) -> bytes:
    """The archive that Pyodide asks for: the few modules that lead to `packs`, and one pack."""
    rest = dict(files)
    first = {f"{name}.pyc": rest.pop(f"{name}.pyc") for name in BEFORE_PACKS}
    ours = {name: (PACKAGE.parent / name).read_bytes() for name in ("packs.py", "shortcuts.py")}
    first |= pyc_files(compiled(ours | {"sitecustomize.py": SITE_CUSTOMIZE}).values())
    return zipped(first | {"library.pack": packed(rest), "patterns.marshal": compiled_patterns()})


def _is_ours(module: Module) -> bool:
    return module.path.startswith("gamenight/")


def _likely_imports(module: Module) -> list[str]:
    lazy = [name for name in module.lazy if NEVER_CALLED.isdisjoint(lineage(name))]
    return [*module.eager, *lazy]


def _script(source: bytes) -> bytes:
    """Without the pointer to a source map that is not shipped."""
    return re.sub(rb"//# sourceMappingURL=\S+\s*\Z", b"", source)
