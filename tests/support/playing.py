"""Playing a game in a real browser by its page hooks, and checking how the page lies."""

from pathlib import Path

from tests.support.visits import painted

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
GOLD_OR_END = "[data-hint], [data-result]"
AUDIT = """async () => {
    if (getComputedStyle(document.documentElement).opacity !== "1") return ["unpainted"];
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, preload: false });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""


def version(page):
    return page.get_attribute("meta[name=generator]", "content")


def ply(page):
    return int(page.get_attribute("[data-ply]", "data-ply"))


def at_end(page):
    """Wait for the gold control or the result, and say which came."""
    page.wait_for_selector(GOLD_OR_END, state="attached")
    return page.locator("[data-result]").count() > 0


def follow_gold(page, *, until=None, how="click", limit=1500):
    """`click` or `tap` the gold control until the result shows, or the selector `until` does."""
    for _ in range(limit):
        if at_end(page) or (until and page.locator(until).count()):
            return
        getattr(page.locator("[data-hint]"), how)()
    raise AssertionError("the game does not end")


def out_of_sight(page, selector="[data-move], #prompt, #advice"):
    """The ids of the elements that cannot be seen whole without scrolling."""
    return page.evaluate(
        """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
            const box = element.getBoundingClientRect();
            return box.left < -1 || box.top < -1
                || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
        }).map((element) => element.id)""",
        selector,
    )


def barriers(page):
    """What axe-core finds serious or critical, by WCAG 2.2 AA and its best practices."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    with painted(page):
        return page.evaluate(AUDIT)


def speak(page, code):
    """Change the language through the menu, whatever dialog is open."""
    for control in ("#menu", f"#speak-{code}"):
        page.dispatch_event(control, "click")
    page.wait_for_selector(f"html[lang={code}]", state="attached")
    page.dispatch_event("#menu-dialog-close", "click")
