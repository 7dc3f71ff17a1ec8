"""Firefox and WebKit, driven by Selenium. `tests/run_browsers.py` runs this file."""

import glob
import re
import shutil
from math import dist
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gamenight.engine.record import write_record
from gamenight.games.hunt.rules.editions import RADIUS, TRIANGLE
from gamenight.tools.server import application, in_background
from gamenight.tools.site_files import the_site
from tests.games.hunt.screens.tables import rolled
from tests.support.apple import crashing_like_ios_18, iphone, mac
from tests.support.article import published

PATIENCE = 120


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(*arguments):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]  # noqa: PTH207
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="module")
def home():
    with in_background(application(the_site())) as address:
        yield address


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1200, 900)
        yield driver


def find(driver, selector):
    wait = WebDriverWait(driver, PATIENCE, poll_frequency=0.02)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def click(driver, element):
    if element.tag_name != "g":
        element.click()
        return
    # WebDriver finds no SVG group at any point, and so refuses to aim at one.
    box = driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", element)
    actions = ActionBuilder(driver, duration=0)
    middle = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
    actions.pointer_action.move_to_location(*middle).click()
    actions.perform()


def follow_gold(driver, clicks):
    for _ in range(clicks):
        find(driver, "[data-hint], [data-result]")
        if driver.find_elements(By.CSS_SELECTOR, "[data-result]"):
            return
        try:
            click(driver, find(driver, "[data-hint]"))
        except StaleElementReferenceException:
            continue  # a bot's move redrew it


def moves_of_the_player(driver):
    return driver.execute_script(
        """const id = new URLSearchParams(location.search).get("match");
        const { log } = JSON.parse(localStorage[`gamenight:match:${id}`]).record;
        return log.filter((event) => event.startsWith("0 "));"""
    )


@pytest.mark.parametrize(
    "game", ["zoo&bots=normal", "hunt&bots=normal", "activity&humans=2&bots=hard"]
)
def test_a_whole_game_with_a_bot_and_a_reload(driver, home, game):
    driver.get(f"{home}?game={game}&hints=1&seed=1&pace=instant")
    follow_gold(driver, 8)
    find(driver, "[data-hint]")
    before = moves_of_the_player(driver), int(find(driver, "[data-ply]").get_attribute("data-ply"))
    driver.refresh()
    find(driver, "[data-hint]")
    assert before[0] and moves_of_the_player(driver) == before[0]
    assert int(find(driver, "[data-ply]").get_attribute("data-ply")) >= before[1]
    assert not driver.find_elements(By.ID, "toast"), "the worker did not start"
    follow_gold(driver, 1500)
    assert find(driver, "[data-result]").text


MIDDLE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""


@pytest.mark.parametrize("size", [(1200, 900), (600, 900)], ids=["turned", "upright"])
def test_a_dragged_disc_lands_under_the_pointer(driver, home, size, tmp_path):
    """Each engine works out a pointer's place on the zoomed table in its own way."""
    (record := tmp_path / "hunt.json").write_text(write_record(rolled("4 5 6 2")))
    driver.set_window_size(*size)
    driver.get(f"{home}?pace=instant")
    find(driver, "html[data-ready] #open-record").send_keys(str(record))
    find(driver, "#disc-5.able")
    five, six = (complex(*driver.execute_script(MIDDLE, f"#disc-{n} .ring")) for n in (5, 6))
    beyond = six + (six - five)
    actions = ActionBuilder(driver, duration=50)
    actions.pointer_action.move_to_location(round(five.real), round(five.imag)).pointer_down()
    for spot in (six, beyond):
        actions.pointer_action.move_to_location(round(spot.real), round(spot.imag))
    actions.pointer_action.pointer_up()
    actions.perform()
    find(driver, ".die.spent")
    landed = map(int, re.findall(r"-?\d+", find(driver, "#disc-5").get_attribute("style")))
    wanted = (2 * far - near for near, far in zip(*TRIANGLE[-2:], strict=True))
    assert dist([*landed], [*wanted]) < RADIUS / 2
    driver.set_window_size(1200, 900)


def enter(driver, id):
    """Go into the frame of the article's element or plain frame with this id."""
    driver.switch_to.default_content()
    frame = driver.execute_script(
        """const embed = document.getElementById(arguments[0]);
        embed.scrollIntoView();
        return embed.shadowRoot?.firstChild ?? embed;""",
        id,
    )
    driver.switch_to.frame(frame)


def uncover(driver, id):
    enter(driver, id)
    find(driver, "[data-poster]").click()


def test_the_example_article_from_another_origin(driver):
    wait = WebDriverWait(driver, PATIENCE, poll_frequency=0.05)
    with published(the_site()) as (address, requests):
        driver.get(address)
        assert find(driver, "#picture img").get_property("naturalWidth")
        enter(driver, "rule")
        assert "same terrain" in find(driver, "#Z11.quoted").text
        unused = "return innerHeight - document.querySelector('main').offsetHeight"
        wait.until(lambda _: driver.execute_script(unused) in (0, 1))
        for id in ("replay", "puzzle"):
            enter(driver, id)
            find(driver, ".loader-position")
        assert requests.interpreter == 0

        uncover(driver, "game")
        while not driver.find_elements(By.CSS_SELECTOR, ".laid"):
            follow_gold(driver, 1)
        laid = find(driver, ".laid").get_attribute("id")

        uncover(driver, "replay")
        assert "The sloth sleeps" in find(driver, "#review-note").text
        ActionChains(driver).send_keys(Keys.ARROW_LEFT).perform()
        find(driver, "[data-at='106']")

        uncover(driver, "puzzle")
        while find(driver, "[data-hint], [data-verdict]").get_attribute("data-verdict") is None:
            click(driver, find(driver, "[data-hint]"))
        driver.switch_to.default_content()
        wait.until(lambda _: find(driver, "#verdict").text.startswith("Solved"))

        uncover(driver, "game")
        find(driver, f"#{laid}")
        enter(driver, "replay")
        find(driver, "[data-poster]")
        # An automated WebKit keeps no cache. Firefox asks twice for scripts at the first start.
        if isinstance(driver, webdriver.Firefox):
            assert [count for path, count in requests.items() if path.endswith(".wasm")] == [1]
            assert requests.interpreter <= 2


@pytest.mark.parametrize("agent", [iphone("18.3"), mac("18.3")], ids=["iPhone", "iPad"])
def test_guard_keeps_wasm_gc_from_webkit_in_the_page_and_the_worker(agent):
    site = the_site()
    app = application(site | crashing_like_ios_18(site))
    with in_background(app) as home, webkit(f"--user-agent={agent}") as driver:
        driver.set_window_size(1200, 900)
        driver.get(f"{home}?game=zoo&bots=hard&hints=1&seed=1&pace=instant")
        follow_gold(driver, 8)
        find(driver, "[data-hint]")
        assert driver.execute_script("return navigator.userAgent") == agent
        assert moves_of_the_player(driver)
        assert not driver.find_elements(By.ID, "toast"), "the worker did not start"


def test_guard_tells_an_old_safari_what_it_needs(home):
    with webkit(f"--user-agent={iphone('16.3')}") as driver:
        driver.get(home)
        assert "Safari 16.4 or later" in find(driver, "html[data-loader=browser] #loader").text


def test_a_poster_shows_its_position(driver, home):
    carried = (Path(__file__).parents[1] / "samples/link-drawing-1.txt").read_text().strip()
    for address, words in ((carried, "Round 3"), (carried.partition("&drawing")[0], "Zoo")):
        driver.get("about:blank")
        driver.get(home + address)
        assert words in find(driver, ".loader-position").get_attribute("alt")
