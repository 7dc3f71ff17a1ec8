"""A host vanishes, over real data channels and the real arbiter."""

import pytest
from playwright.sync_api import expect

from gamenight.tools.server import application
from gamenight.tools.server.policy import Policy
from tests.browser.test_rooms import finished_saves, invitation, play_on, saves_of
from tests.support.playing import follow_gold, ply
from tests.support.visits import PHONE

HALF_A_MINUTE_PASSES = """() => {
    const { now } = Date;
    Date.now = () => now() + 30_000;
}"""


@pytest.fixture
def home(serve, site):
    return serve(application(site, policy=Policy(host_absence=1))).url


def succeed(guest, host):
    host.close()
    expect(guest.locator("#room-problem")).to_contain_text("another player takes over")
    guest.evaluate(HALF_A_MINUTE_PASSES)
    expect(guest.locator("#toast")).to_contain_text("you host the room now")


def test_a_zoo_outlives_its_host_who_comes_back_as_a_guest(visit, home):
    host = visit(f"{home}?game=zoo&guests=1&pace=instant&seed=1")
    link = invitation(host) + "&hints=0&pace=instant"
    guest = visit(link, viewport=PHONE)
    play_on([host, guest], "[data-move]", until=12)
    host.go_back()
    expect(host.locator("#confirm")).to_contain_text("one of them takes over")
    host.click("#confirm-no")
    reached = ply(guest)

    succeed(guest, host)
    assert ply(guest) >= reached
    newcomer = visit(link)
    back = visit(link, context=host.context)
    expect(back.locator("#toast")).to_contain_text("Player 2 hosts the room now")
    play_on([back, guest], "[data-move]", until=ply(guest) + 12)
    for control in ("#menu", "#resign", "#confirm-yes"):
        back.click(control)
    assert finished_saves([back, guest, newcomer]) == [[0], [1], []]


def test_activitys_unfinished_turn_starts_again_under_a_successor(visit, home):
    host = visit(f"{home}?game=activity&guests=1&pace=instant&seed=1&hints=1")
    link = invitation(host) + "&hints=1&pace=instant"
    guest = visit(link, viewport=PHONE)
    follow_gold(host, until="[data-step=performing]")
    host.click("#missed")
    expect(guest.locator("#pile-3")).to_be_visible()
    settled = saves_of(host)[0]["record"]["log"]
    follow_gold(guest, until="[data-step=performing]")

    succeed(guest, host)
    assert [save["record"]["log"] for save in saves_of(guest)] == [settled]
    back = visit(link, context=host.context)
    expect(back.locator("#toast")).to_contain_text("hosts the room now")
    follow_gold(guest, until="[data-step=performing]")
    expect(back.locator("#say")).to_be_visible()
    assert [(save["mine"], save["record"]["log"]) for save in saves_of(back)] == [([0], settled)]
