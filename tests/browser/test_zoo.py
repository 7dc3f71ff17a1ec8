from playwright.sync_api import expect

from gamenight.tools.driving import follow_hints
from tests.browser.test_progress import holding
from tests.features.profile.players import save_of
from tests.support.device import FakeStorage
from tests.support.matches import played
from tests.support.playing import at_end, follow_gold, out_of_sight, ply
from tests.support.short_games import short_game, store_short_game
from tests.support.visits import PHONE

SIZES = ((320, 568), (390, 660), (844, 340), (640, 360), (1280, 720), (1920, 1080))
OVERFLOWING = """() => [...document.querySelectorAll(
  ".total, .prompt, .button, .takings, .nights, .dialog-body")]
  .filter((box) => box.scrollWidth > box.clientWidth + 2).map((box) => box.className)"""

NOTE_MOTIONS = """() => {
  const { animate } = Element.prototype;
  window.moved = [];
  Element.prototype.animate = function (...given) {
    moved.push(this.id || this.textContent);
    return animate.apply(this, given);
  };
}"""
TAPS = """(selectors) => selectors.forEach((selector, number) => {
  const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 0, clientY: 0 });
  Object.defineProperty(tap, "timeStamp", { value: 700 * number - 1e4 });
  document.querySelector(selector).dispatchEvent(tap);
})"""


def test_a_newcomer_plays_a_whole_game_by_the_gold_control(revisit):
    page = revisit()
    page.click("#play-zoo")
    follow_gold(page, until=".way")
    follow_hints(page)
    expect(page.locator("#ending .score-sheet tfoot td")).to_have_count(2)
    page.click("#leave")
    expect(page.locator("#finished li")).to_have_count(1)


def test_a_solo_by_touch_survives_a_reload_in_the_middle_of_an_action(visit, server):
    late = save_of(played(bots=(), moves=53), guided=(0,), hinted=True, seed="1")
    device = holding(visit, server, late, viewport=PHONE, has_touch=True)
    page = visit("?game=zoo&match=a&pace=instant", context=device)
    follow_gold(page, until=".way", how="tap")
    assert not at_end(page)
    before = (
        ply(page),
        page.locator(".total").all_inner_texts(),
        page.locator(".laid").count(),
    )
    page.reload()
    visit.ready(page)
    assert (
        ply(page),
        page.locator(".total").all_inner_texts(),
        page.locator(".laid").count(),
    ) == before
    follow_gold(page, how="tap")
    expect(page.locator("#ending .leos-verdict")).to_contain_text("Leo")


def test_a_game_is_played_by_keyboard_alone_with_the_focus_never_lost(revisit):
    page = revisit(short_game("zoo"), items=store_short_game(FakeStorage(), "zoo").items)
    while not at_end(page):
        for _ in range(80):
            if page.locator("[data-hint]:focus-visible").count():
                break
            page.keyboard.press("Tab")
        expect(page.locator("[data-hint]")).to_be_focused(timeout=1)
        page.keyboard.press("Enter")
        expect(page.locator("#app :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("#show-result")).to_be_focused()


def test_arrow_keys_walk_the_board_and_symbols_explain_themselves(revisit):
    page = revisit("?game=zoo&humans=1&seed=1&pace=instant")
    page.hover(".market [data-move]")
    expect(page.locator("#tooltip")).to_contain_text(" tile with ")
    page.click(".market [data-move]")
    page.focus("#cell-0")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#cell-7")).to_be_focused()
    expect(page.locator("#tooltip")).to_contain_text("A sand tile on b2 gives you an arrow")
    expect(page.locator("#prompt")).to_contain_text("On b2")
    page.keyboard.press("Escape")
    spot = {"clientX": 640, "clientY": 360, "pointerType": "mouse"}
    page.dispatch_event("#prompt", "pointerup", spot)
    page.dispatch_event("#cell-7", "pointerover", spot)  # the page changes under a resting mouse
    expect(page.locator("#tooltip")).to_be_hidden()
    page.dispatch_event("#cell-7", "pointerover", spot | {"clientX": 600})
    expect(page.locator("#tooltip")).to_be_visible()


def test_a_turn_with_repeated_taps_a_dragged_tile_its_flight_and_its_replay(visit):
    page = visit("?game=zoo&humans=1&seed=1")
    page.evaluate(NOTE_MOTIONS)
    page.evaluate(TAPS, ["#market-1", "#discard"])
    expect(page.locator("#tile-hand")).to_be_visible()
    page.click("#store")
    page.wait_for_function("() => moved.includes('tile-store1')")
    page.evaluate(TAPS, ["#tile-store1", "#tile-store1"])
    expect(page.locator("#tile-store1")).to_have_attribute("aria-pressed", "true")

    page.drag_and_drop("#tile-store1", "#cell-0")
    page.click("#half-star2")
    page.wait_for_function("() => ['tile-hand', 'laid-0', '+2'].every((id) => moved.includes(id))")

    page.click("#player-0")
    page.click("#replay")
    page.wait_for_function("() => moved.includes('seen-laid-0')")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOWING) == []


def test_every_control_of_a_four_player_game_shows_without_scrolling(revisit):
    page = revisit("?game=zoo&bots=easy,easy,easy&hints=1&seed=1&pace=instant")
    for stop in (".market [data-move]", "#discard", ".way"):
        follow_gold(page, until=stop)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert out_of_sight(page, "[data-move], #prompt, #advice, .board, .contender") == []
            assert out_of_sight(page, "html") == []
            assert page.evaluate(OVERFLOWING) == []
            assert page.evaluate("() => document.documentElement.scrollWidth") == width


def test_a_phone_shows_a_tried_cells_words_and_the_hint_whole(revisit):
    page = revisit("?game=zoo&bots=easy&seed=1&hints=1", viewport=PHONE)
    follow_hints(page, until=".cell[data-hint]")
    page.dispatch_event("#cell-8", "click")
    expect(page.locator("#prompt")).to_contain_text("Pick a half")
    advice = page.locator("#advice")
    expect(advice).to_contain_text("Put the tile on")
    assert advice.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 3
