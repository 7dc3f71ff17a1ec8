"""Tabs without a service worker, after a deploy has removed their build's files."""

import pytest
from playwright.sync_api import expect

from gamenight.tools.server.files import file_response
from tests.support.playing import version


@pytest.fixture
def deploy(server, visit, next_site):
    def replace_the_site():
        visit.allow("404", "Failed to fetch")
        server.files.clear()
        server.files.update(next_site)

    return replace_the_site


def test_a_click_that_needs_a_removed_file_is_made_in_the_new_build(visit, deploy):
    page = visit()
    old = version(page)
    deploy()
    page.click("#play-hunt")
    expect(page.locator("[data-ply]")).to_be_visible()
    assert version(page) != old


def test_a_poster_starts_its_game_on_a_host_that_sends_its_front_page_for_a_removed_file(
    monkeypatch, visit, deploy
):
    def or_front_page(site, path, asked):
        return file_response(site, path if path in site else "index.html", asked)

    page = visit("?game=hunt&bots=easy&embed=1&poster=1", ready=False)
    poster = page.wait_for_selector("[data-poster]")
    deploy()
    monkeypatch.setattr("gamenight.tools.server.files.file_response", or_front_page)
    poster.click()
    expect(page.locator("[data-ply]")).to_be_visible()


def ask_for_a_hint_after(deploy, page):
    """The worker starts only now, when its files have left the browser's cache too."""
    page.wait_for_selector("[data-move]")
    deploy()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.click("#hint")


def test_a_game_goes_on_when_its_worker_has_been_removed(visit, deploy):
    page = visit("?game=zoo&humans=1&pace=instant&seed=1")
    old, ply = version(page), page.get_attribute("[data-ply]", "data-ply")
    ask_for_a_hint_after(deploy, page)
    expect(page.locator("meta[name=generator]")).not_to_have_attribute("content", old)
    expect(page.locator("[data-ply]")).to_have_attribute("data-ply", ply)
    page.wait_for_selector("[data-hint]")
    expect(page.locator("#toast")).to_have_count(0)


def test_a_game_that_storage_has_refused_is_not_reloaded_away(visit, deploy):
    page = visit("?game=zoo&humans=1&pace=instant&seed=1", storage=False)
    old = version(page)
    ask_for_a_hint_after(deploy, page)
    expect(page.locator("#toast")).to_contain_text("easy bot")
    assert version(page) == old
