"""What the builder makes of the sources."""

import gzip
import json
import marshal
import re
import struct
from html import unescape

import brotli
import pytest
from babel.messages import Catalog

from gamenight.app.shell.link import Link
from gamenight.games.registry import GAMES
from gamenight.tools.bench.start import sent_by_a_plain_host
from gamenight.tools.builder import art, build, bundles, locales
from gamenight.tools.builder.archive import PACK_MARK
from gamenight.tools.builder.bytecode import compiled
from gamenight.tools.builder.checkout import BuildError, run
from gamenight.tools.builder.compress import compressed_copies
from gamenight.tools.builder.site import Site
from gamenight.tools.builder.trimming import without_linking, without_sources
from gamenight.tools.site_address import page_at


@pytest.fixture(scope="module")
def site():
    return build.build()


def file(site, name):
    [content] = [content for path, content in site.items() if path.startswith(f"static/{name}.")]
    return content


def test_the_same_sources_give_the_same_site(site):
    assert build.build() == site


def test_only_entry_points_and_documents_keep_their_names(site):
    hashed = re.compile(r"static/.*\.[0-9a-f]{10}[./].*")
    folders = ("rules/", "previews/")
    plain = {path for path in site if not hashed.fullmatch(path) and not path.startswith(folders)}
    assert plain == {"index.html", "service-worker.js", "embed.js", "settings.json", "licences.txt"}


def test_every_file_that_a_page_names_exists(site):
    for path in (path for path in site if path.endswith((".html", ".css", ".webmanifest"))):
        named = re.findall(r"(?:static|rules)/[\w./-]+\.\w+", site[path].decode())
        assert named and set(named) <= site.keys(), path


def test_every_page_names_a_picture_for_chats(site):
    for path in (path for path in site if path.endswith(".html")):
        page = page_at("https://example.org/games/", path, site[path]).decode()
        tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]+)"', page))
        picture = site[tags["image"].removeprefix("https://example.org/games/")]
        assert picture.startswith(b"\x89PNG") and tags["title"] and tags["description"]
        assert struct.unpack(">II", picture[16:24]) == (1200, 630)
        assert tags.get("url") == (
            None if path == "index.html" else f"https://example.org/games/{path}"
        )


@pytest.mark.parametrize("game", GAMES)
def test_rules_stand_in_order_with_an_anchor_and_their_lesson(site, game):
    page, course = site[f"rules/ru/{game}.html"].decode(), GAMES[game].screens.course()
    rules = re.split(r'<div id="([A-Z]\d+)" class="rule">', page)
    numbers = rules[1::2]
    assert [int(number[1:]) for number in numbers] == list(range(1, len(numbers) + 1))
    for number, html in zip(numbers, rules[2::2], strict=True):
        assert f'href="#{number}"' in html
        links = re.findall(r'href="../../(\?lang=ru[^"]*)"', html)
        first, *_ = lessons = [Link.read(unescape(link)).get("lesson") for link in links]
        assert all(course.named(name) for name in lessons if name)
        assert course.showing(number) in (None, course.named(first or ""))
    assert {number for lesson in course.lessons for number in lesson.rules} <= set(numbers)
    assert re.findall(r'href="../../rules/(\w+)/', page) == ["en", "be", "ru"]


@pytest.mark.parametrize("game", GAMES)
def test_rules_open_with_their_chapters_and_the_meaning_of_each_mark_they_use(site, game):
    preface, _, chapters = site[f"rules/en/{game}.html"].decode().partition('class="chapters')
    headings = re.findall(r'<h2 [^>]*id="(chapter-\d+)"[^>]*>([^<]+)', chapters)
    assert headings and re.findall(r'href="#(chapter-\d+)">([^<]+)', preface) == headings
    explained, used = (
        set(re.findall(r'class="mark">([^<]+)', part)) for part in (preface, chapters)
    )
    assert explained == used and "House rule" in used


def test_the_core_holds_no_game_and_no_tool(site):
    code, data = marshal.loads(file(site, "core").removeprefix(PACK_MARK))
    core = dict(code.values()) | data
    absent = ("gamenight/tools/", *(f"gamenight/games/{game}/" for game in GAMES))
    assert not [path for path in core if path.startswith(absent)]
    needs = json.loads(core["gamenight/site.json"])["bundles"]
    assert any("/net." in path for path in needs["gamenight.features.rooms"])
    assert "gamenight/features/rooms/feature.pyc" in core
    assert "gamenight/features/rooms/lobby.pyc" not in core


def test_a_plain_host_sends_at_most_6_mb_of_code_before_a_first_move(site):
    plan = json.loads(re.search(rb'id="plan">(.*?)</script>', site["index.html"])[1])
    game = max(sent_by_a_plain_host(site, paths) for paths in plan["games"].values())
    assert game + sent_by_a_plain_host(site, plan["modules"] | plan["downloads"]) <= 6_000_000


def test_an_export_stays_only_if_a_script_names_it():
    def module(*names):
        entries = b"".join(bytes([len(name), *name, 0, 0x81, 1]) for name in names)
        exports = bytes([7, len(entries) + 1, len(names)]) + entries
        return b"\0asm\1\0\0\0" + exports + b"\12\1\0"

    def script(*names):
        lines = ";".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"]' for name in names)
        variables = ",".join(f"_{name}" for name in names)
        return f"_f();var {variables};function assignWasmExports(wasmExports){{{lines}}}"

    linking = "updateGOT(origExports);updateTableMap(0,wasmTable.length);if(entry.value==-1)"
    wasm, left = without_linking(module(b"f", b"g", b"h"), linking + script(*"fgh"), "m._h()")
    assert wasm == module(b"f", b"h")
    assert left.endswith(script(*"fh")) and "update" not in left


def test_a_runtime_that_has_changed_where_it_is_trimmed_fails_the_build():
    for trim in (lambda: without_linking(b"", "new()", ""), lambda: without_sources("new()")):
        with pytest.raises(BuildError, match="has changed"):
            trim()


@pytest.mark.parametrize(
    ("path", "bundle"),
    [
        ("app/pages/home.py", "core"),
        ("features/rooms/lobby.py", "gamenight.features.rooms"),
        ("games/registry.py", "core"),
        ("games/zoo/screens/board.py", "gamenight.games.zoo"),
        ("games/zoo/commands.py", None),
        ("tools/cli.py", None),
    ],
)
def test_each_file_has_its_bundle(path, bundle):
    assert bundles.bundle_of(f"gamenight/{path}") == bundle


def test_imports_are_told_apart_by_when_they_run():
    source = b"import a.b\nfrom . import c\nif TYPE_CHECKING: import d\ndef f(): from e import g"
    module = compiled({"p/m.py": source})["p.m"]
    assert (module.eager, module.lazy) == (("a.b", "p.c"), ("e.g",))


def test_a_syntax_error_names_its_line():
    with pytest.raises(BuildError, match=r"p/m\.py, line 2"):
        compiled({"p/m.py": b"x = 1\ndef"})


def test_an_unknown_icon_fails_the_build():
    assert art.stock_symbol("lucide:x").get("id") == "icon-x"
    with pytest.raises(BuildError, match="no-such-beast"):
        art.stock_symbol("lucide:no-such-beast")


@pytest.mark.parametrize("game", GAMES)
def test_the_art_before_a_first_move_is_at_most_150_kb_compressed(site, game):
    others = tuple(f"static/art/{other}." for other in GAMES if other != game)
    drawn = [path for path in site if path.endswith(".svg") and not path.startswith(others)]
    assert any(path.startswith(f"static/art/{game}.") for path in drawn)
    assert sum(len(gzip.compress(site[path])) for path in drawn) <= 150_000


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match="node is missing"):
        run("node", "--version")


def test_the_licences_cover_what_ships(site):
    headings = re.findall(r"={72}\n(\S+).*\n={72}\n\n\S", site["licences.txt"].decode())
    shipped = {"Pyodide", "Python,", "Fluent", "Lucide", "attrs", "micropip", "segno", "peerjs"}
    assert shipped | {"@pyscript/core", "polyscript", "@fontsource-variable/nunito"} <= {*headings}


def test_compressed_copies_hold_the_same_and_spare_the_settings():
    text = b"night " * 100
    copies = compressed_copies({"a.css": text, "settings.json": text, "b": b"x"}, ["br", "gzip"])
    assert copies.keys() == {"a.css.br", "a.css.gz"}
    assert brotli.decompress(copies["a.css.br"]) == gzip.decompress(copies["a.css.gz"]) == text


def test_a_catalogue_is_updated_and_becomes_a_language(tmp_path, monkeypatch):
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    texts = Catalog()
    texts.add("Play")
    locales.update(po := tmp_path / "be.po", texts)
    translated = po.read_text("utf-8").replace('"Play"\nmsgstr ""', '"Play"\nmsgstr "Гуляць"')
    po.write_text(translated, "utf-8")
    texts.add(("{n} game", "{n} games"))
    locales.update(po, texts)
    assert len(locales.read(po)["{n} game"].string) == 3
    english, belarusian = locales.add_locales(Site())
    assert (english.code, belarusian.catalogue.gettext("Play")) == ("en", "Гуляць")
    assert locales.own_name("be") == "Беларуская"
