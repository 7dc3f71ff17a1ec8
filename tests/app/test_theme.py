"""The theme, and the silence of an embed."""

import pytest

from tests.support.tab import Tab


def test_the_menus_theme_is_stored():
    tab = Tab()
    assert tab.app.theme.chosen == "auto"
    tab.click("menu", "theme-light")
    assert tab.reload().app.theme.chosen == "light"


def test_a_links_theme_comes_first_stays_from_screen_to_screen_and_is_not_stored():
    tab = Tab()
    tab.click("menu", "theme-dark")
    linked = Tab("?theme=light", storage=tab.device.storage)
    linked.click("customise-zoo")
    assert linked.app.theme.chosen == "light"
    assert "theme=light" in linked.device.history[-1]
    assert tab.reload().app.theme.chosen == "dark"


def test_the_menu_overrules_the_link():
    tab = Tab("?theme=light")
    tab.click("menu", "theme-dark")
    assert tab.reload().app.theme.chosen == "dark"


@pytest.mark.parametrize(
    "stored", ['{"format":1,"muted":true}', '{"theme":"sepia"}', '{"theme":7}']
)
def test_a_missing_or_unknown_theme_is_left_to_the_device(stored):
    tab = Tab("?theme=pink")
    tab.device.storage.write("preferences", stored)
    assert tab.reload().app.theme.chosen == "auto"


def test_an_embed_is_silent_until_its_reader_turns_the_sound_on():
    tab = Tab("?embed=1")
    tab.click("guided")
    assert tab.device.muted
    assert not Tab(storage=tab.device.storage).device.muted
    tab.click("menu", "sound")
    assert not tab.device.muted
