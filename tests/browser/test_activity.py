"""Activity on one device, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.playing import at_end, barriers, follow_gold, out_of_sight
from tests.support.visits import LAPTOP, PHONE

DECK = Path(__file__).parents[2] / "assets/decks/en.tsv"
SIZES = (PHONE, LAPTOP, {"width": 320, "height": 568}, {"width": 844, "height": 340})
STORED = "Object.values(localStorage).join()"
PEN_UNDER_WAY = """() => [...document.querySelectorAll(".wet")].some(({children: [line, pen]}) => {
    const left = parseFloat(getComputedStyle(line).strokeDashoffset);
    const gone = parseFloat(getComputedStyle(pen).offsetDistance) / 100;
    return left > 0 && gone > 0 && Math.abs(left + gone - 1) < 0.01})"""
TASKS_FIT = """() => [...document.querySelectorAll(".tasks bdi")].every((task) =>
    task.offsetHeight <= task.parentNode.offsetHeight && task.getBoundingClientRect().top >= 0)"""


def setting_up(visit, *clicks, pace="instant", **device):
    """A short track, on a clock that the test can wind."""
    page = visit(f"?game=activity&pace={pace}&seed=1&hints=1", clock=True, **device)
    press(page, "customise", "cells-19", *clicks)
    return page


def press(page, *ids):
    for name in ids:
        page.click(f"#{name}")


def check_access(page):
    for size in SIZES:
        page.set_viewport_size(size)
        assert out_of_sight(page) == [], size
    page.set_viewport_size(PHONE)
    assert barriers(page) == []


def boxes(page, *selectors):
    return [page.locator(selector).bounding_box() for selector in selectors]


def at_each_size(page, selector):
    found = []
    for size in (*SIZES, PHONE):
        page.set_viewport_size(size)
        found += boxes(page, selector)
    return found


def overlap(one, other):
    sides = (("x", "width"), ("y", "height"))
    return all(one[at] < other[at] + other[n] and other[at] < one[at] + one[n] for at, n in sides)


def seconds_left(page):
    return int(page.inner_text("#sand"))


def test_a_team_game_with_the_task_held_and_the_sand_on_a_controlled_clock(visit):
    page = setting_up(visit, viewport=PHONE)
    assert barriers(page) == []
    press(page, "start")
    check_access(page)
    press(page, "pile-3", "peek")
    check_access(page)
    press(page, "take-pink")

    page.hover("#peek")
    page.mouse.down()
    task = page.inner_text("#task")
    check_access(page)
    page.mouse.up()
    expect(page.locator("#task")).to_have_count(0)
    page.clock.fast_forward(10_000)
    go = at_each_size(page, "#go")
    press(page, "go")
    assert f">{task}<" not in page.content()
    assert not any(map(overlap, go, at_each_size(page, "#foul")))
    check_access(page)

    page.clock.fast_forward(20_000)
    steady = boxes(page, "#sand", "#pause")
    press(page, "pause")
    expect(page.locator("#peek")).to_be_visible()
    assert boxes(page, "#sand", "#pause") == steady
    paused_at = seconds_left(page)
    page.clock.fast_forward(300_000)
    page.reload()
    visit.ready(page)
    assert 0 < seconds_left(page) == paused_at <= 40
    press(page, "pause")
    page.clock.fast_forward(40_000)
    expect(page.locator("#prompt")).to_contain_text("The time is up")
    press(page, "missed")
    expect(page.locator("#answer")).to_have_text(task)

    follow_gold(page)
    expect(page.locator("[data-result]")).to_contain_text("wins")
    expect(page.locator(".played")).to_contain_text(task)
    assert barriers(page) == []


def test_three_players_finish_by_keyboard_alone(revisit):
    page = setting_up(revisit, "fewer")
    page.press("#start", "Enter")
    while not at_end(page):
        for _ in range(40):
            if page.evaluate("() => document.activeElement.matches('[data-hint]')"):
                break
            page.keyboard.press("Tab")
        else:
            pytest.fail("Tab does not reach the gold control")
        page.keyboard.press("Enter")
    expect(page.locator("[data-result]")).to_contain_text("Player")


def test_a_solo_is_won_by_typing_as_the_clues_come(revisit):
    rows = [line.split("\t") for line in DECK.read_text(encoding="utf-8").splitlines()]
    answers = {row[3]: row[0] for row in rows if len(row) > 3}
    page = setting_up(revisit, "fewer", "fewer", "fewer", "level-0-easy", "sketches-False")
    press(page, "start", "pile-5")
    clues = page.locator(".clues li:not(.unsaid)")
    expect(clues).to_have_count(1)
    page.clock.fast_forward(20_000)
    expect(clues).to_have_count(2)
    check_access(page)
    for turn in range(4):
        if turn:
            page.click("#pile-5[data-move]")
        page.fill("#say", answers[clues.first.inner_text()].upper())
        page.keyboard.press("Enter")
        if not turn:
            expect(page.locator("#story p")).to_have_count(2)
            assert page.eval_on_selector("#story", "(e) => e.scrollHeight <= e.clientHeight")
            assert out_of_sight(page, "#story, #answer") == []
    expect(page.locator("[data-result]")).to_have_text("You win!")


def test_the_team_mate_draws_with_a_moving_pen_and_takes_a_typed_answer(revisit):
    rows = [line.split("\t") for line in DECK.read_text(encoding="utf-8").splitlines()]
    answers = {row[3]: row[0] for row in rows if len(row) > 3}
    page = setting_up(
        revisit, "fewer", "fewer", "fewer", "start", "pile-4", pace="normal", viewport=PHONE
    )
    page.fill("#say", answers[page.inner_text("#clue-1")])
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_be_visible()
    page.click("#pile-3[data-move]")
    page.wait_for_function(PEN_UNDER_WAY)
    page.clock.fast_forward(30_000)
    assert out_of_sight(page) == []
    sheet, drawing = boxes(page, "#sketch", "#sketch .ink")
    assert sheet["width"] >= 250
    assert drawing["width"] > sheet["width"] / 3
    page.fill("#say", re.findall(r"card blue \W+([\w -]+)", page.evaluate(STORED))[-1])
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("Guessed!")
    expect(page.locator("#last-drawing")).to_be_visible()


def toucher(page):
    """Sends a touch event with these fingers, each by its number."""
    session = page.context.new_cdp_session(page)

    def touch(kind, fingers):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    return touch


def test_by_touch_the_task_is_held_and_a_drawing_is_made_beside_a_resting_thumb(visit):
    steps = ("start", "pile-3", "take-sky")
    page = setting_up(visit, *steps, viewport=PHONE, has_touch=True, is_mobile=True)
    page.dispatch_event("#peek", "pointerdown")
    expect(page.locator("#task")).to_be_visible()
    page.dispatch_event("#peek", "pointerup")
    page.clock.fast_forward(2000)
    page.dispatch_event("#peek", "click", {"detail": 1})  # a slow phone's click, after the hold
    assert page.locator("#task").count() == 0

    press(page, "go")
    pad, touch = page.locator("#pad").bounding_box(), toucher(page)
    x, y = pad["x"] + pad["width"] / 2, pad["y"] + pad["height"] - 10
    strokes = page.locator("#strokes path")
    for count, thumb in enumerate([(2, 300), (pad["x"] + 20, y - 20)], 1):
        touch("Start", {1: thumb})
        for step in range(12):
            touch("Move" if step else "Start", {1: thumb, 2: (x + step, y - 18 * step)})
        expect(page.locator("#wet[d]")).to_be_attached()
        touch("End", {})
        expect(strokes).to_have_count(count)
        assert strokes.last.bounding_box()["height"] > 150
    assert page.locator("#pad").bounding_box() == pad

    touch("Start", {1: (x, y - 100)})
    touch("Move", {1: (x + 20, y - 100)})
    page.set_viewport_size({"width": PHONE["height"], "height": PHONE["width"]})
    touch("Move", {1: (x + 21, y - 250)})
    touch("End", {})
    expect(strokes).to_have_count(3)
    assert strokes.last.bounding_box()["height"] < 20

    check_access(page)
    page.reload()
    visit.ready(page)
    expect(strokes).to_have_count(3)
    press(page, "guessed-by-team-0")
    expect(page.locator(".recap .sketch path")).to_have_count(3)

    follow_gold(page)
    press(page, "drawing-0")
    assert page.locator("#enlarged").bounding_box()["width"] > 0.8 * PHONE["width"]
    assert barriers(page) == []
    with page.expect_download() as download:
        press(page, "save-drawing")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_an_imported_deck_is_previewed_played_and_exported(revisit):
    words = ["=кот", *(f"{'широкое ' * 7}{letter}" for letter in "абвгдежз")]
    page = setting_up(revisit, "add-words")
    page.fill("#pasted", "cat\ndog")
    expect(page.locator("#words-problem")).to_contain_text("too short")
    expect(page.locator("#pasted")).to_have_value("cat\ndog")
    for encoding in ("utf-16", "cp1251"):
        content = "\r\n".join([f"Задание;{encoding}", *words]).encode(encoding)
        file = {"name": f"{encoding}.csv", "mimeType": "text/csv", "buffer": content}
        page.set_input_files("#words-file", file)
        expect(page.locator("#words-name")).to_have_value(encoding)
        expect(page.locator("#preview li")).to_have_text(words)
    assert barriers(page) == []
    press(page, "keep-words")
    with page.expect_download() as download:
        page.click("[id^=export-]")
    assert '"\'=кот"' in download.value.path().read_text(encoding="utf-8-sig")

    press(page, "start", "pile-4")
    page.press("#peek", "Enter")
    expect(page.locator(".tasks bdi")).to_have_count(6)
    assert set(page.locator(".tasks bdi").all_inner_texts()) <= set(words)
    for size in SIZES:
        page.set_viewport_size(size)
        assert page.evaluate(TASKS_FIT), size


WIRETAP = """
window.heard = [];
const open = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = open.apply(this, given);
    channel.addEventListener("message", ({ data }) => heard.push(data));
    return channel;
};
"""


def test_with_a_device_each_a_guesser_gets_the_live_drawing_but_never_the_task(visit):
    presenter = visit("?game=activity&humans=1&guests=1&pace=instant&seed=1")
    phone = visit.device(viewport=PHONE)
    phone.add_init_script(WIRETAP)
    guesser = visit(presenter.get_attribute("a[data-invite]", "href"), context=phone)
    press(presenter, "pile-3", "take-sky")
    presenter.press("#peek", "Enter")
    task = presenter.inner_text("#task")
    press(presenter, "ready", "go", "pause")

    presenter.hover("#pad")
    presenter.mouse.down()
    presenter.mouse.move(400, 200, steps=3)
    expect(guesser.locator("#pad g path")).to_have_count(1)
    presenter.mouse.up()
    heard = guesser.evaluate("() => heard.join('')")
    guesser.reload()
    expect(guesser.locator("#pad g path")).to_have_count(1)
    heard += guesser.evaluate("() => heard.join('')")
    assert "performing" in heard
    assert task not in heard
    check_access(guesser)

    press(presenter, "pause")
    expect(guesser.locator("#prompt")).to_contain_text("type your guess")
    guesser.fill("#say", task)
    guesser.press("#say", "Enter")
    expect(presenter.locator("#answer")).to_have_text(task)


def test_a_family_turn_by_touch_shows_a_picture_only_while_it_is_held(visit):
    page = visit("?game=activity&family=1&humans=4&pace=instant&seed=1&lang=ru", has_touch=True)
    pictures = page.locator(".task-picture")
    for tap, shown in (("pile-3", 6), ("take-sky", 1)):
        page.tap(f"#{tap}")
        expect(pictures).to_have_count(0)
        page.press("#peek", "Enter")
        expect(pictures).to_have_count(shown)
        pictures.evaluate_all("(images) => Promise.all(images.map((image) => image.decode()))")
        for size in SIZES:
            page.set_viewport_size(size)
            assert out_of_sight(page, "[data-move], #prompt, .task-picture") == [], size
    page.set_viewport_size(PHONE)
    assert barriers(page) == []
    go = at_each_size(page, "#go")
    page.tap("#go")
    assert not any(map(overlap, go, at_each_size(page, "#foul")))
    page.tap("#guessed-by-team-0")
    expect(page.locator(".snapshot .task-picture")).to_be_visible()
