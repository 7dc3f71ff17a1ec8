"""Quoting a rule. None of it starts Python."""

from math import ceil
from random import Random
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.fuzzing import quick
from tests.support.playing import barriers

HEAD = '<!doctype html><meta charset=utf-8><link rel="icon" href="data:,">'
COVERED = """(numbers) => numbers.filter((number) => {
    const own = number.getBoundingClientRect();
    return [...number.closest("svg").querySelectorAll("use")].some((piece) => {
        const box = piece.getBoundingClientRect();
        return box.left < own.right && own.left < box.right
            && box.top < own.bottom && own.top + own.height / 4 < box.bottom;
    });
}).map((number) => number.textContent)"""


def test_a_rule_is_quoted_on_another_site_at_its_own_height(visit, serve):
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit("rules/en/activity.html#A12", ready=False, permissions=permissions)
    page.click("a[hreflang=ru]")
    page.wait_for_url("**/ru/activity.html#A12")
    assert page.locator(".track .number").count() > 49
    assert page.locator(".track .number").evaluate_all(COVERED) == []

    page.click("#A12 .rule-quote")
    page.frame_locator("#quote iframe").locator("#A12").wait_for()
    snippets = []
    for name in ("link", "element", "frame"):
        page.click(f"[data-copy=quote-{name}]")
        snippets.append(page.evaluate("() => navigator.clipboard.readText()"))
    link, element, plain = snippets
    assert link == page.url

    themed = element.replace("<game-night", '<game-night theme="dark"')
    missing = '<game-night rule="&lt;b>"></game-night>'
    html = HEAD + missing + themed + plain
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.set_viewport_size({"width": 336, "height": 3000})
    held = []
    page.route("**/embed.js", lambda route: held.append(route))
    port = serve(files={"a.html": html.encode()}).port
    page.goto(f"http://localhost:{port}/a.html", wait_until="domcontentloaded")
    early = page.locator("body > iframe").content_frame.locator(".rule.quoted")
    early.evaluate("(rule) => (rule.offsetHeight, document.fonts.ready.then(() => null))")
    held[0].continue_()  # the script comes after the plain frame has told its height
    frames = [page.locator(each) for each in ("[rule=A12] iframe", "body > iframe")]
    for iframe, theme in zip(frames, ("dark", "light"), strict=True):
        frame = iframe.content_frame
        expect(frame.locator(f"html[lang=ru][data-theme={theme}] .rule:visible")).to_have_id("A12")
        frame.locator("html").evaluate("(page) => (page.offsetHeight, document.fonts.ready)")
        height = frame.locator("main").evaluate("(main) => main.getBoundingClientRect().height")
        expect(iframe).to_have_css("height", f"{ceil(height)}px")
        expect(frame.locator("#A12 .rule-try")).to_have_attribute("target", "_blank")
        assert barriers(iframe.element_handle().content_frame()) == []
    refusal = page.locator("[rule^='<'] iframe").content_frame.get_by_role("alert")
    expect(refusal).to_have_text("There is no rule “<b>”.")
    assert not [address for address in asked if "pyodide" in address]


def test_the_rules_in_an_embed_lead_back_to_the_embed(visit):
    page = visit("rules/en/zoo.html?embed=1&theme=light", ready=False)
    page.click("a[hreflang=be]")
    page.wait_for_url("**/be/zoo.html?theme=light&embed=1")
    all_games = page.locator("header nav a").last
    all_games.dispatch_event("pointerdown")
    assert all_games.get_attribute("href").endswith("/?lang=be&theme=light&embed=1")


def test_any_rule_in_a_link_is_shown_or_named_as_missing(visit):
    page, rng = visit("rules/en/zoo.html", ready=False), Random(1)
    pieces = ("Z", "h", "1", " ", "<b>", "../", "#", "\u202e", "__proto__", "9" * 3000)
    for _ in range(quick.max_examples // 20):
        rule = "".join(rng.choices(pieces, k=rng.randint(1, 3)))
        page.goto(f"{visit.home}?rule={quote(rule)}", wait_until="commit")
        shown = page.locator(".rule.quoted, #no-rule:visible").inner_text()
        assert rule.strip()[:20].upper() in shown.upper()
        assert len(page.evaluate("() => new URLSearchParams(location.search).get('rule')")) <= 40
