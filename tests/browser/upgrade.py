"""A release is built, played and stored with. Then this checkout takes its place and opens it all.

It needs the repository's history and a few minutes, so it runs only when it is named.
"""

import json
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from gamenight.tools.bench.commit import built_commit
from gamenight.tools.builder.checkout import ROOT
from tests.browser.test_offline import CHECK_FOR_UPDATE, OFFLINE_READY, publish
from tests.support.playing import follow_gold, ply, version

RELEASES = ["2bf984e"]
GUIDED = "&hints=1&pace=instant"
MATCHES = ("zoo&bots=hard", "hunt&bots=normal", "activity&humans=4", "zoo&lesson=1")
WORDS = "lighthouse\nВежа\nпаровоз <b>\nsnowman\nlemonade\ntelescope\nbagpipes"
NAME = "Ада <b>"
SERVER_GONE = r"ERR_CONNECTION_REFUSED|WebSocket connection to"
pytestmark = pytest.mark.timeout(1800)


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    """Its files and its site."""
    with built_commit(request.param) as built:
        yield built


@pytest.fixture
def released(server, release):
    """The server, which hands out the release until the test publishes today's site."""
    publish(server, release[1])
    return server


def stored(page):
    return page.evaluate("() => ({ ...localStorage })")


def log_of(page):
    match = parse_qs(urlsplit(page.url).query)["match"][0]
    return json.loads(stored(page)[f"gamenight:match:{match}"])["record"]["log"]


def click_gold(page, times):
    for _ in range(times):
        page.click("[data-hint]")
    page.wait_for_selector("[data-hint]")


def leave_unfinished(page, home, game):
    page.goto(f"{home}?game={game}{GUIDED}")
    click_gold(page, 7)
    return page.url, log_of(page)


def finish_and_share(page, home):
    page.goto(f"{home}?game=hunt&bots=easy{GUIDED}")
    follow_gold(page)
    result = page.url, log_of(page)
    page.click("#ending-review")
    page.click("#review-share")
    return result, page.input_value("#share-link")


def keep_own_words(page, home):
    page.goto(f"{home}?game=activity")
    page.click("#customise")
    page.click("#add-words")
    page.fill("#pasted", WORDS)
    page.fill("#words-name", "Ours")
    page.click("#keep-words")
    page.wait_for_selector("[id^=use-]")


def export(page, home, file):
    page.goto(f"{home}?profile=backup")
    page.fill("#own-name", NAME)
    page.click("#section-backup")
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(file)
    return int(page.get_attribute("[data-xp]", "data-xp"))


def check_device(page, home, xp, unfinished):
    page.goto(f"{home}?profile=games")
    expect(page.locator("#own-name")).to_have_value(NAME)
    expect(page.locator("[data-xp]")).to_have_text(str(xp))
    page.click("#home")
    expect(page.locator("#unfinished li")).to_have_count(len(unfinished))
    expect(page.locator("#finished li")).to_have_count(1)
    expect(page.locator("#damaged")).to_have_count(0)
    page.goto(f"{home}?game=activity")
    page.click("#customise")
    expect(page.get_by_text("Ours")).to_be_visible()
    [deck] = (json.loads(text) for key, text in stored(page).items() if ":deck:" in key)
    assert sorted(task for task, *_ in deck["tasks"]) == sorted(WORDS.split("\n"))
    for address, log in unfinished:
        page.goto(address)
        page.wait_for_selector("[data-hint]")
        assert log_of(page) == log
        click_gold(page, 5)
        assert log_of(page)[: len(log)] == log and ply(page) > len(log)


def test_an_installed_copy_updates_and_opens_all_that_it_stored(site, released, visit, tmp_path):
    home, backup = released.url, tmp_path / "backup.json"
    page = visit(offline_cache=True)
    page.wait_for_selector(OFFLINE_READY)
    old = version(page)
    unfinished = [leave_unfinished(page, home, game) for game in MATCHES]
    (finished, whole_log), link = finish_and_share(page, home)
    keep_own_words(page, home)
    xp = export(page, home, backup)
    assert xp > 0

    page.goto(home)
    page.wait_for_selector(OFFLINE_READY)
    publish(released, site)
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    with page.expect_navigation():
        page.click("#update")
    page.wait_for_selector(OFFLINE_READY)
    assert version(page) != old

    elsewhere = visit("?profile=backup")
    elsewhere.set_input_files("#import", backup)
    expect(elsewhere.locator("[data-xp]")).to_have_text(str(xp))
    check_device(elsewhere, home, xp, unfinished)
    elsewhere.close()

    visit.allow(SERVER_GONE)
    released.stop()
    check_device(page, home, xp, unfinished)
    page.goto(finished)
    page.wait_for_selector("[data-result]")
    assert log_of(page) == whole_log
    page.goto(link)
    expect(page.locator("[data-at]")).to_have_attribute("data-at", str(len(whole_log)))


def test_a_room_goes_on_once_its_devices_have_reloaded(site, released, visit):
    host = visit(f"?game=hunt&guests=1{GUIDED}")
    guest = visit(host.get_attribute("a[data-invite]", "href") + GUIDED)

    def play(clicks):
        for _ in range(clicks):
            while not (due := [p for p in (host, guest) if p.locator("[data-hint]").count()]):
                host.wait_for_timeout(50)
            due[0].click("[data-hint]")

    def log():
        [save] = (json.loads(text) for key, text in stored(host).items() if ":match:" in key)
        return save["record"]["log"]

    for page in (host, guest):
        page.wait_for_selector("[data-ply]")
    play(12)
    before, old = log(), version(host)
    publish(released, site)
    visit.allow("404", SERVER_GONE)
    for page in (host, guest):
        page.reload()
        visit.ready(page)
        assert version(page) != old
    guest.wait_for_selector("[data-link]")
    play(24)
    assert log()[: len(before)] == before
    assert {"0", "1"} <= {event.split()[0] for event in log()[len(before) :]}


@pytest.mark.parametrize(
    "check", [("-m", "doctest", "docs/python.md"), ("-m", "pytest", "tests/test_api.py")], ids=str
)
def test_programs_that_were_written_against_it_still_run(release, check, monkeypatch):
    """Its own examples and tests of the API, with today's package in the place of its own."""
    source, _ = release
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "py"))
    monkeypatch.setenv("PYTEST_ADDOPTS", "--noconftest --override-ini pythonpath=")
    subprocess.run((sys.executable, *check), cwd=source, check=True)
