"""The kits that pictures of moments are made from: a game's styles and art, and the letters."""

import json
import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import product
from pathlib import Path
from string import ascii_letters, digits
from xml.etree import ElementTree as xml

import tinycss2

from gamenight.features.picture.kit import FOLDER, LETTERS, Piece, kit_files, piece_id
from gamenight.features.picture.lettering import EM, letter_id
from gamenight.features.picture.styling import PROPERTIES, Rule, Step
from gamenight.games.registry import GAMES
from gamenight.tools.builder import cache
from gamenight.tools.builder.art import read_folders
from gamenight.tools.builder.checkout import ASSETS, group_pins, installed, node_modules, npm_pins
from gamenight.tools.builder.scoping import selectors
from gamenight.tools.builder.site import Site
from gamenight.tools.builder.styles import ALPHABETS, TYPEFACE
from gamenight.ui.widgets import SHARED

WEIGHT = 900
LETTERED = (
    *range(0x20, 0x7F),
    *range(0xA1, 0x180),
    *range(0x400, 0x460),
    *map(ord, "ȘșȚțҐґ‐–—‘’“”„•…‹›−№"),
)
COMMON = ascii_letters + digits + ".,!?/-×›…’"
_MARK = r"[.#:]?[\w-]+|\[[^\]]*\]|\*"
_STEP = re.compile(rf"(>\s*)?((?::not\([^()]*\)|{_MARK})+)\s*")


def add_pictures(site: Site) -> None:
    for name in dict.fromkeys(name for game in GAMES for name in kit_files(game)):
        site.add_asset(name, kit_file(name))


def kit_file(name: str) -> bytes:
    """A game's file has the commonest letters too, so that most posters can do without the rest."""
    key = ("letters", Path(__file__).read_bytes(), str(EM), npm_pins()[TYPEFACE])
    letters = cache.cached((*key, *group_pins("lettering")), _letters)
    if name == LETTERS:
        return letters
    outlines = json.loads(letters)["pieces"]
    common = {id: outlines[id] for id in map(letter_id, COMMON)}
    game = name.removeprefix(FOLDER).removesuffix(".json")
    return _packed({"rules": _rules(game), "pieces": dict(_pieces(game)) | common})


def _packed(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def _pieces(game: str) -> Iterator[tuple[str, Piece]]:
    folders = read_folders(ASSETS / "art")
    wanted = [(folder, name) for folder in (game, SHARED) for name in folders.get(folder, ())]
    for folder, name in wanted:
        piece, uses = deepcopy(folders[folder][name]), []
        piece.set("id", piece_id(folder, name))
        for use in piece.iter("use"):
            source, _, target = use.attrib["href"].partition("#")
            used = (source or folder, target)
            uses.append(piece_id(*used))
            use.set("href", f"#{uses[-1]}")
            if "viewBox" in piece.attrib and folders[used[0]][target].tag == "symbol":
                # What browsers assume. resvg would take the size at which the piece is shown.
                *_, width, height = piece.attrib["viewBox"].split()
                use.attrib = {"width": width, "height": height, **use.attrib}
            if used not in wanted:
                wanted.append(used)
        markup = re.sub(r">\s+", ">", xml.tostring(piece, "unicode")).replace(" />", "/>")
        yield piece_id(folder, name), Piece(markup, list(dict.fromkeys(uses)))


def _rules(game: str) -> list[Rule]:
    """The weakest first. Rules for only some sizes of screen are left out."""
    styles, rules = ASSETS / "styles", []
    for file in (styles / "shared/tokens.css", *sorted(styles.glob(f"{game}/*.css"))):
        for rule in tinycss2.parse_stylesheet(file.read_text("utf-8"), True, True):
            if rule.type == "qualified-rule" and (declarations := _declarations(rule.content)):
                choices = (choice for each in selectors(rule) for choice in _spelled_out(each))
                rules += [Rule(steps, declarations) for steps in map(_steps, choices) if steps]
    return sorted(rules, key=_specificity)


def _declarations(block: object) -> dict[str, str]:
    return {
        each.name: value
        for each in tinycss2.parse_blocks_contents(block, True, True)
        if each.type == "declaration" and (each.name in PROPERTIES or each.name.startswith("--"))
        if not re.search(r"(url|calc|gradient)\(", value := tinycss2.serialize(each.value).strip())
    }


def _spelled_out(selector: str) -> Iterator[str]:
    """Each selector that one with `:is()` stands for."""
    parts = re.split(r":is\(([^()]*)\)", selector)
    choices = [re.split(r",\s*", part) if n % 2 else [part] for n, part in enumerate(parts)]
    return map("".join, product(*choices))


def _steps(selector: str) -> list[Step]:
    """None of them for a selector that says more than what an element is, and is in."""
    found = list(_STEP.finditer(selector))
    if "".join(step[0] for step in found) != selector:
        return []
    steps = []
    for step in found:
        excepted = ",".join(re.findall(r":not\(([^()]*)\)", step[2]))
        has = re.findall(_MARK, re.sub(r":not\([^()]*\)", "", step[2]).removeprefix("*"))
        lacks = [mark.strip() for mark in excepted.split(",") if mark]
        steps.append(Step(has, lacks, bool(step[1])))
    return steps


def _specificity(rule: Rule) -> tuple[int, int]:
    marks = [mark for step in rule.steps for mark in (*step.has, *step.lacks[:1])]
    tags = sum(mark[0].isalpha() for mark in marks)
    return len(marks) - tags, tags


def _letters() -> bytes:
    advances, pieces = {}, {}
    with installed("lettering"):
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.ttLib import TTFont

        for alphabet in ALPHABETS:
            font = TTFont(node_modules() / TYPEFACE / f"files/nunito-{alphabet}-wght-normal.woff2")
            glyphs, scale = (
                font.getGlyphSet(location={"wght": WEIGHT}),
                EM / font["head"].unitsPerEm,
            )
            for code, name in font.getBestCmap().items():
                if code in LETTERED:
                    glyph, pen = glyphs[name], SVGPathPen(glyphs, lambda n: str(round(n)))
                    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
                    id, outline = letter_id(chr(code)), pen.getCommands().replace(" -", "-")
                    pieces[id] = Piece(f'<path id="{id}" d="{outline}"/>', [])
                    advances[chr(code)] = round(glyph.width * scale)
    return _packed({"advances": advances, "pieces": pieces})
