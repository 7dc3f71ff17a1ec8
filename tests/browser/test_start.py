"""From the first byte until Python takes input, on good hosts and bad ones."""

import asyncio
import json
import threading
from collections import Counter
from pathlib import PurePosixPath

import pytest
from aiohttp import web
from playwright.sync_api import expect

from gamenight.games.registry import GAMES
from gamenight.tools.driving import in_python
from gamenight.tools.server import application
from tests.support.visits import PHONE

BROKEN_DOWNLOADS = ("Failed to load resource", "net::ERR")
SHORTCUTS_TAKEN = """
import js, re, sys
from gamenight.games.registry import Entry
version = sys.modules["micropip._vendored.packaging.src.packaging.version"].Version._regex
parse, re._parser.parse = re._parser.parse, None
re.purge()
again = re.compile(version.pattern, re.VERBOSE | re.IGNORECASE)
re._parser.parse = parse
str([
    again == version and again.match("1.2rc3")["pre_n"] == "3",
    not js.Object.new().to_py.__doc__,
    Entry.__repr__.__code__.co_name == "_first_call",
])
"""


def meddling(site, meddle):
    """The server, where `await meddle(request, count)` may answer first."""
    counts = Counter()

    @web.middleware
    async def middleware(request, handler):
        counts[request.path] += 1
        answer = await meddle(request, counts[request.path])
        return await handler(request) if answer is None else answer

    app = application(site)
    app.middlewares.append(middleware)
    return app


async def until(event):
    while not event.is_set():
        await asyncio.sleep(0.05)


async def send_half(request, site):
    content = site[request.path[1:]]
    response = web.StreamResponse(headers={"Content-Length": str(len(content))})
    await response.prepare(request)
    await response.write(content[: len(content) // 2])
    return response


def test_the_home_screen_shows_before_python_and_keeps_a_click(site, serve, visit):
    released = threading.Event()

    async def hold_python(request, _):
        if request.path.endswith(".wasm"):
            await until(released)

    page = visit(serve(meddling(site, hold_python)).url, ready=False, viewport=PHONE)
    page.click("#customise-zoo")
    page.click("#customise-hunt")
    expect(page.locator("[aria-busy=true]")).to_have_id("customise-hunt")
    page.wait_for_function("() => document.querySelector('#loader progress').value > 0.2")
    assert page.locator("#loader progress").evaluate("(bar) => bar.value") < 0.6
    released.set()
    page.wait_for_url("**/?game=hunt")
    expect(page.locator("#loader")).to_have_count(0)


def test_a_games_art_downloads_beside_python_and_only_once(site, serve, visit):
    art, counts = threading.Event(), {}

    async def hold_python(request, count):
        counts[request.path] = count
        if "/art/hunt." in request.path:
            art.set()
        if request.path.endswith(".wasm"):
            await until(art)

    page = visit(serve(meddling(site, hold_python)).url + "?game=hunt&bots=easy")
    page.wait_for_function("() => document.querySelector('#disc-1 use').getBBox().width")
    assert [count for path, count in counts.items() if "/art/hunt." in path] == [1]


def test_downloads_that_fail_or_break_off_are_tried_again(site, serve, visit):
    async def fail_once(request, count):
        if count == 1 and request.path.endswith(".wasm"):
            response = await send_half(request, site)
            request.transport.close()
            return response
        if count == 1 and request.path.endswith((".txt", ".whl", ".css", ".js", ".py")):
            return web.Response(status=503)
        return None

    visit.allow(*BROKEN_DOWNLOADS)
    page = visit(serve(meddling(site, fail_once)).url + "?game=hunt&bots=easy")
    expect(page.locator("[data-ply]")).to_be_visible()


def test_a_stalled_download_is_tried_again(site, serve, visit):
    stalled, done = threading.Event(), threading.Event()

    async def stall_once(request, count):
        if count == 1 and "stdlib" in request.path:
            response = await send_half(request, site)
            stalled.set()
            await until(done)
            return response
        return None

    device = visit.device(clock=True)
    page = visit(serve(meddling(site, stall_once)).url, context=device, ready=False)
    page.wait_for_function("() => document.querySelector('#loader progress')?.value > 0.68")
    assert stalled.is_set()
    device.clock.fast_forward(11_000)
    visit.ready(page)
    done.set()


@pytest.mark.parametrize("missing", ["stdlib", "pyodide.asm.wasm", "pyodide.asm.js"])
def test_a_file_that_stays_away_is_named_and_can_be_asked_for_again(server, visit, missing):
    path = next(path for path in server.files if missing in path)
    content = server.files.pop(path)
    visit.allow(".")
    page = visit(ready=False)
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    expect(page.locator(".loader-cause")).to_contain_text(path)
    server.files[path] = content
    page.click("#loader-retry")
    page.wait_for_selector("html[data-ready]")


def test_a_crash_while_starting_is_named(server, visit):
    server.files[next(path for path in server.files if "/main." in path)] = b"1 / 0"
    visit.allow("ZeroDivisionError")
    page = visit(ready=False)
    expect(page.get_by_text("could not start")).to_be_visible()
    expect(page.locator(".loader-cause")).to_contain_text("ZeroDivisionError")


def test_a_browser_without_webassembly_or_javascript_is_told(visit):
    old = visit.device()
    old.add_init_script("delete window.WebAssembly")
    for device in (old, visit.device(java_script_enabled=False)):
        page = visit(context=device, ready=False)
        expect(page.locator("#loader")).to_contain_text("cannot run", use_inner_text=True)


def test_a_poster_loads_under_50_kb_until_it_is_clicked(site, serve, visit):
    asked = set()

    async def note(request, _):
        asked.add(request.path[1:] or "index.html")

    home = serve(meddling(site, note)).url
    page = visit(home + "?game=hunt&bots=easy&embed=1&poster=1", ready=False)
    page.wait_for_function("() => document.querySelector('.loader-poster img')?.naturalWidth")
    page.wait_for_load_state("networkidle")
    assert sum(len(site[path]) for path in asked) < 50_000  # even with no compression
    page.get_by_role("button", name="Treasure Hunt Play").click()
    expect(page.locator("[data-ply]")).to_be_visible()


def test_a_bare_host_serves_a_game_under_a_sub_path_and_only_that_game_loads(site, serve, visit):
    known = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
    known[".svg"] = "image/svg+xml"
    asked = []

    async def send(request):
        asked.append(path := request.match_info["path"] or "index.html")
        if path not in site:
            raise web.HTTPNotFound
        kind = known.get(PurePosixPath(path).suffix, "application/octet-stream")
        return web.Response(body=site[path], content_type=kind)

    app = web.Application()
    app.router.add_get("/games/night/{path:.*}", send)
    page = visit(serve(app).url + "games/night/?game=zoo&bots=easy&hints=1&pace=instant")
    page.click("[data-hint]")
    assert len(page.workers) == 1
    expect(page.locator("#toast")).to_have_count(0)
    assert {game for game in GAMES if any(f"static/{game}." in path for path in asked)} == {"zoo"}


def test_the_page_starts_where_all_storage_is_blocked(visit):
    expect(visit("?game=hunt&bots=easy", storage=False).locator("[data-ply]")).to_be_visible()


def test_the_page_may_only_connect_where_the_settings_say(serve, visit):
    named, other = serve(), serve()
    visit.allow("Content Security Policy", "CORS", *BROKEN_DOWNLOADS)
    page = visit(serve(settings={"roomList": named.url + "rooms"}).url)
    reaches = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert page.evaluate(reaches, named.url)
    assert not page.evaluate(reaches, other.url)


def test_every_module_imports_from_the_trimmed_library(visit):
    script = """
        import importlib, json, packs
        from gamenight.browser import files
        for bundle in files._MANIFEST["bundles"]:
            await files.require(bundle)
        names = [name for name in packs.modules if name.startswith("gamenight")]
        for name in (*names, "openskill.models", "segno", "snowballstemmer", "chardet"):
            importlib.import_module(name)
        for codec in ("utf-16", "utf-32", "utf-8-sig", "cp1251"):
            assert "ў".encode(codec).decode(codec) == "ў"
        json.dumps(names)
    """
    page = visit()
    assert in_python(page, SHORTCUTS_TAKEN) == "[True, True, True]"
    names = json.loads(in_python(page, script))
    assert {f"gamenight.games.{game}.screens" for game in GAMES} <= set(names)
    assert not [name for name in names if ".tools" in name or name.endswith(".commands")]


@pytest.mark.parametrize("poster", [0, 1])
def test_a_frame_without_its_own_origin_is_told_what_the_sandbox_lacks(server, visit, poster):
    frame_tag = f'<iframe src="./?embed=1&poster={poster}" sandbox=allow-scripts height=600>'
    server.files["article.html"] = f"<link rel=icon href=data:,>{frame_tag}".encode()
    visit.allow("CORS", *BROKEN_DOWNLOADS)
    frame = visit("article.html", ready=False).frame_locator("iframe")
    if poster:
        frame.locator("[data-poster]").click()
    expect(frame.get_by_role("alert")).to_contain_text("needs allow-same-origin")


def test_a_page_that_is_opened_as_a_file_does_not_blame_the_connection(site, tmp_path, visit):
    (tmp_path / "index.html").write_bytes(site["index.html"])
    visit.allow(".")
    page = visit((tmp_path / "index.html").as_uri(), ready=False)
    expect(page.get_by_role("alert")).to_contain_text("from a web server")
