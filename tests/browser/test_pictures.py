"""Posters and pictures in a browser. None of this starts Python."""

import json
import zlib
from base64 import b64encode, urlsafe_b64decode, urlsafe_b64encode
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from gamenight.app.shell.link import Link
from gamenight.engine.record import pack_record
from gamenight.features.share.fragment import write_fragment
from gamenight.game_api.diagram import WIDTH
from gamenight.tools.picture import picture_of, png
from tests.support.matches import sample
from tests.support.visits import PHONE

CARRIED = (Path(__file__).parents[1] / "samples/link-drawing-1.txt").read_text().strip()
HOSTILE = (
    "<script>document.title = 'ran'</script>",
    '<rect width="9" height="9" onload="document.title = 1"/>',
    '<image href="/asked.png"/>',
    '<use href="/asked.svg#a"/>',
    '<rect fill="URL(/asked.svg#a)"/>',
    '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>',
    '<g id="a"><use href="#a"/></g>',
    '<use href="#__proto__"/>',
    "<g>",
    "<!DOCTYPE g><?xml-stylesheet href='/asked.css'?>",
    '<rect fill="&#117;rl(/asked.svg#a)"/>',
    "<g/>" * 3001,
    " " * 5_000_000,
)
SHOWN = """async (address) => {
  history.replaceState(null, "", address);
  const poster = document.getElementById("poster-en").content.firstChild.cloneNode(true);
  const script = gamenight.base + JSON.parse(document.getElementById("plan").textContent).poster;
  await (await import(script)).showPosition(poster).catch(() => {});
  const image = poster.querySelector(".loader-position");
  return image && [image.alt, decodeURIComponent(image.src)];
}"""
"""The text alternative and the SVG of a link's poster, or None if it keeps its cover."""
DIFFERENCE = """async (sources) => {
  const [one, other] = await Promise.all(sources.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  }));
  return one.filter((value, index) => Math.abs(value - other[index]) > 96).length / one.length;
}"""


def with_changed_drawing(**changes):
    start, _, drawing = CARRIED.partition("&drawing=")
    data = json.loads(zlib.decompress(urlsafe_b64decode(drawing + "=="))) | changes
    return f"{start}&drawing={urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()}"


def bare(match, at):
    params = {"game": match.game.id, "at": str(at), "embed": "1", "poster": "1"}
    return str(Link(params, write_fragment(pack_record(match))))


def test_a_poster_shows_the_position_and_trusts_nothing_in_its_link(visit):
    device, asked = visit.device(viewport=PHONE), []
    device.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    page = visit(CARRIED, context=device, ready=False)
    for part in (".loader-position", ".loader-play"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    by_day = page.get_attribute(".loader-position", "src")
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".loader-position")).not_to_have_attribute("src", by_day)

    shown = partial(page.evaluate, SHOWN)
    words, svg = shown(CARRIED)
    assert words.startswith("Night at the Zoo. Round 3 of 3") and "#zoo-sloth" in svg
    assert 'r="7"' in shown(with_changed_drawing(dark='<circle r="7"/>'))[1]
    cyrillic = dict.fromkeys(("light", "dark"), '<use href="#u416"/>')
    assert 'id="u416"' in shown(with_changed_drawing(**cyrillic))[1]
    sketch = shown(CARRIED.partition("&drawing=")[0])
    assert sketch[0] == "Game Night" and "#zoo-sloth" in sketch[1]
    assert shown(CARRIED.replace("at=130", "at=5")) not in (sketch, [words, svg], None)
    assert "#hunt-hero-red" in shown(bare(sample("hunt"), 40))[1]
    assert shown(bare(sample("activity"), 40)) is None
    for markup in HOSTILE:
        assert shown(with_changed_drawing(dark=markup)) == sketch, markup[:60]
    assert shown(with_changed_drawing(format=2)) == sketch
    for cut in Random(1).sample(range(CARRIED.index("#") + 9, len(CARRIED) - 9), 8):
        damaged = shown(CARRIED[:cut] + CARRIED[cut + 3 :])
        assert damaged == (sketch if cut > CARRIED.index("&drawing") else [words, svg])
    assert shown(CARRIED.partition("&drawing=")[0][:-20]) is None
    assert page.title() == "Game Night"
    assert not [url for url in asked if "asked" in url or "pyodide" in url]

    for name, at, seat in (("zoo", 56, 0), ("hunt", 41, 2), ("activity", 22, 1)):
        svg = picture_of(sample(name).at(at), seat, hint=True).svg("dark")
        forms = (("svg+xml", svg.encode()), ("png", png(svg, WIDTH)))
        sources = [f"data:image/{kind};base64,{b64encode(data).decode()}" for kind, data in forms]
        assert page.evaluate(DIFFERENCE, sources) < 0.0002, f"resvg draws {name} otherwise"
