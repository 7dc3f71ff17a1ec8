"""Playing with the server stopped, and moving to a new version."""

import re

import pytest
from playwright.sync_api import expect

from gamenight.tools.driving import follow_hints, in_python
from gamenight.tools.server.files import file_response
from gamenight.tools.site_address import page_at
from tests.features.profile.players import save_of
from tests.support.playing import version
from tests.support.tab import Tab

OFFLINE_READY = "html[data-offline-ready]"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
  return worker?.state ?? "redundant";
}"""  # noqa: E501


@pytest.fixture
def installed(visit):
    """The home screen, once everything is cached."""
    page = visit(offline_cache=True)
    page.wait_for_selector(OFFLINE_READY)
    return page


def publish(server, site):
    server.files.clear()
    server.files.update(site)


@pytest.fixture
def varying(monkeypatch):
    """The host sends `Vary: *`, which a browser's caches refuse to store."""

    def send(*asked):
        response = file_response(*asked)
        response.headers["Vary"] = "*"
        return response

    monkeypatch.setattr("gamenight.tools.server.files.file_response", send)


def late_hunt():
    """A guided game with a few turns to go, for the player and for the bot."""
    tab = Tab("?game=hunt&bots=normal&hints=1&pace=instant&seed=3")
    tab.follow_hints()
    return save_of(tab.match.at(tab.match.ply - 25), guided=(0,), hinted=True, seed="3").write()


def test_after_one_visit_everything_plays_with_the_server_stopped(
    site, server, visit, varying, installed
):
    expect(installed.get_by_text("Ready to play offline")).to_be_visible()
    device = installed.context
    session = device.new_cdp_session(installed)
    session.send("Network.clearBrowserCache")
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], server.url)
    installed.evaluate("(save) => { localStorage['gamenight:match:a'] = save; }", late_hunt())
    installed.close()
    server.stop()
    visit.allow(r"ERR_CONNECTION_REFUSED.*/rooms")

    page = visit("?game=hunt&match=a&pace=instant", context=device)
    follow_hints(page)
    expect(page.locator("#toast")).to_have_count(0)
    for address in ("?game=zoo&bots=hard&lang=ru", "index.html?game=activity&humans=1&lang=be"):
        page.goto(server.url + address + "&hints=1&pace=instant")
        page.click("[data-hint]")
        page.wait_for_selector("[data-hint]")
        expect(page.locator("#toast")).to_have_count(0)
    kept = [path for path in site if re.match(r"static/|rules/|licences", path)]
    sizes = "(paths) => Promise.all(paths.map(async (p) => (await (await fetch(p)).blob()).size))"
    sent = site | {path: page_at(server.url, path, site[path]) for path in kept if ".html" in path}
    assert page.evaluate(sizes, kept) == [len(sent[path]) for path in kept]
    assert page.evaluate("async () => (await fetch('settings.json')).ok")
    licences = page.goto(server.url + "licences.txt")
    assert licences.headers["content-type"].startswith("text/plain")


def cut_updates_off(site, server, visit, installed, next_site):
    """The old version goes on working, also with the server stopped."""
    old = version(installed)
    bundle = next(path for path in next_site if "static/zoo." in path)
    visit.allow("integrity", r"ERR_CONNECTION_REFUSED.*/rooms")
    for damage in ({bundle: next_site[bundle][:1000]}, {"index.html": site["index.html"]}):
        publish(server, next_site | damage)
        assert installed.evaluate(CHECK_FOR_UPDATE) == "redundant"
    expect(installed.locator("#update")).to_have_count(0)

    server.stop()
    page = visit("?game=hunt&bots=easy", context=installed.context)
    expect(page.locator("[data-ply]")).to_be_visible()
    assert version(page) == old
    server.restart()
    return page


def test_only_a_whole_update_is_offered_at_home_and_it_never_mixes_with_an_open_tab(
    site, server, visit, installed, next_site
):
    old = version(installed)
    installed.evaluate("() => caches.open('another site').then((c) => c.put('x', new Response()))")
    playing = cut_updates_off(site, server, visit, installed, next_site)
    publish(server, next_site)
    assert installed.evaluate(CHECK_FOR_UPDATE) == "installed"
    expect(installed.locator("#update")).to_be_visible()
    expect(playing.locator("#update")).to_have_count(0)

    server.stop()
    visit.allow(r"ERR_CONNECTION_REFUSED.*/rooms")
    with installed.expect_navigation():
        installed.click("#update")
    installed.wait_for_selector(OFFLINE_READY)
    assert version(installed) != old

    expect(playing.locator("[data-ply]")).to_be_visible()
    playing.click("#home")
    expect(playing.locator("#update")).to_be_visible()
    playing.click("#play-zoo")
    expect(playing.locator("[data-ply]")).to_be_visible()
    has_new_code = "import os; os.path.exists('gamenight/games/zoo/new.txt')"
    assert (version(playing), in_python(playing, has_new_code)) == (old, False)

    playing.close()
    installed.reload()
    installed.wait_for_selector(OFFLINE_READY)
    foreign, own = installed.evaluate("() => caches.keys()")
    assert (foreign, own.split()[-1]) == ("another site", version(installed).split()[-1])


def evict_and_reload(monkeypatch, server, installed):
    """Even a forced reload refills the cache, which keeps the host's headers."""

    def guarded(*asked):
        response = file_response(*asked)
        response.headers["X-Frame-Options"] = "DENY"
        return response

    monkeypatch.setattr("gamenight.tools.server.files.file_response", guarded)
    installed.evaluate("async () => caches.delete((await caches.keys())[0])")
    with installed.expect_navigation():
        installed.context.new_cdp_session(installed).send("Page.reload", {"ignoreCache": True})
    installed.wait_for_selector(OFFLINE_READY)

    server.stop()
    header = "async () => (await fetch('index.html')).headers.get('X-Frame-Options')"
    assert installed.evaluate(header) == "DENY"
    server.restart()


def test_the_service_worker_refills_its_cache_and_leaves_other_pages_and_edited_settings_alone(
    monkeypatch, serve, visit
):
    server = serve(rooms=False)
    installed = visit(server.url, offline_cache=True)
    installed.wait_for_selector(OFFLINE_READY)
    evict_and_reload(monkeypatch, server, installed)
    server.files["blog/index.html"] = b"<link rel=icon href=data:,>A blog"
    server.files["settings.json"] = b'{"peerKey": "edited"}'
    assert "edited" in installed.evaluate("async () => (await fetch('settings.json')).text()")
    del server.files["settings.json"]
    visit.allow("404.*settings.json")
    assert installed.evaluate("async () => (await fetch('settings.json')).status") == 404
    assert not installed.goto(server.url + "blog/index.html").from_service_worker
    assert installed.goto(server.url + "rules/en/zoo.html").from_service_worker


def test_a_host_with_an_old_version_in_its_cache_can_reload_into_its_guests(
    server, visit, installed, next_site
):
    installed.click("#rooms-create-hunt")
    invitation = installed.get_attribute("a[data-invite]", "href")
    publish(server, next_site)
    guest = visit(invitation)
    for page in (installed, guest):
        with page.expect_navigation():
            page.click("#room-reload")
        visit.ready(page)
    expect(guest.locator("#lobby-seats > li")).to_have_count(2)
    assert version(installed) == version(guest)
