"""axe-core on the screens that belong to no one game or feature, and on the Zoo's."""

import pytest

from gamenight.games.registry import GAMES
from gamenight.tools.builder.pages import inline_script
from tests.support.playing import barriers, follow_gold, out_of_sight
from tests.support.short_games import device_with_short_game
from tests.support.visits import LAPTOP, PHONE

RULES_SCRIPT = inline_script("theme", "rules")


def test_the_home_screen_the_menu_and_the_zoo_have_no_barriers(visit):
    page = visit("?pace=instant", context=device_with_short_game(visit, "zoo"))
    found = {}

    def audit(screen):
        for viewport, theme in ((PHONE, "light"), (LAPTOP, "dark")):
            page.emulate_media(color_scheme=theme)
            page.wait_for_selector(f"html[data-theme={theme}]", state="attached")
            page.set_viewport_size(viewport)
            found[screen, viewport["width"]] = barriers(page)

    audit("home")
    page.click("#customise-zoo")
    page.click("#latecomers")
    audit("set-up")
    page.click("#home")
    page.click("#continue")
    for stop in (".market", "#discard", ".way"):
        follow_gold(page, until=f".shell:not(:has(.dialog)) {stop}")
        audit(stop)
    for openers in (["#menu"], ["#menu", "#menu-log"], ["#player-1"]):
        for opener in openers:
            page.click(opener)
        audit(opener)
        page.keyboard.press("Escape")
    follow_gold(page)
    page.wait_for_selector("#earned")
    audit("ending")
    page.set_viewport_size(PHONE)
    assert out_of_sight(page, "#ending .dialog-foot button") == []
    page.locator("#to-profile").scroll_into_view_if_needed()
    tops = [button.bounding_box()["y"] for button in page.locator("#ending button").all()]
    assert tops == sorted(tops), "the keyboard goes through them from the top down"
    page.click("#leave")
    audit("home with a save")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_is_read_without_python_and_has_no_barriers(visit, game):
    page = visit(f"rules/en/{game}.html", ready=False, viewport={"width": 320, "height": 568})
    page.wait_for_load_state()
    assert page.locator("script").all_text_contents() == [RULES_SCRIPT]
    assert page.locator(".diagram").count() > 0
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert barriers(page) == []
