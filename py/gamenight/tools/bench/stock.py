"""The baseline for start-up: a default PyScript page, which installs attrs and runs one line."""

import json

from gamenight.tools.builder.archive import Files
from gamenight.tools.builder.checkout import node_modules, wheel
from gamenight.tools.builder.compress import compressed_copies
from gamenight.tools.builder.runtime import lock_file, wheel_name
from gamenight.tools.layout import HASHED

FOLDER = f"{HASHED}stock/"
PAGE = FOLDER + "index.html"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
HTML = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="py" config="pyscript.toml">
import attrs, js; js.document.documentElement.setAttribute("data-ready", "")
</script>
"""


def stock_files() -> Files:
    packages = node_modules()
    config = f'interpreter = "./pyodide.mjs"\npackages = ["./{wheel_name("attrs")}"]\n'
    files = {
        **{file.name: file.read_bytes() for file in packages.glob("@pyscript/core/dist/*.js")},
        **{name: (packages / "pyodide" / name).read_bytes() for name in PYODIDE},
        **{wheel_name(name): wheel(name) for name in ("micropip", "attrs")},
        "pyodide-lock.json": json.dumps(lock_file(wheel("micropip"))).encode(),
        "pyscript.toml": config.encode(),
        "index.html": HTML.encode(),
    }
    placed = {FOLDER + name: content for name, content in files.items()}
    return placed | compressed_copies(placed, ["br"])
