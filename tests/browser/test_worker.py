"""A worker that cannot start, dies or stalls."""

from playwright.sync_api import expect

from gamenight.tools.driving import in_python

GAME = "?game=zoo&bots=easy&hints=1&pace=instant&seed=1"
HOLD_THE_WORKER = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
    const post = () => postMessage.call(this, message, ...rest);
    if (message.code && !window.letGo) window.letGo = post;
    else post();
};
"""


def test_a_worker_outlasts_the_devices_sleep_and_one_that_dies_is_quietly_replaced(visit):
    device = visit.device(clock=True)
    device.add_init_script(HOLD_THE_WORKER)
    page = visit(GAME, context=device)
    page.wait_for_function("() => window.letGo")
    device.clock.fast_forward("10:00")
    page.evaluate("() => letGo()")
    page.wait_for_selector("[data-hint]")
    assert page.locator("#toast").count() == 0

    [first] = page.workers
    in_python(page, "from gamenight.browser import worker; worker.ANSWER_SECONDS = 3")
    with first.expect_event("close"):
        first.evaluate("() => { setTimeout(close); }")
    while not page.workers:
        page.click("[data-hint]")
        page.wait_for_selector("[data-hint]")
    expect(page.locator("#toast")).to_have_count(0)


def test_without_a_worker_the_easy_bot_plays_in_the_page(server, visit):
    del server.files[next(path for path in server.files if "/worker." in path)]
    visit.allow("Failed to load resource")
    page = visit(GAME)
    expect(page.locator("#toast")).to_contain_text("easy bot")
    page.click("[data-hint]")
