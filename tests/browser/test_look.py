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
