"""The review and the Share dialog in a real browser."""

from playwright.sync_api import expect

from gamenight.engine.record import pack_record
from gamenight.features.share.fragment import write_fragment
from gamenight.tools.driving import follow_hints
from tests.support.matches import played
from tests.support.playing import barriers, out_of_sight
from tests.support.visits import LAPTOP, PHONE

SMALL_PHONE = {"width": 320, "height": 568}
ON_ITS_SIDE = {"width": 844, "height": 340}
SCROLLED_TO = ".review-mistake:nth-of-type(n + 4)"
CONTROLS = f".review-panel :is(button, input):not({SCROLLED_TO}), [data-hint], #advice"


def test_a_game_is_analysed_stepped_through_noted_shared_and_tried_again(visit):
    match = played(moves=24).play(0, "resign")
    page = visit(f"?game=zoo&review=1#{write_fragment(pack_record(match))}", viewport=PHONE)
    board = page.locator("[data-at]")
    page.keyboard.press("Home")
    expect(page.locator("#review-position")).to_have_value("0")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#review-position")).to_have_value("1")
    page.dblclick("#review-next")
    expect(page.locator("#review-position")).to_have_value("3")

    page.press("#review-learn", "Enter")
    expect(page.locator("[data-hint]")).to_have_count(1)
    page.set_viewport_size(SMALL_PHONE)
    assert page.locator("#cell-0").bounding_box()["width"] >= 28
    for viewport in (SMALL_PHONE, ON_ITS_SIDE, PHONE, LAPTOP):
        page.set_viewport_size(viewport)
        assert out_of_sight(page, CONTROLS) == []
        told = page.locator(".review-words" if viewport is LAPTOP else ".review-remark")
        expect(told.first).to_be_in_viewport(ratio=1)
        assert barriers(page) == []
    at = board.get_attribute("data-at")

    page.click("#note-write")
    page.keyboard.type("Sand here")
    page.keyboard.press("Home")
    page.keyboard.type("<b>")
    page.keyboard.press("Enter")
    expect(page.locator("#review-note")).to_have_text("<b>Sand here")

    page.click("#review-share")
    expect(page.locator("#share-dialog")).to_have_css("opacity", "1")  # it fades in
    expect(page.frame_locator("#share-dialog iframe").locator(".loader-position")).to_be_visible()
    assert barriers(page) == []
    other = visit(page.input_value("#share-link"))
    expect(other.locator("[data-at]")).to_have_attribute("data-at", at)
    other.set_viewport_size(SMALL_PHONE)
    expect(other.locator("#review-note")).to_have_text("<b>Sand here")
    assert out_of_sight(other, ".review-panel :is(button, input, p)") == []
    assert other.locator("#cell-0").bounding_box()["width"] >= 28
    other.close()

    page.keyboard.press("Escape")
    page.click("#review-retry")
    expect(page.locator("#exercise [data-move]").first).to_be_visible()
    page.go_back()
    expect(board).to_have_attribute("data-at", at)
    expect(page.locator("#mistake-1")).to_have_attribute("aria-pressed", "true")


def test_the_tabs_of_share_stay_put_on_a_tall_screen(revisit):
    page = revisit("?game=zoo&bots=easy&seed=1&hints=1", viewport={"width": 1280, "height": 1000})
    follow_hints(page, until=".cell[data-hint]")
    page.click("#menu")
    page.click("#share")
    tabs, tops = page.locator("#share-dialog .choice").first.locator("button"), set()
    expect(tabs).to_have_count(4)
    for tab in tabs.all():
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")
        tops.add(page.locator("#share-dialog").evaluate("(dialog) => dialog.offsetTop"))
    assert len(tops) == 1
