import pytest
from playwright.sync_api import expect

from gamenight.tools.driving import in_python
from tests.support.playing import out_of_sight

GOLD = "rgb(255, 207, 36)"


def test_a_hinted_control_with_a_shadow_of_its_own_is_ringed_with_gold(visit):
    page = visit("?game=activity&humans=1&hints=1")
    pile = page.locator(".pile[data-hint]")
    assert GOLD in pile.evaluate("(element) => getComputedStyle(element).boxShadow")


def test_a_phone_on_its_side_shows_how_to_start_each_game_in_russian(visit):
    page = visit("?lang=ru", viewport={"width": 844, "height": 340})
    assert page.locator("[id^=play-]").count() == 3
    assert out_of_sight(page, "[id^=play-], [id^=customise-]") == []
    page.set_viewport_size({"width": 640, "height": 360})  # a laptop at 200%
    spills = "(cards) => cards.some((card) => card.scrollWidth > card.clientWidth)"
    assert not page.locator(".game-card").evaluate_all(spills)


def test_the_theme_is_set_before_python_follows_the_menu_and_reaches_the_rules(visit):
    page = visit(ready=False, color_scheme="light")
    page.wait_for_selector("#play-zoo")
    html = page.locator("html")
    assert html.get_attribute("data-theme") == "light"
    page.evaluate("() => document.fonts.ready")
    places = "(all) => all.map((element) => JSON.stringify(element.getBoundingClientRect()))"
    controls = page.locator(".game-card .button, #guided, #menu")
    before = controls.evaluate_all(places)
    visit.ready(page)
    assert controls.evaluate_all(places) == before

    page.click("#menu")
    page.click("#theme-dark")
    expect(html).to_have_attribute("data-theme", "dark")
    page.keyboard.press("Escape")
    page.click(".game-card a")
    page.wait_for_selector(".guide")
    assert html.get_attribute("data-theme") == "dark"
    page.goto(page.url + "?theme=light")
    assert html.get_attribute("data-theme") == "light"
    other_page = page.locator("nav a:not([href^='#'])").last
    other_page.dispatch_event("pointerdown")
    assert "theme=light" in other_page.get_attribute("href")


STAGE = """() => document.body.insertAdjacentHTML("beforeend", `
  <svg viewBox="0 0 100 100" style="position:fixed;top:0;left:0;width:400px;height:400px">
    <rect id="from" x="10" width="10" height="10"/>
    <rect id="to" transform="translate(50 50)" width="20" height="20"/>
  </svg><b id="count">+40</b>`)"""
PLAY = """
from gamenight.browser.motion import MotionPlayer
from gamenight.ports.motion import CountUp, Fly, Pop, Send
from gamenight.ui.html import Locale
player = MotionPlayer(None)
player.queue([Fly("to", "from", delay=99), CountUp("count", 7, delay=99), Pop("missing")])
player.queue([Send("+5", ("from", "to"), delay=99)])
player.painted(Locale())
"""


def test_a_motion_starts_at_its_source_ends_at_rest_and_can_be_turned_off(visit):
    page = visit(reduced_motion="reduce")
    page.evaluate(STAGE)
    rest = page.locator("#to").bounding_box()
    in_python(page, PLAY)
    assert page.evaluate("() => document.getAnimations().length") == 0

    page.emulate_media(reduced_motion="no-preference")
    in_python(page, PLAY)
    assert page.locator("#to").bounding_box() == pytest.approx(page.locator("#from").bounding_box())
    assert (page.inner_text("#count"), page.text_content(".passing")) == ("+7", "+5")
    page.evaluate("() => document.getAnimations().forEach((animation) => animation.finish())")
    assert page.locator("#to").bounding_box() == rest
    expect(page.locator(".passing")).to_have_count(0)


DIFFERENCE = """async (files) => {
  const [one, other] = await Promise.all(files.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(192, 192).getContext("2d");
    canvas.drawImage(image, 0, 0, 192, 192);
    return canvas.getImageData(0, 0, 192, 192).data;
  }));
  return one.reduce((sum, value, index) => sum + Math.abs(value - other[index]), 0) / one.length;
}"""


def test_the_icons_for_a_home_screen_show_the_drawn_icon(site, visit):
    page = visit("licences.txt", ready=False)
    page.wait_for_load_state()
    drawn = next(path for path in site if path.startswith("static/icon."))
    copies = [path for path in site if path.startswith("static/icon-")]
    assert len(copies) == 2
    assert max(page.evaluate(DIFFERENCE, [drawn, copy]) for copy in copies) < 3
