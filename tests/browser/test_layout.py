"""What holds on every stage, in each size, language and theme."""

import base64
from itertools import cycle

import pytest

from gamenight.games.registry import GAMES
from tests.support.playing import barriers, follow_gold, out_of_sight, speak
from tests.support.visits import LAPTOP, PHONE, painted

SMALL_PHONE, SIDEWAYS = {"width": 320, "height": 568}, {"width": 844, "height": 340}
THEMES = ("dark", "light")
LINKS = {"zoo": "bots=easy", "hunt": "bots=easy,easy", "activity": "humans=2&bots=hard,hard,hard"}
STOPS = {
    "zoo": (".market [data-move]", "#discard", ".way"),
    "hunt": (".die[data-move]", "#spot", "#end-turn[data-hint]"),
    "activity": (".takes", "#go", "#pad", ".recap"),
}
"""The first-time mode is followed up to each of these in turn."""
BOARDS = {"zoo": ".board", "hunt": ".board", "activity": ".centre"}
SCORES = {"zoo": ".total", "hunt": ".racers .far", "activity": ".standings .chip b"}

FAULTS = """([scores, roomy]) => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !element.closest(".unseen, svg"));
  const box = (element) => element.getBoundingClientRect();
  const covered = (element) => {
    const { x, y, width, height } = box(element);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return !element.contains(top) && !top?.contains(element);
  };
  const spills = (element) => [...element.childNodes].some((node) => {
    if (!node.textContent.trim() || node.matches?.(".unseen, .prospect")) return false;
    const range = new Range();
    range.selectNode(node);
    return box(range).width > box(element).width + 1;
  });
  const breaksAWord = (element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
      for (const { index, 0: word } of texts.currentNode.data.matchAll(/\\p{L}+[!,]?/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) return true;
      }
    }
  };
  const scrolls = (element) => element.scrollHeight > element.clientHeight + 3;
  const found = {
    covered: shown(`[data-move], #prompt, #why, ${scores}`).filter(covered),
    small: shown("button:enabled, input").filter(
      (element) => roomy && Math.min(element.offsetWidth, element.offsetHeight) < 44),
    spilling: shown(".button").filter(spills),
    broken: shown("h2, .lettered, .button, #prompt, #answer").filter(breaksAWord),
    scrolling: shown(roomy ? "html, #advice, #story" : "html").filter(scrolls),
  };
  return Object.entries(found).flatMap(
    ([fault, all]) => all.map(({ id, className }) => `${fault}: ${id || className}`));
}"""
LIGHTNESS = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(40, 40).getContext("2d");
  canvas.drawImage(image, 0, 0, 40, 40);
  const colours = canvas.getImageData(0, 0, 40, 40).data.filter((_, index) => index % 4 < 3);
  return colours.reduce((sum, value) => sum + value, 0) / colours.length / 255;
}"""


def layout_faults(page, game):
    for size in (LAPTOP, SMALL_PHONE, SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        hidden = out_of_sight(page, f"[data-move]:not(svg *), #prompt, {BOARDS[game]}")
        faults = page.evaluate(FAULTS, [SCORES[game], size in (LAPTOP, PHONE)])
        yield from (f"{size['width']} px, {fault}" for fault in (*hidden, *faults))


def theme_faults(page, audited):
    lightness = {}
    for theme in THEMES:
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(f"html[data-theme={theme}]", state="attached")
        with painted(page):
            picture = page.screenshot()
        lightness[theme] = page.evaluate(LIGHTNESS, base64.b64encode(picture).decode())
        if theme == audited:
            yield from (f"{theme}, {barrier}" for barrier in barriers(page))
    if 1 - lightness["light"] > 0.7 * (1 - lightness["dark"]):  # a ratio, as the pad stays white
        yield f"hardly lighter: {lightness}"


@pytest.mark.parametrize("game", GAMES)
def test_a_decision_shows_whole_in_every_size_language_and_theme(visit, game):
    context = visit.device(viewport=PHONE)
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    page = visit(f"?game={game}&{LINKS[game]}&hints=1&seed=1&pace=instant", context=context)
    faults = []
    for stop, theme in zip(STOPS[game], cycle(THEMES)):
        follow_gold(page, until=stop)
        assert page.locator(stop).count()
        for code in ("ru", "be", "en"):
            speak(page, code)
            faults += [f"{stop}, {code}, {fault}" for fault in layout_faults(page, game)]
        faults += [f"{stop}, {fault}" for fault in theme_faults(page, audited=theme)]
    assert not faults, "\n".join(faults)
    assert {other for other in GAMES if any(f"/art/{other}." in url for url in asked)} == {game}
