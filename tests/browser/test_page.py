"""The wiring between the app and the browser: history, storage, files and faults."""

from playwright.sync_api import expect

from gamenight.tools.driving import in_python
from tests.support.playing import follow_gold, ply

SOLO = "?game=zoo&humans=1&seed=1&pace=instant"


def test_a_double_click_makes_one_move_and_history_none(revisit):
    page = revisit()
    page.click("#play-zoo")
    follow_gold(page, until="#store")
    page.click("#store")
    page.click("#undo")
    before = ply(page)
    page.dblclick("#store")
    assert ply(page) == before + 1
    page.go_back()
    expect(page.locator("#continue")).to_be_visible()
    page.go_forward()
    expect(page.locator("#end")).to_be_visible()
    assert ply(page) == before + 1


def test_a_second_tab_follows_and_takes_over(visit):
    first = visit(SOLO)
    second = visit(first.url, context=first.context)
    first.click(".market [data-move]")
    expect(second.locator("#following")).to_be_visible()
    second.click("#store")
    expect(first.locator("[data-ply]")).to_have_attribute("data-ply", str(ply(second)))
    expect(first.locator("#following")).to_be_visible()


def test_with_storage_blocked_the_game_goes_on_and_its_record_opens_again(visit):
    page = visit(SOLO, storage=False)
    page.click(".market [data-move]")
    before = ply(page)
    with page.expect_download() as download:
        page.click("#rescue")
    page.click("#home")
    page.set_input_files("#open-record", download.value.path())
    expect(page.locator("[data-ply]")).to_have_attribute("data-ply", str(before))


def test_full_storage_and_a_damaged_save_are_named_and_stop_nothing(revisit):
    page = revisit(SOLO)
    page.evaluate(
        """() => {
            localStorage["gamenight:match:broken"] = "{";
            for (let size = 2 ** 22; size >= 1; size /= 2) {
                try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); }
                catch {}
            }
        }"""
    )
    page.click(".market [data-move]")
    expect(page.locator("#unsaved")).to_contain_text("not being saved")
    page.click("#home")
    expect(page.locator("#damaged")).to_contain_text("broken")


def test_an_unexpected_exception_gives_a_report_and_the_game_back(visit):
    visit.allow("Traceback")
    page = visit(SOLO)
    page.click(".market [data-move]")
    before = ply(page)
    page.evaluate("() => { URL.createObjectURL = () => { throw new Error('out of luck'); }; }")
    page.click("#menu")
    page.click("#download")
    expect(page.locator("#report")).to_contain_text("out of luck")
    page.click("#reopen")
    assert ply(page) == before


def test_the_death_of_python_is_named_and_the_game_comes_back(visit):
    visit.allow(".")
    page = visit(SOLO)
    page.click(".market [data-move]")
    before = ply(page)
    in_python(page, "import asyncio, os; asyncio.get_event_loop().call_later(0.01, os.abort); 0")
    expect(page.get_by_text("stopped working")).to_be_visible()
    page.click("#loader-retry")
    visit.ready(page)
    assert ply(page) == before


def test_python_survives_freeing_the_longest_match(revisit):
    code = """
from gamenight.engine.match import MAX_EVENTS, Match
from gamenight.engine.seats import Seat
from gamenight.games.registry import game_named
match = Match.start(game_named("zoo"), [Seat(), Seat()]).settle(1)
seat = match.actors[0]
while match.ply < MAX_EVENTS:
    match = match.play(seat, "take 1").play(seat, "undo")
match = match.ply
match
"""
    assert in_python(revisit(SOLO), code) == 50_000


def test_a_dialog_holds_the_focus_and_gives_it_back(revisit):
    page = revisit()
    page.press("#menu", "Enter")
    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        page.keyboard.press(key)
        expect(page.locator("#menu-dialog :focus")).to_have_count(1)
    composing = {"key": "Escape", "isComposing": True}  # it belongs to the input method
    page.dispatch_event("#menu-dialog :focus", "keydown", composing)
    assert page.locator("#menu-dialog").count() == 1
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_focused()


# A tap's time is part of its event, so the gap is exact however busy the machine is.
TAP = """([selector, time]) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    window.spot ??= { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const click = new MouseEvent("click", { bubbles: true, detail: 1, ...spot });
    Object.defineProperty(click, "timeStamp", { value: time });
    document.querySelector(selector).dispatchEvent(click);
}"""


def test_a_repeated_tap_spares_a_final_step_and_the_focus_outlives_a_dialog(visit):
    page = visit("?game=zoo&humans=3&seed=1")
    page.click("#menu")
    page.evaluate(TAP, ["#resign", 1e7])
    page.evaluate(TAP, ["#confirm-yes", 1e7 + 700])
    expect(page.locator("#confirm")).to_be_visible()
    page.evaluate(TAP, ["#confirm-yes", 1e7 + 900])
    expect(page.locator("#toast")).to_contain_text("resigns")

    page.click("#home")
    page.click("[id^=delete-]")
    page.click("#confirm-yes", position={"x": 5, "y": 5}, delay=900)
    expect(page.locator("#main")).to_be_focused()
