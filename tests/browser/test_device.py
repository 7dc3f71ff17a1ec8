"""What the page relies on in Pyodide and in the browser's storage and clipboard."""

from playwright.sync_api import expect

from gamenight.tools.driving import in_python

THE_DEVICE = """
import gc
from gamenight.browser.device import BrowserDevice
gc.unfreeze()
[device] = (found for found in gc.get_objects() if type(found) is BrowserDevice)
"""
FAULTY_WORK = """
import asyncio
async def work():
    raise KeyError("out of luck")
answer = asyncio.Future()
device.spawn(work(), answer.set_result)
await asyncio.wait_for(answer, 60) is None
"""
STRICT_CLIPBOARD = """() => {
    navigator.clipboard.writeText = async () => {
        if (window.event?.type !== "click") throw new DOMException("Too late.", "NotAllowedError");
    };
}"""
# A page hears nothing of its own writes, just as it hears nothing while it is in that cache.
UNHEARD_WRITE = "() => localStorage.setItem('gamenight:match:broken', '{')"
COME_BACK = "() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
ODD_TEXT = r"""
text = "half \ud83d, whole \U0001f600, nothing \0"
device.storage.write("odd", text)
device.storage.read("odd") == text and device.storage.read("absent") is None
"""


def test_storage_is_read_again_after_the_historys_cache_and_after_a_clearing(server, visit):
    server.files["blank.html"] = b"<link rel=icon href=data:,>"
    page = visit()
    page.evaluate(UNHEARD_WRITE)
    page.evaluate(COME_BACK)
    expect(page.locator("#damaged")).to_contain_text("broken")

    other = page.context.new_page()
    other.goto(server.url + "blank.html")
    other.evaluate("() => localStorage.clear()")
    expect(page.locator("#damaged")).to_have_count(0)
    assert in_python(page, THE_DEVICE + ODD_TEXT)


def test_a_garbled_script_is_fetched_again_and_a_fault_in_a_task_is_reported(server, visit):
    page = visit()
    [script] = (path for path in server.files if "/peerjs." in path)
    page.route(f"**/{script}", lambda route: route.fulfill(body=b"\xff"), times=1)
    page.click("#rooms-create-hunt")
    page.click("#retry")
    page.wait_for_selector("a[data-invite]")

    visit.allow("Traceback")
    assert in_python(page, THE_DEVICE + FAULTY_WORK)
    expect(page.locator("#report")).to_contain_text("out of luck")
    page.evaluate(STRICT_CLIPBOARD)
    page.click("#copy-report")
    expect(page.locator(".sheet [role=status]")).to_have_text("Copied.")
