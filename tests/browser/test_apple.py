"""What Safari and iOS need, with their user agents and their rules imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from gamenight.tools.driving import in_python
from tests.browser.test_device import THE_DEVICE
from tests.support.apple import CRASH, WAKE_LOCK_ONLY_IN_A_TAP, crashing_like_ios_18, iphone, mac

SEARCHING = "?game=zoo&bots=hard&hints=1&pace=instant&seed=1"
CATCHES_ERRORS = """
import js, pyodide.ffi
try:
    js.JSON.parse("{")
except pyodide.ffi.JsException as error:
    caught = error.name
caught
"""
HELD = "(count) => locks.filter(({ released }) => !released).length === count"
HIDE_AND_SHOW = """() => {
  for (const lock of locks) lock.released = true;
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def server(serve, site):
    return serve(files=crashing_like_ios_18(site))


def test_the_imitation_of_ios_18_crashes_a_page_without_the_guard(visit):
    visit.allow(".")
    expect(visit(ready=False).locator(".loader-cause")).to_contain_text(CRASH)


@pytest.mark.parametrize("agent", [iphone("18.3"), mac("18.3")], ids=["iPhone", "iPad"])
def test_ios_18_runs_python_without_wasm_gc_in_the_page_and_the_worker(visit, agent):
    page = visit(SEARCHING, user_agent=agent, has_touch=True)
    page.wait_for_selector("[data-hint]")
    (worker,) = page.workers
    assert [in_python(page, CATCHES_ERRORS, at) for at in (None, worker)] == ["SyntaxError"] * 2
    expect(page.locator("#toast")).to_have_count(0)


def verdict(visit, device):
    """What the loader decides before Python starts."""
    device.route("**/*.wasm", lambda route: None)
    page = visit(context=device, ready=False)
    page.wait_for_selector("#loader-retry", state="attached")
    state = page.get_attribute("html", "data-loader")
    assert ("Safari 16.4 or later" in page.inner_text("#loader")) == (state == "browser")
    device.close()
    return state


@pytest.mark.parametrize(
    ("agent", "touch", "state"),
    [
        (iphone("15.8"), True, "browser"),
        (iphone("16.3"), True, "browser"),
        (mac("16.3"), False, "browser"),
        (iphone("16.4"), True, "loading"),
        (mac("13.1"), True, "loading"),
    ],
    ids=["iOS 15", "iOS 16.3", "Safari 16.3", "iOS 16.4", "an iPad's browser that poses as old"],
)
def test_safari_before_16_4_is_told_what_it_needs(visit, agent, touch, state):
    assert verdict(visit, visit.device(user_agent=agent, has_touch=touch)) == state


def test_an_old_ipad_is_known_by_the_scripts_that_it_cannot_read(visit):
    device = visit.device(user_agent=mac("16.3"), has_touch=True)
    device.add_init_script("""window.Function = new Proxy(Function, {
        apply: (make, _, parts) => make(...parts.map((part) => part.replace("static {", "? {"))),
    })""")
    assert verdict(visit, device) == "browser"


def test_the_element_shows_that_message_in_an_old_safari(server, visit):
    server.files["article.html"] = b"""<link rel=icon href=data:,>
        <script src=embed.js></script><game-night game=zoo></game-night>"""
    device = visit.device(user_agent=iphone("16.3"))
    device.add_init_script("""delete Document.prototype.adoptedStyleSheets;
        window.CSSStyleSheet = () => {};""")
    frame = visit("article.html", context=device, ready=False).frame_locator("iframe")
    expect(frame.locator("[data-when=browser]")).to_be_in_viewport(ratio=1)


def test_a_hosts_screen_stays_on_from_its_first_tap_whatever_the_sand_does(visit):
    device = visit.device(user_agent=iphone("16.4"))
    device.add_init_script(WAKE_LOCK_ONLY_IN_A_TAP)
    page = visit("?game=activity&guests=1", context=device)
    page.wait_for_function("() => refusals === 1")
    page.click("h1")
    page.wait_for_function(HELD, arg=1)
    in_python(page, THE_DEVICE + "device.keep_awake(True); device.keep_awake(False)")
    assert page.evaluate(HELD, 1)

    page.evaluate(HIDE_AND_SHOW)
    page.wait_for_function("() => refusals === 2")
    page.click("h1")
    page.wait_for_function(HELD, arg=1)
    in_python(page, "device.keep_awake(False, 'room')")
    assert page.evaluate(HELD, 0)
