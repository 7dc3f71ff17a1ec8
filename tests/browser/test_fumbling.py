"""Random clicks and keys, through the page's real listener."""

import os

import pytest

CLICKS = int(os.environ.get("GAMENIGHT_CLICKS", "100"))
FUMBLE = """async (times) => {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const pick = (items) => items[below(items.length)];
  const keys = ["Enter", " ", "Escape", "Tab", "r", "1"];
  keys.push("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown");
  const stuck = "#report, html:not(:has(#app [data-on~=click]))";
  const positions = new Set();
  for (let done = 0; done < times && !document.querySelector(stuck); done++) {
    const top = [...document.querySelectorAll("#app, [aria-modal]")].pop();
    const controls = [...top.querySelectorAll("[data-on~=click]:not(:disabled)")];
    const moves = controls.filter((control) => control.matches("[data-move]"));
    const inGame = document.querySelector("[data-ply]");
    positions.add(`${inGame?.id} ${inGame?.dataset.ply}`);
    if (!inGame && below(10) === 0) {
      history.pushState(null, "", window.first);
      dispatchEvent(new PopStateEvent("popstate"));
    } else if (below(4) === 0 || !controls.length) {
      const options = { key: pick(keys), bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
    } else {
      const control = pick(moves.length && below(10) < 7 ? moves : controls);
      control.focus();
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    await new Promise((next) => setTimeout(next));
  }
  return document.querySelector(stuck) ? 0 : positions.size;
}"""


@pytest.mark.parametrize("game", ["zoo&humans=2&bots=easy", "hunt&bots=easy", "activity&humans=4"])
def test_random_clicks_and_keys_meet_no_error_and_no_dead_end(visit, game):
    address = f"?game={game}&seed=1&hints=1&pace=instant"
    page = visit(address)
    page.evaluate("(address) => { window.first = address; }", address)
    assert page.evaluate(FUMBLE, CLICKS) > CLICKS / 50, page.inner_text("#app")
