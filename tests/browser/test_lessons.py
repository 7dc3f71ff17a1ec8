"""The last of the Zoo's basics on a phone, and from it into a game and back."""

from playwright.sync_api import expect

from tests.support.playing import barriers, out_of_sight
from tests.support.visits import PHONE

SHOWN = "[data-move], #lesson-idea, #goal, #prompt, #exercise-card"


def test_a_lesson_is_missed_and_solved_and_its_game_offers_a_species(visit):
    page = visit("?game=zoo&lesson=discard&pace=instant", viewport=PHONE, has_touch=True)
    page.tap("#market-0")
    expect(page.locator("[data-verdict=missed]")).to_contain_text("take the sand")
    assert out_of_sight(page, SHOWN) == barriers(page) == []
    page.tap("#exercise-show")
    while (
        page.wait_for_selector("[data-hint], [data-verdict]").get_attribute("data-move") is not None
    ):
        page.tap("[data-hint]")
    page.tap("#exercise-onward")
    page.tap("#send-off-play")
    page.tap("#lesson-offer")
    page.tap("#lesson-offers li:first-child button")
    page.wait_for_selector("#lesson-idea")
    assert out_of_sight(page, SHOWN) == []
    page.tap("#exercise-back")
    page.tap("#menu")
    page.tap("#menu-lessons")
    expect(page.locator("[data-done]")).to_have_text(["Discarding"])
    assert barriers(page) == []
