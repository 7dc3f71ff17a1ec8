"""Rooms between separate browser contexts, over real data channels."""

import json
import re

from playwright.sync_api import expect

from tests.support.peering import peer_server, turn_server
from tests.support.playing import barriers, follow_gold, out_of_sight, ply
from tests.support.visits import PATIENCE_MS, PHONE

SMALL_PHONE = {"width": 320, "height": 568}
SERVER_GONE = r"WebSocket connection to 'ws://127\.0\.0\.1|ERR_CONNECTION_REFUSED"
PLAY_ON = """([selector, last]) => {
    let [luck, before] = [1, new Set()];
    const timer = setInterval(() => {
        const done = document.querySelector("[data-result]");
        if (done || +document.querySelector("[data-ply]").dataset.ply >= last) {
            return clearInterval(timer);
        }
        // What the last click has brought up is the next step toward a move.
        const all = [...document.querySelectorAll(selector)];
        const fresh = all.filter(({ id }) => !before.has(id));
        const controls = fresh.length ? fresh : all;
        before = new Set(all.map(({ id }) => id));
        luck = (luck * 48271) % 2147483647;
        controls[luck % controls.length]?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }, 30);
    return timer;
}"""
WIRETAP = """
window.heard = [];
window.links = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
    createDataChannel(...given) {
        const channel = super.createDataChannel(...given);
        channel.addEventListener("message", ({ data }) => heard.push(data));
        links.push(this);
        return channel;
    }
};
"""
WAKE_AT_A_CALL = """() => {
    const { setRemoteDescription } = RTCPeerConnection.prototype;
    const { close } = WebSocket.prototype;
    let call;
    RTCPeerConnection.prototype.setRemoteDescription = function (offer) {
        if (!call) {
            call = this;
            dispatchEvent(new Event("online"));
        }
        return setRemoteDescription.call(this, offer);
    };
    WebSocket.prototype.close = function () {
        window.callAtReconnection ??= call?.connectionState;
        close.call(this);
    };
}"""
ALL_HEARD = "() => heard.join('')"
OWN_CANDIDATES = """async () => [...(await links.at(-1).getStats()).values()]
    .filter(({ type }) => type === "local-candidate").map(({ candidateType }) => candidateType)"""
THREE_SECONDS_A_DECISION = """
for (const [key, text] of Object.entries(localStorage)) {
    localStorage.setItem(key, text.replace('"limit":120', '"limit":3'));
}
"""


def invitation(page):
    return page.get_attribute("a[data-invite]", "href")


def play_on(pages, selector, until=10_000):
    """Each page clicks for itself, until the log is this long or the game is over."""
    for page in pages:
        page.wait_for_selector("[data-ply]")
        page.evaluate(PLAY_ON, [selector, until])
    for page in pages:
        page.wait_for_function(
            """(until) => document.querySelector("[data-result]")
                || +document.querySelector("[data-ply]").dataset.ply >= until""",
            arg=until,
            polling=200,
            timeout=PATIENCE_MS * 3,
        )


def saves_of(page):
    stored = page.evaluate("() => ({ ...localStorage })")
    return [json.loads(text) for key, text in stored.items() if ":match:" in key]


def finished_saves(pages):
    """Each device's seats, given that all hold the same finished match."""
    saves = []
    for page in pages:
        page.wait_for_selector("[data-result]")
        saves += saves_of(page)
    assert all((s["id"], s["record"]) == (saves[0]["id"], saves[0]["record"]) for s in saves)
    assert all(save["result"] for save in saves)
    return [save["mine"] for save in saves]


def reload(visit, page):
    page.reload(wait_until="commit")
    visit.ready(page)


def test_a_listed_zoo_outlives_a_guests_reload_and_the_server(visit, server):
    host = visit("?game=zoo&guests=1&pace=instant&seed=1")
    host.click("#listed")
    host.fill("#room-title", "<b>Friday</b> " + "W" * 40)
    expect(host.locator(".qr svg")).to_be_visible()
    assert barriers(host) == []
    host.set_viewport_size(SMALL_PHONE)
    assert host.locator(".invitation").evaluate("(card) => card.scrollWidth <= card.clientWidth")
    guest = visit(invitation(host) + "&hints=0&pace=instant", viewport=PHONE)
    play_on([host, guest], "[data-move]", until=14)

    watcher = visit("?pace=instant", viewport=PHONE)
    expect(watcher.locator("#rooms .name")).to_contain_text("<b>Friday</b> WWW")
    assert watcher.evaluate("() => document.documentElement.scrollWidth") == PHONE["width"]
    watcher.click("#friends")
    watcher.set_viewport_size(SMALL_PHONE)
    assert out_of_sight(watcher, "#rooms-dialog li") == []
    watcher.click("#rooms-dialog [id*=-watch-]")
    reload(visit, guest)
    expect(guest.locator("#clock")).to_be_visible()
    assert out_of_sight(guest, "[data-move], #prompt, #advice, #clock, #company, #menu") == []
    guest.click("#company")
    guest.fill("#chat-text", "W" * 200)
    guest.press("#chat-text", "Enter")
    expect(watcher.locator("#toast")).to_contain_text("Player 2: WWW")
    watcher.click("#company")
    assert out_of_sight(watcher, "#chat-lines, #chat-send") == barriers(watcher) == []
    watcher.click("#room-dialog-close")
    guest.click("#room-dialog-close")

    visit.allow(SERVER_GONE)
    server.stop()
    play_on([host, guest], "[data-move]", until=ply(host) + 16)
    for control in ("#menu", "#resign", "#confirm-yes"):
        guest.click(control)
    assert finished_saves([host, guest, watcher]) == [[0], [1], []]

    server.restart()
    watcher.evaluate("() => localStorage.clear()")
    reload(visit, watcher)
    watcher.wait_for_selector("[data-result]")


def test_a_host_reloads_times_a_guest_out_and_leaves_for_good(visit):
    host = visit("?game=zoo&guests=1&pace=instant&seed=1")
    guest = visit(invitation(host) + "&hints=0&pace=instant")
    play_on([host, guest], "[data-move]", until=12)

    host.add_init_script(THREE_SECONDS_A_DECISION)
    reload(visit, host)
    expect(guest.locator("#clock")).to_contain_text("0:0")
    host.wait_for_selector("[data-ply]")
    clicking = host.evaluate(PLAY_ON, ["#take-over, [data-move]", 10_000])
    expect(guest.locator("#stand-in")).to_be_visible()
    host.evaluate("(timer) => clearInterval(timer)", clicking)
    host.click("#company")
    host.click("#limit-0")
    guest.click("#take-over")
    expect(guest.locator("#stand-in")).to_have_count(0)

    host.close()
    expect(guest.locator("#room-problem")).to_contain_text("Waiting for the host")
    reached = ply(guest)
    guest.click("#room-options")
    guest.click("#carry-on")
    expect(guest.locator("#company")).to_have_count(0)
    assert ply(guest) >= reached
    play_on([guest], "[data-move]", until=reached + 4)


def test_a_hunt_is_played_from_a_static_host_through_the_reference_peer_server(visit, serve):
    with peer_server() as settings:
        home = serve(settings=settings, rooms=False).url
        host = visit(f"{home}?game=hunt&pace=instant&seed=1&hints=1")
        host.click("#length-short")
        host.click("#create-room")
        link = invitation(host)
        reload(visit, host)
        host.wait_for_selector("#lobby")
        host.evaluate(WAKE_AT_A_CALL)
        guest = visit(link + "&hints=1&pace=instant")
        expect(host.locator("#lobby-seats > li")).to_have_count(2)
        assert host.wait_for_function("() => window.callAtReconnection").json_value() == "connected"
        host.click("#start")
        play_on([host, guest], "[data-hint]")
        assert finished_saves([host, guest]) == [[0], [1]]
        host.context.close()


def test_activity_is_relayed_by_turn_and_its_guesser_never_receives_the_task(
    visit, serve, tmp_path
):
    with turn_server(tmp_path) as settings:
        host = visit(serve(settings=settings).url + "?game=activity&pace=instant&seed=1&hints=1")
        host.click("#customise")
        host.click("#cells-19")
        host.click("#create-room")
        phone = visit.device(viewport=PHONE)
        phone.add_init_script(WIRETAP)
        guesser = visit(invitation(host) + "&hints=1&pace=instant", context=phone)
        guesser.wait_for_selector("#lobby")
        host.click("#start")
        follow_gold(host, until="[data-step=performing]")
        guesser.wait_for_selector("[data-step=performing]")
        (card,) = (event for event in saves_of(host)[0]["record"]["log"] if "* card" in event)
        tasks = [json.dumps(task)[1:-1] for task in re.findall(r'"(.+?)"', card)]
        assert tasks
        assert not [task for task in tasks if task in guesser.evaluate(ALL_HEARD)]
        assert set(guesser.evaluate(OWN_CANDIDATES)) == {"relay"}

        play_on([host, guesser], "[data-hint]")
        assert finished_saves([host, guesser]) == [[0], [1]]
        assert all(task in guesser.evaluate(ALL_HEARD) for task in tasks)


def test_a_static_host_asks_before_it_contacts_anyone(visit, serve):
    page = visit(serve(rooms=False).url)
    sockets = []
    page.on("websocket", sockets.append)
    page.click("#rooms-create-zoo")
    expect(page.locator("#confirm")).to_contain_text("0.peerjs.com")
    page.click("#confirm-no")
    assert sockets == []
