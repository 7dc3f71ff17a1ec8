"""The one style sheet, with its typeface."""

import re

from gamenight.tools.builder.checkout import ASSETS, node_modules
from gamenight.tools.builder.site import Site

FIRST = ("tokens", "base", "widgets")
INLINED = "loader"
ALPHABETS = ("latin", "latin-ext", "cyrillic")


def add_styles(site: Site) -> str:
    sheets = {file.stem: file.read_text("utf-8") for file in sorted(ASSETS.glob("styles/*.css"))}
    order = [name for name in dict.fromkeys((*FIRST, *sheets)) if name in sheets.keys() - {INLINED}]
    parts = [*(_font_face(site, name) for name in ALPHABETS), *(sheets[name] for name in order)]
    return site.add_asset("styles.css", "\n".join(parts).encode())


def _font_face(site: Site, alphabet: str) -> str:
    package = node_modules() / "@fontsource-variable/nunito"
    file = f"files/nunito-{alphabet}-wght-normal.woff2"
    path = site.add(f"nunito-{alphabet}.woff2", (package / file).read_bytes())
    faces: list[str] = re.findall(r"@font-face \{.*?\}", (package / "wght.css").read_text(), re.S)
    face = next(face for face in faces if file in face)
    return face.replace("Nunito Variable", "Nunito").replace(f"./{file}", f"../{path}")
