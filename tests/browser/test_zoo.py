from playwright.sync_api import expect

from tests.support.playing import at_end, follow_gold, out_of_sight, ply
from tests.support.visits import PHONE

SIZES = ((320, 568), (390, 660), (844, 340), (640, 360), (1280, 720), (1920, 1080))
OVERFLOWING = """() => [...document.querySelectorAll(".total, .prompt, .button, .takings")]
  .filter((box) => box.scrollWidth > box.clientWidth + 2).map((box) => box.className)"""


def test_a_newcomer_plays_a_whole_game_by_the_gold_control(visit):
    page = visit("?pace=instant")
    page.click("#play-zoo")
    follow_gold(page)
    expect(page.locator(".score-sheet tfoot td")).to_have_count(2)
    page.click("#leave")
    expect(page.locator("#finished li")).to_have_count(1)


def test_a_solo_by_touch_survives_a_reload_in_the_middle_of_an_action(visit):
    page = visit("?game=zoo&humans=1&hints=1&seed=1&pace=instant", viewport=PHONE, has_touch=True)
    follow_gold(page, until=".way", how="tap")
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


def test_the_lesson_is_played_by_keyboard_alone_with_the_focus_never_lost(visit):
    page = visit("?game=zoo&lesson=1&pace=instant")
    page.keyboard.press("Escape")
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


def test_arrow_keys_walk_the_board_and_symbols_explain_themselves(visit):
    page = visit("?game=zoo&humans=1&seed=1&pace=instant")
    page.hover(".market [data-move]")
    expect(page.locator("#tooltip")).to_contain_text("Tile:")
    page.click(".market [data-move]")
    page.focus("#cell-0")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#cell-7")).to_be_focused()
    expect(page.locator("#tooltip")).to_contain_text("if the tile is sand")
    expect(page.locator("#prompt")).to_contain_text("On b2")


def test_a_tile_is_dragged_onto_its_cell(visit):
    page = visit("?game=zoo&humans=1&seed=1&pace=instant")
    page.click(".market [data-move]")
    page.drag_and_drop("#tile-hand", "#cell-0")
    page.click("#half-arrow")
    expect(page.locator("#laid-0")).to_be_visible()


def test_every_control_of_a_four_player_game_shows_without_scrolling(visit):
    page = visit("?game=zoo&bots=easy,easy,easy&hints=1&seed=1&pace=instant")
    for stop in (".market [data-move]", "#discard", ".way"):
        follow_gold(page, until=stop)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert out_of_sight(page, "[data-move], #prompt, #advice, .board, .contender") == []
            assert out_of_sight(page, "html") == []
            assert page.evaluate(OVERFLOWING) == []
            assert page.evaluate("() => document.documentElement.scrollWidth") == width
