"""Rooms where WebRTC finds no route, or loses it."""

import json

from playwright.sync_api import expect

from gamenight.tools.server import application
from gamenight.tools.server.policy import Policy
from tests.browser.test_rooms import invitation, play_on, saves_of
from tests.support.playing import barriers, out_of_sight, ply
from tests.support.visits import PHONE

NO_ROUTE = {"iceTransportPolicy": "relay"}
"""With no TURN server, that leaves no candidate."""
FIREWALL = """
window.blocked = %s;
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
        super({ ...settings, iceTransportPolicy: blocked ? "relay" : "all" });
    }
};
const { send } = RTCDataChannel.prototype;
RTCDataChannel.prototype.send = function (frame) {
    this.cut ||= blocked;
    if (!this.cut) send.call(this, frame);
};
"""
COUNT_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        sockets.push(this);
    }
    send(text) {
        if (!this.dead) super.send(text);
    }
    set onmessage(hear) {
        super.onmessage = hear && ((event) => this.dead || hear(event));
    }
};
"""
NO_WEBRTC = "delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;"
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; };"


def device_with(visit, script, **options):
    context = visit.device(**options)
    context.add_init_script(script)
    return context


def expect_link(page, route):
    expect(page.locator("[data-link]")).to_have_attribute("data-link", route)


def test_a_guest_changes_routes_in_mid_game_beside_one_that_has_no_webrtc(visit):
    host = visit("?game=zoo&guests=1&pace=instant&seed=1")
    link = invitation(host) + "&hints=0&pace=instant"
    guest = visit(link, context=device_with(visit, COUNT_SOCKETS + FIREWALL % "false"))
    expect_link(guest, "direct")
    watcher = visit(link, context=device_with(visit, NO_WEBRTC))
    expect_link(watcher, "relay")
    host.click("#company")
    expect(host.locator("#room-dialog .route")).to_have_text(["Direct", "Via server"])
    host.click("#room-dialog-close")

    for blocked, route in ((True, "relay"), (False, "direct")):
        guest.evaluate("(now) => { window.blocked = now; }", blocked)
        play_on([host, guest], "[data-move]", until=ply(host) + 6)
        expect_link(guest, route)
    assert guest.evaluate("() => sockets.length") == 1  # so it never had to call again
    for page in (guest, watcher):
        page.wait_for_selector(f"[data-ply='{ply(host)}']")
        assert saves_of(page)[0]["record"] == saves_of(host)[0]["record"]


def test_a_party_with_no_route_meets_at_the_tv_whose_socket_has_died(visit, serve):
    tv = visit(serve(settings=NO_ROUTE).url, context=device_with(visit, COUNT_SOCKETS))
    tv.click("#tv-activity")
    expect(tv.locator(".qr svg")).to_be_visible()
    tv.wait_for_function("() => sockets[0]?.readyState === WebSocket.OPEN")
    tv.evaluate("() => { sockets[0].dead = true; }")

    phone = visit(invitation(tv), context=device_with(visit, SHARE_SHEET, viewport=PHONE))
    phone.fill("#name-0", "Puffin")
    expect_link(phone, "relay")
    expect(tv.locator("#stall-0")).to_contain_text("Puffin")
    assert out_of_sight(phone, "#name-0") == barriers(phone) == []
    assert out_of_sight(tv, ".qr, #room-code, .stall, #start") == barriers(tv) == []
    phone.click("#share-invite")
    assert phone.evaluate("() => shared.url") == invitation(tv)

    tv.click("#start")
    phone.click("#pile-3")
    tv.wait_for_selector("[data-ply]:not([data-ply='0'])")


def test_with_the_relay_off_and_no_route_both_sides_are_told(visit, serve, site):
    files = site | {"settings.json": json.dumps(NO_ROUTE).encode()}
    server = serve(application(files, policy=Policy(relay=False)))
    host = visit(server.url + "?game=zoo&guests=1")
    guest = visit(invitation(host))
    for page in (host, guest):
        expect(page.locator("#room-problem")).to_contain_text("the same Wi-Fi")
