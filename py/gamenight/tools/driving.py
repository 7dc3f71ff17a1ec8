"""Driving an open page from outside, for the browser tests and the benchmark."""

from typing import Any

from playwright.sync_api import Page, Worker

GAME_MS = 600_000
_RUN = """async ([interpreter, code]) => {
  const python = await (await import(interpreter)).python;
  return python.runPythonAsync(code);
}"""
_INTERPRETER = "() => gamenight.base + JSON.parse(document.getElementById('plan').text).interpreter"
_CLICK_HINT = """(until) => {
  if (document.querySelector(until)) return true;
  document.querySelector("[data-hint]")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}"""


def in_python(page: Page, code: str, worker: Worker | None = None) -> Any:
    """Run code in the Python of the page or of its worker, and give its last expression."""
    return (worker or page).evaluate(_RUN, [page.evaluate(_INTERPRETER), code])


def follow_hints(page: Page, until: str = "[data-result]") -> None:
    """Click the hinted control, once a frame, until the selector matches."""
    page.wait_for_function(_CLICK_HINT, arg=until, timeout=GAME_MS)
