"""The one style sheet, with its typeface."""

import re

from gamenight.games.registry import GAMES
from gamenight.tools.builder.checkout import ASSETS, node_modules
from gamenight.tools.builder.scoping import SHARED, Sheet, check_names, check_reach, confined
from gamenight.tools.builder.site import Site

TYPEFACE = "@fontsource-variable/nunito"
ALPHABETS = ("latin", "latin-ext", "cyrillic")


def add_styles(site: Site) -> str:
    sheets = _sheets()
    check_names(sheets, GAMES)
    check_reach(sheets)
    parts = [
        *(_font_face(site, name) for name in ALPHABETS),
        *(confined(sheet) if sheet.owner in GAMES else sheet.source for sheet in sheets),
    ]
    return site.add_asset("styles.css", "\n".join(parts).encode())


def _sheets() -> list[Sheet]:
    """The widgets come first and the games last, so that each may adjust what it builds on."""
    files = sorted(ASSETS.glob("styles/*/*.css"))
    sheets = [Sheet(file.parent.name, file.name, file.read_text("utf-8")) for file in files]
    return sorted(sheets, key=lambda sheet: (sheet.owner != SHARED, sheet.owner in GAMES))


def _font_face(site: Site, alphabet: str) -> str:
    package = node_modules() / TYPEFACE
    file = f"files/nunito-{alphabet}-wght-normal.woff2"
    path = site.add(f"nunito-{alphabet}.woff2", (package / file).read_bytes())
    faces: list[str] = re.findall(r"@font-face \{.*?\}", (package / "wght.css").read_text(), re.S)
    face = next(face for face in faces if file in face)
    return face.replace("Nunito Variable", "Nunito").replace(f"./{file}", f"../{path}")
