from playwright.sync_api import expect

from tests.support.playing import barriers, follow_gold, out_of_sight
from tests.support.visits import PHONE


def test_why_shows_the_next_best_move_from_the_worker_on_a_phone(visit):
    page = visit("?game=zoo&humans=1&hints=1&seed=1&pace=instant", viewport=PHONE, has_touch=True)
    follow_gold(page, until="#discard", how="tap")
    hint = page.inner_text("#prompt")
    page.tap("#why")
    expect(page.locator("#next-best")).to_contain_text("about")
    assert not out_of_sight(page, "#reasons, #next-best") and not barriers(page)
    page.tap("[data-hint]")
    expect(page.locator("#prompt")).to_have_text(hint)
