"""The licences of everything that the site holds, as one text."""

import json
import re
from collections.abc import Iterable, Iterator

from gamenight.tools.builder.archive import unzipped
from gamenight.tools.builder.checkout import ASSETS, ROOT, node_modules, npm_pins, wheel, wheel_pins
from gamenight.tools.builder.forms.packing import NPM_DICTIONARIES

LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING)(\.(txt|md|rst|python|APACHE|BSD))?", re.IGNORECASE)
BUNDLED_FROM_NPM = (
    "@fontsource-variable/nunito",
    "@pyscript/core",
    "canvas-confetti",
    "idiomorph",
    "peerjs",
    "perfect-freehand",
)
COPIED = {
    "Python, in Pyodide": "python",
    "Emscripten, in Pyodide": "emscripten",
    "Fluent Emoji": "fluent-emoji",
    "Lucide": "lucide",
}
"""What comes in a package without its licence, and the copy in `assets/licences`."""


def licences() -> bytes:
    pyodide = (
        "Under the Mozilla Public License 2.0, whose text stands under micropip. Its source, with "
        "the libraries that it is linked with, is at https://github.com/pyodide/pyodide. Its "
        "Python files are compiled here, and those that the page cannot reach are left out, "
        "as is what only compiled extensions need of its WebAssembly and its script."
    )
    sections = {
        "Game Night": (ROOT / "LICENSE").read_text("utf-8"),
        f"Pyodide {npm_pins()['pyodide']}": pyodide,
        **{
            name: (ASSETS / f"licences/{file}.txt").read_text("utf-8")
            for name, file in COPIED.items()
        },
        "Word forms": (ASSETS / "licences/word-forms.txt").read_text("utf-8"),
        **{f"{name} {version}": _of_wheel(name) for name, version in wheel_pins().items()},
        **dict(_of_npm((*BUNDLED_FROM_NPM, *NPM_DICTIONARIES), set())),
    }
    rule = "=" * 72
    return "\n".join(
        f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in sections.items()
    ).encode()


def _of_wheel(name: str) -> str:
    files = unzipped(wheel(name)).items()
    return "\n".join(
        text.decode() for path, text in files if LICENCE_FILE.fullmatch(path.rpartition("/")[2])
    )


def _of_npm(names: Iterable[str], seen: set[str]) -> Iterator[tuple[str, str]]:
    """These packages and all that they depend on, which their scripts have built in."""
    for name in names:
        if name in seen:
            continue
        seen.add(name)
        folder = node_modules() / name
        package = json.loads((folder / "package.json").read_bytes())
        files = [file for file in sorted(folder.iterdir()) if LICENCE_FILE.fullmatch(file.name)]
        text = "\n".join(file.read_text("utf-8") for file in files)
        yield name, text or f"Under the {package['license']} licence. Its package holds no text."
        yield from _of_npm(package.get("dependencies", {}), seen)
