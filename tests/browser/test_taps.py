"""People tap twice. The second tap must not take a step that cannot be undone."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.playing import ply
from tests.support.visits import PHONE


class Thumb:
    """Real touches that carry their own times, so that a busy machine changes no interval."""

    def __init__(self, page):
        self._page = page
        self._screen = page.context.new_cdp_session(page)
        self._time = time.time()

    def tap(self, selector, across=0.5):
        """A new tap, a good while after the last one."""
        box = self._page.locator(selector).bounding_box()
        self._spot = {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}
        self.again(2)

    def again(self, seconds):
        """On the same spot. Gives the id of the control that lay there."""
        self._time += seconds
        self._page.evaluate("""() => { window.tapped = new Promise((heard) => addEventListener(
            "click", ({ target }) => heard(target.closest("[id]").id), { once: true, capture: true }
        )); }""")
        for kind, points, at in (("Start", [self._spot], -0.05), ("End", [], 0)):
            touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self._time + at}
            self._screen.send("Input.dispatchTouchEvent", touch)
        return self._page.evaluate("() => tapped")


@pytest.fixture
def phone(visit):
    def open(address):
        page = visit(address, viewport=PHONE, has_touch=True, reduced_motion="reduce")
        page.wait_for_selector("[data-move]")
        return page, Thumb(page)

    return open


def test_the_end_of_a_hunts_turn_is_asked_about_held_and_taken_back(phone):
    page, thumb = phone("?game=hunt&humans=2&seed=3")
    before = ply(page)
    thumb.tap("#roll")
    thumb.tap("#end-turn")
    expect(page.locator("#prompt")).to_contain_text("End the turn anyway?")
    assert thumb.again(0.45) == "keep-playing"
    assert ply(page) == before

    thumb.tap("#end-turn")
    thumb.tap("#end-turn", across=0.9)
    assert thumb.again(0.7) == "roll"
    assert ply(page) == before
    thumb.tap("#undo")
    expect(page.locator(".die")).to_have_count(4)

    for control in ("#end-turn", "#end-turn", "#roll"):
        thumb.tap(control)
    assert ply(page) == before + 2  # the end, and the next roll


def test_a_second_tap_starts_no_sand_calls_no_foul_and_draws_no_card(phone):
    page, thumb = phone("?game=activity&humans=4&seed=1")

    def twice(control, seconds, across=0.5):
        before = ply(page)
        thumb.tap(control, across)
        after = ply(page)
        second = thumb.again(seconds)
        assert before < after == ply(page), control
        return second

    twice("#pile-3", 0.45)
    assert twice("#take-pink", 0.7) == "go"
    page.press("#peek", "Enter")
    assert twice("#go", 0.45, across=0.1) not in ("foul", "go")
    assert twice("#guessed-by-team-0", 0.7).startswith("pile-")

    thumb.tap("#correct")
    assert thumb.again(0.45).startswith("correction")
    assert page.is_visible("#correction")
    thumb.tap("#correction-close")
    thumb.tap("#menu")
    assert thumb.again(0.7) == "menu-dialog-backdrop"
    thumb.tap("#menu-log")
    numbers = page.locator("#log-dialog li").evaluate_all(
        "(lines) => lines.map((line) => getComputedStyle(line, '::before').content)"
    )
    assert numbers == [f'"{number}"' for number in range(len(numbers), 0, -1)] != []
