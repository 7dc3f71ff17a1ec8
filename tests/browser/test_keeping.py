from playwright.sync_api import expect

from tests.browser.test_progress import MATCH, holding
from tests.features.profile.players import save_of
from tests.support.apple import iphone
from tests.support.playing import barriers
from tests.support.visits import PHONE

FILL_STORAGE = """() => {
  for (let size = 1 << 23, key = 0; size; size >>= 1)
    try { localStorage.setItem(key++, "x".repeat(size)); } catch {}
}"""


def test_an_iphone_is_told_of_erasure_and_full_storage_asks_before_a_reload(visit, server):
    device = holding(
        visit, server, save_of(MATCH.at(30)), viewport=PHONE, user_agent=iphone("18.1")
    )
    page = visit(context=device)
    expect(page.locator("#erasure")).to_contain_text("seven days")
    assert barriers(page) == []
    page.click("#continue")
    page.wait_for_selector("[data-ply]")
    page.click("#menu")
    page.evaluate(FILL_STORAGE)
    page.click("#resign")
    page.click("#confirm-yes")
    expect(page.locator("#unsaved")).to_be_attached()
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(page.locator("[data-result]")).to_be_visible()
