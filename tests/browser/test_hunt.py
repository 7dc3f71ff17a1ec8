import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamenight.engine.record import read_record, write_record
from gamenight.games.hunt.rules.editions import TRIANGLE
from gamenight.games.registry import game_named
from tests.games.hunt.screens.tables import laying, rolled
from tests.support.playing import at_end, barriers, out_of_sight, ply
from tests.support.visits import LAPTOP, PHONE

GOLDEN = Path(__file__).parents[1] / "samples/hunt-record.json"
SMALL_PHONE = {"width": 320, "height": 568}
FIVE, SIX = TRIANGLE[-2:]

ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("table").getScreenCTM());
  return {x: point.x, y: point.y};
}"""
DISC_WIDTH = '() => document.querySelector("#disc-1 .ring").getBoundingClientRect().width'
UNCOVERED = """control => {
  const box = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


def open_record(revisit, record, **options):
    page = revisit(**options)
    file = {"name": "hunt.json", "mimeType": "application/json", "buffer": record.encode()}
    page.set_input_files("#open-record", file)
    page.wait_for_selector("#table")
    return page


def golden_controls(page):
    """Each gold control in turn, until the result shows."""
    for _ in range(600):
        if at_end(page):
            return
        yield page.locator("[data-hint]")
    pytest.fail("The game does not end.")


def centre_of(page, disc):
    style = page.get_attribute(f"#disc-{disc}", "style")
    return tuple(map(int, re.findall(r"-?\d+", style)))


class Finger:
    """Real touches, at points of the table."""

    def __init__(self, page):
        self.page = page
        self.screen = page.context.new_cdp_session(page)

    def pull(self, start, end):
        self._send("touchStart", start)
        self._send("touchMove", [(a + b) / 2 for a, b in zip(start, end, strict=True)])
        self._send("touchMove", end)

    def lift(self):
        self._send("touchEnd")

    def tap(self, point):
        self.page.touchscreen.tap(**self.page.evaluate(ON_SCREEN, point))

    def _send(self, kind, *points):
        touches = [self.page.evaluate(ON_SCREEN, point) for point in points]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def test_the_gold_control_plays_a_whole_game_with_large_discs_on_a_small_phone(revisit):
    page = revisit("?game=hunt&bots=easy&hints=1&pace=instant&seed=1", viewport=SMALL_PHONE)
    for gold in golden_controls(page):
        assert gold.evaluate(UNCOVERED)
        assert page.evaluate(DISC_WIDTH) >= 44 * 560 / 500  # the ring is wider than the disc
        gold.click()
    expect(page.locator(".hunt-summary")).to_contain_text("Reaches the treasure")


def test_a_whole_game_with_its_set_up_by_keyboard_alone(revisit):
    page = revisit("?game=hunt&hints=1&pace=instant&seed=2")

    def enter_on(control):
        for _ in range(40):
            if control.evaluate("control => control.matches(':focus-visible')"):
                return page.keyboard.press("Enter")
            behind = "control => control.compareDocumentPosition(document.activeElement) & 4"
            page.keyboard.press("Shift+Tab" if control.evaluate(behind) else "Tab")
        return pytest.fail(f"The keyboard cannot reach {control.get_attribute('id')}.")

    enter_on(page.locator("#length-short"))
    enter_on(page.locator("#quick"))
    for gold in golden_controls(page):
        enter_on(gold)
    expect(page.locator(".hunt-summary")).to_contain_text("Reaches the treasure")


def test_the_arrow_keys_choose_a_spot(revisit):
    page = open_record(revisit, write_record(rolled("4 5 6 2", "step 4", "step 6")))
    page.press("#die-1", "Enter")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert centre_of(page, 5) == (SIX[0] + 250, SIX[1] - 433)  # 30° from straight ahead


def test_the_table_lies_sideways_on_a_laptop_and_keys_and_the_mouse_follow_the_screen(revisit):
    page = open_record(revisit, write_record(laying()))
    treasure = page.locator("#draft .treasure")
    start = treasure.bounding_box()
    assert start["x"] > page.locator("#disc-6").bounding_box()["x"] + 200
    page.press("#draft", "ArrowUp")
    moved = treasure.bounding_box()
    assert moved["x"] == pytest.approx(start["x"], abs=1)
    assert moved["y"] < start["y"] - 3
    page.mouse.click(**page.evaluate(ON_SCREEN, (3000, 3334)))
    expect(page.locator(".reading")).to_contain_text("40 cm")


def test_a_manual_set_up_and_a_drag_by_touch(revisit):
    record = write_record(laying(obstacles=1))
    page = open_record(revisit, record, viewport=PHONE, has_touch=True)
    finger = Finger(page)

    page.evaluate("() => addEventListener('touchmove', (event) => { window.drag = event; })")
    finger.pull((3000, 2334), (3000, 3334))
    expect(page.locator("#draft")).to_contain_text("40 cm")
    page.wait_for_function("() => window.drag?.defaultPrevented")  # a fling would eat the next tap
    finger.lift()
    expect(page.locator(".reading")).to_contain_text("8–16 minutes")
    page.tap("#place")

    page.tap("#obstacle-ruler")
    page.tap("#turn-right")
    assert barriers(page) == []
    finger.pull((1000, 4000), (2000, 5500))
    finger.lift()
    page.tap("#place")
    expect(page.get_by_role("img", name="A ruler lies in the way")).to_be_attached()

    page.tap("#hero-pink")
    page.tap("#disc-1")
    page.tap("#disc-3")
    expect(page.locator("#table .hero")).to_have_count(2)
    expect(page.locator("#table .hero.pink")).to_be_visible()
    expect(page.locator(".die")).to_have_count(4)


def test_a_disc_is_dragged_and_tapped_into_place_by_touch(revisit):
    page = open_record(revisit, write_record(rolled("4 5 6 2")), viewport=PHONE, has_touch=True)
    finger = Finger(page)

    finger.pull(FIVE, (SIX[0], SIX[1] - 650))
    expect(page.locator("#spot")).to_have_attribute("aria-label", re.compile("will touch 6\\.$"))
    expect(page.locator(".contacts use")).to_have_count(1)
    finger.lift()
    expect(page.locator(".die.spent")).to_have_count(1)
    assert centre_of(page, 5) == (SIX[0], SIX[1] - 500)

    page.tap("#disc-6")
    assert barriers(page) == []
    finger.tap((SIX[0], SIX[1] - 1200))
    expect(page.locator(".die.spent")).to_have_count(2)
    assert centre_of(page, 6) == (SIX[0], SIX[1] - 1000)


def test_the_view_points_to_the_treasure_and_the_whole_table_is_one_tap_away(revisit):
    page = open_record(revisit, write_record(rolled("4 5 6 2")), viewport=PHONE)
    treasure = page.get_by_role("img", name="The treasure")
    expect(treasure).not_to_be_in_viewport()
    expect(page.locator(".treasure-pin .dial")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 1020})  # all of it fits, with smaller discs
    expect(treasure).to_be_in_viewport(ratio=0.99)
    assert 44 <= page.evaluate(DISC_WIDTH) * 500 / 560 < 62
    page.set_viewport_size(PHONE)
    page.click("#zoom")
    expect(page.locator("#table .inlay")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".treasure-pin .dial")).to_be_hidden()
    for viewport in (PHONE, LAPTOP, SMALL_PHONE, {"width": 844, "height": 340}):
        page.set_viewport_size(viewport)
        assert out_of_sight(page, "[data-move], .hunt button, #prompt, #advice") == []


def test_pyodide_replays_the_golden_record_as_cpython_does(revisit):
    record = GOLDEN.read_text("utf-8")
    match = read_record(record, game_named)
    page = open_record(revisit, record)
    assert ply(page) == match.ply
    assert tuple(centre_of(page, disc) for disc in range(1, 7)) == match.state.table.discs
    for hero in match.state.heroes:
        style = page.locator(f"#table .hero.{hero.colour}").get_attribute("style")
        assert style == page.get_attribute(f"#disc-{hero.disc}", "style")
    winner = match.state.heroes[match.result.winners[0]]
    expect(page.locator(f"#table .winner.{winner.colour}")).to_be_attached()


def test_the_tables_of_the_rules_fit_a_small_phone_in_russian(visit):
    page = visit("rules/ru/hunt.html", ready=False, viewport=SMALL_PHONE)
    page.wait_for_load_state()
    page.evaluate("() => document.fonts.ready")
    hidden = "tables => tables.map((table) => table.scrollWidth - table.clientWidth)"
    assert set(page.locator(".scroller").evaluate_all(hidden)) == {0}


def test_a_refusal_goes_once_the_player_picks_something_else(revisit):
    page = revisit("?game=hunt&humans=2&seed=3&pace=instant")
    page.press("#end-turn", "1")
    assert "No unused die shows 1" in page.inner_text("#toasts")
    page.keyboard.press("3")
    assert "disc 3" in page.inner_text("#prompt")
    assert page.inner_text("#toasts") == ""
