"""The catalogues of translations. Run as a module, it brings them up to date with the code.

python -m gamenight.tools.builder.locales [LANGUAGE ...]   # a new language gets a new file
"""

import ast
import io
import sys
from collections.abc import Iterator
from gettext import GNUTranslations
from pathlib import Path

import babel
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from gamenight.tools.builder import cache
from gamenight.tools.builder.checkout import ASSETS, PACKAGE, BuildError
from gamenight.tools.builder.site import Site
from gamenight.ui.html import Locale

FOLDER = ASSETS / "locales"
LITERALS = {"say": 1, "say_n": 2, "say_in": 2}
"""How many literal arguments each marker starts with."""


def add_locales(site: Site) -> list[Locale]:
    """English, and every language that has a catalogue."""
    locales = [Locale(url=site.url)]
    for file in sorted(FOLDER.glob("*.po")):
        compiled = compiled_catalogue(file)
        site.add_asset(f"locales/{file.stem}.mo", compiled)
        locales.append(Locale(file.stem, GNUTranslations(io.BytesIO(compiled)), site.url))
    return locales


def own_name(code: str) -> str:
    """What a language calls itself."""
    return (babel.Locale(code).get_language_name() or code).capitalize()


def template() -> Catalog:
    """Every text in the code."""
    catalogue = Catalog(project="Game Night")
    for file, marker, call in marked_texts():
        literals = [ast.literal_eval(argument) for argument in call.args[: LITERALS[marker]]]
        context = literals.pop(0) if marker == "say_in" else None
        message = tuple(literals) if marker == "say_n" else literals[0]
        catalogue.add(message, locations=[(file, 0)], context=context)
    return catalogue


def marked_texts() -> Iterator[tuple[str, str, ast.Call]]:
    """Each call of a marker, with its file. Babel's own extractor misses some nested calls."""
    for file in sorted(PACKAGE.rglob("*.py")):
        calls = (
            node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)
        )
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in LITERALS:
                yield file.relative_to(PACKAGE).as_posix(), call.func.id, call


def read(file: Path) -> Catalog:
    try:
        return read_po(io.BytesIO(file.read_bytes()), locale=file.stem, abort_invalid=True)
    except PoFileError as error:
        raise BuildError(f"{file.name}: {error}") from None


def update(file: Path, texts: Catalog) -> Catalog:
    catalogue = (
        read(file) if file.exists() else Catalog(file.stem, project="Game Night", fuzzy=False)
    )
    catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as output:
        write_po(output, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def compiled_catalogue(file: Path) -> bytes:
    def compile_catalogue() -> bytes:
        buffer = io.BytesIO()
        write_mo(buffer, read(file))
        return buffer.getvalue()

    return cache.cached(("mo", file.stem, file.read_bytes()), compile_catalogue)


def _main(new_languages: list[str]) -> None:
    texts = template()
    for file in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_languages)}):
        forms = [m.string if m.pluralizable else [m.string] for m in update(file, texts) if m.id]
        missing = sum(not (strings and all(strings)) for strings in forms)
        print(f"{file.name}: {missing} of {len(forms)} texts are not translated")


if __name__ == "__main__":
    _main(sys.argv[1:])
