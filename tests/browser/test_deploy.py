"""Tabs without a service worker, after a deploy has removed their build's files."""

import pytest
from playwright.sync_api import expect

from gamenight.tools.server import file_response


@pytest.fixture
def deploy(server, visit, next_site):
    def replace_the_site():
        visit.allow("404", "Failed to fetch")
        server.files.clear()
        server.files.update(next_site)

    return replace_the_site


def version(page):
    return page.get_attribute("meta[name=generator]", "content")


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
    monkeypatch.setattr("gamenight.tools.server.file_response", or_front_page)
    poster.click()
    expect(page.locator("[data-ply]")).to_be_visible()
