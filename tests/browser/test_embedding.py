"""The page in a frame of another site, and the example article."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.article import published
from tests.support.fuzzing import quick

NARROW = {"width": 320, "height": 660}
HEAD = """<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><script>
heard = [];
for (const type of ["start", "result"])
  addEventListener(type, ({ target, detail }) => heard.push({ type, id: target.id, ...detail }));
</script>"""
FUZZ = """async ([origin, times]) => {
  let state = 1;
  const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
  const texts = ["", "1", "-1", "1e9", "NaN", '"><b>', "a&b#c", "\\ud800", "é".repeat(9000)];
  const values = [null, undefined, 7, "size", [], {}, { height: "x", rule: true }, { height: {} }];
  const types = ["size", "start", "result", "verdict", "click", null];
  const box = document.body.appendChild(document.createElement("div"));
  box.hidden = true; // so that its lazy frames load nothing
  const frames = [];
  while (frames.length < times) {
    const element = document.createElement("game-night");
    const names = [...element.constructor.observedAttributes, "id", "title", "height", "height"];
    for (let count = 0; count < 4; count++) element.setAttribute(pick(names), pick(texts));
    box.replaceChildren(element);
    await null;
    const frame = element.shadowRoot.firstChild;
    frames.push([frame.src, frame.style.height]);
    const tell = (data, source, origin) =>
      dispatchEvent(new MessageEvent("message", { data, source, origin }));
    const message = { source: pick(["gamenight", "gamenight-frames"]), detail: pick(values) };
    tell({ ...message, type: pick(types) }, window, origin);
    tell({ ...message, type: pick(types) }, frame.contentWindow, location.origin);
    for (const data of [{ ...message, type: "size" }, pick(values)]) {
      tell(data, frame.contentWindow, origin);
    }
  }
  return frames;
}"""


@pytest.fixture
def article(serve, server, visit):
    """Opens HTML on another origin, in which `http://localhost:8000/` stands for the page.

    Some builds of Chromium give a frame no storage in a private window unless the host is the same.
    """

    def open_article(html, host="localhost", **options):
        html = html.replace("http://localhost:8000/", server.url)
        other = serve(files={"article.html": html.encode()})
        return visit(f"http://{host}:{other.port}/article.html", ready=False, **options)

    return open_article


def frame_in(page, selector):
    iframe = page.locator(selector)
    iframe.scroll_into_view_if_needed()
    return iframe.content_frame


def uncover(page, selector):
    frame = frame_in(page, selector)
    frame.locator("[data-poster]").click()
    return frame


def resign(frame):
    for control in ("#menu", "#resign", "#confirm-yes"):
        frame.locator(control).click()


def overflow(frame):
    return frame.locator("html").evaluate(
        "(root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]"
    )


def test_a_plain_frame_plays_at_320_px_with_storage_blocked(article):
    source = "http://localhost:8000/?game=zoo&bots=easy&hints=1&pace=instant&embed=1&seed=1"
    sandbox = "allow-scripts allow-same-origin"
    frame_tag = f'<iframe src="{source}" sandbox="{sandbox}" width=320 height=660 frameborder=0>'
    frame = frame_in(
        article(f"{HEAD}{frame_tag}</iframe>", viewport=NARROW, storage=False), "iframe"
    )
    expect(frame.locator("#unsaved")).to_be_visible()
    root = frame.locator("[data-ply]")
    first = int(root.get_attribute("data-ply"))
    while int(root.get_attribute("data-ply")) < first + 6:
        frame.locator("[data-hint]").click()
    assert overflow(frame) == [0, 0]
    resign(frame)
    expect(frame.locator("[data-result]")).to_be_visible()


def test_two_equal_elements_fit_their_content_and_keep_their_matches_apart(article):
    snippet = (
        '<script src="http://localhost:8000/embed.js" async></script>'
        '<section><game-night game="zoo" pace="instant" height="500" theme="dark">'
        "</game-night></section>"
    )
    page = article(HEAD + snippet * 2, host="127.0.0.1")
    selectors = [f"section:nth-of-type({number}) iframe" for number in (1, 2)]
    for selector in selectors:
        frame = frame_in(page, selector)
        expect(frame.locator("#start")).to_be_visible()
        content = frame.locator("#app").evaluate(
            "(app) => Math.ceil(app.getBoundingClientRect().height)"
        )
        expect(page.locator(selector)).to_have_css("height", f"{content}px")
        frame.locator("#start").click()
        expect(page.locator(selector)).to_have_css("height", "500px")
        assert frame.locator("html").get_attribute("data-theme") == "dark"
    resign(frame_in(page, selectors[0]))
    page.wait_for_function("() => heard.length === 3")
    first, second, result = page.evaluate("() => heard")
    assert [first["type"], second["type"], result["type"]] == ["start", "start", "result"]
    assert first["match"] == result["match"] != second["match"]
    assert result["winners"] == [1]

    page.reload()
    expect(frame_in(page, selectors[0]).locator("#start")).to_be_visible()
    frame_in(page, selectors[1]).locator("#resume").click()
    page.wait_for_function("() => heard.length")
    assert page.evaluate("() => heard[0].match") == second["match"]


def test_the_example_article_works_on_one_download_and_two_interpreters(site, visit):
    with published(site) as (address, requests):
        page = visit(address, ready=False, storage=False)
        page.on("dialog", lambda dialog: pytest.fail(f"The page asks: {dialog.type}"))
        history = page.evaluate("() => history.length")
        expect(frame_in(page, "#rule iframe").locator("#Z11")).to_be_visible()
        assert page.locator("#picture img").evaluate("(image) => image.naturalWidth")
        for selector, label in (
            ("#replay iframe", "Watch the replay"),
            ("#puzzle iframe", "Solve it"),
        ):
            expect(frame_in(page, selector).locator(".loader-position")).to_be_visible()
            expect(frame_in(page, selector).locator(".loader-play")).to_have_text(label)
        assert requests.interpreter == 0

        game = uncover(page, "#game")
        while not game.locator(".laid").count():
            game.locator("[data-hint]").click()
        laid = game.locator(".laid").first.get_attribute("id")

        replay = uncover(page, "#replay iframe")
        expect(replay.locator("#review-note")).to_contain_text("The sloth sleeps")
        page.keyboard.press("ArrowLeft")
        expect(replay.locator("[data-at]")).to_have_attribute("data-at", "106")
        for note in ("The sloth sleeps", "Rocks on a2"):
            replay.locator("#note-next").click()
            expect(replay.locator("#review-note")).to_contain_text(note)

        puzzle = uncover(page, "#puzzle iframe")
        expect(game.locator("[data-poster]")).to_be_attached()
        step = puzzle.locator("[data-hint], [data-verdict]").first
        while step.get_attribute("data-verdict") is None:
            puzzle.locator("[data-hint]").click()
        expect(page.locator("#verdict")).to_have_text("Solved: that gains 9 points.")

        expect(uncover(page, "#game").locator(f"#{laid}")).to_be_attached()
        expect(replay.locator("[data-poster]")).to_be_attached()
        assert "at=124" in replay.locator("html").evaluate("() => location.search")
        assert sum(frame.locator("html[data-ready]").count() for frame in page.frames) == 2
        assert requests.interpreter == 1
        assert page.evaluate("() => history.length") == history


def test_any_attributes_and_messages_leave_an_element_within_its_limits(article, server):
    page = article(f'{HEAD}<script src="http://localhost:8000/embed.js"></script>')
    page.wait_for_load_state()
    frames = page.evaluate(FUZZ, [server.url.rstrip("/"), quick.max_examples])
    assert len({address for address, _ in frames}) > len(frames) / 2
    for address, height in frames:
        link = urlsplit(address)
        assert address.startswith(f"{server.url}?") and "embed=1" in link.query
        assert len(link.query) <= 4000 + len("embed=1&")
        assert height == "" or 160 <= float(height.removesuffix("px")) <= 4000
    assert page.evaluate("() => heard") == []
