import re

import pytest
from playwright.sync_api import expect

from gamenight.tools.server import application
from tests.features.profile.players import save_of, zoo_match
from tests.support.apple import WINDOWS_ONLY_IN_A_TAP
from tests.support.google import PREFIX, SETTINGS, StandIn, error
from tests.support.playing import barriers, follow_gold
from tests.support.visits import PHONE

MATCH = zoo_match()
STORED = "() => JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie])"


def holding(visit, server, *saves, **options):
    """A device that has these saves."""
    items = [{"name": f"gamenight:match:{save.id}", "value": save.write()} for save in saves]
    origin = {"origin": server.url.rstrip("/"), "localStorage": items}
    return visit.device(storage_state={"cookies": [], "origins": [origin]}, **options)


def resigned(name):
    return save_of(MATCH.at(10).play(0, "resign"), name)


@pytest.fixture
def google(serve):
    """The stand-in, with the `server` of a site whose owner has set a client id."""
    stand_in = StandIn()
    settings = serve(settings=SETTINGS).files
    app = application(settings)
    app.middlewares.insert(0, stand_in.middleware)
    stand_in.server = serve(app)
    yield stand_in
    assert stand_in.complaints == []


def test_a_game_earns_experience_once_however_often_the_page_is_reloaded(visit, server):
    last = max(moment.ply for moment in MATCH.backwards() if 0 in moment.actors)
    nearly = save_of(MATCH.at(last), guided=(0,), hinted=True)
    device = holding(visit, server, nearly, viewport=PHONE)
    page = visit("?game=zoo&match=a&pace=instant", context=device)
    follow_gold(page)
    xp = page.locator("[data-xp]").inner_text()
    assert int(xp) >= 30 + 20 + 40
    for _ in range(2):
        page.reload()
        expect(page.locator("[data-xp]")).to_have_text(xp)
    page.click("#to-profile")
    expect(page.locator("#profile-page [data-xp]")).to_have_text(xp)
    for section in ("today", "games", "awards", "looks", "backup"):
        page.click(f"#section-{section}")
        page.wait_for_selector(f"#section-{section}[aria-pressed=true]")
        assert barriers(page) == []


def test_the_home_screen_loads_none_of_the_bulk_and_a_backup_moves_through_a_file(visit, server):
    old = visit(context=holding(visit, server, resigned("a")))
    loaded = old.evaluate("() => performance.getEntriesByType('resource').map((r) => r.name)")
    paths = [name.partition("#")[0] for name in loaded]
    assert not [path for path in paths if re.search("profile|progress|openskill|zoo|hunt", path)]
    old.click("#profile")
    old.fill("#own-name", "Ада <b>")
    old.click("#section-backup")
    expect(old.locator("#lasting")).to_be_visible()
    expect(old.locator("#sign-in")).to_have_count(0)
    with old.expect_download() as download:
        old.click("#export")

    file = download.value.path()
    old.close()
    new = visit("?profile=backup")
    new.set_input_files("#import", file)
    expect(new.locator("[data-xp]")).to_have_text("5")
    expect(new.locator("#own-name")).to_have_value("Ада <b>")

    # The browser's real limit, reached by another site on the same origin.
    new.evaluate("() => localStorage.setItem('other', 'x'.repeat(5_000_000))")
    new.click("#section-backup")
    new.click("#home")
    expect(new.locator("#crowded")).to_be_visible()


def test_two_browser_profiles_converge_through_the_stand_in(visit, google):
    visit.allow(rf"status of (401|429).*{PREFIX}")
    address = google.server.url + "?profile=backup"
    one, other = (
        visit(address, context=holding(visit, google.server, resigned(name))) for name in "ab"
    )
    one.fill("#own-name", "Ada")
    for page in (one, other):
        page.evaluate(WINDOWS_ONLY_IN_A_TAP)
    assert google.requests == []

    google.consent = {"type": "popup_closed"}
    one.click("#sign-in")
    expect(one.locator("#sync-status")).to_contain_text("window was closed")
    assert one.evaluate("() => windows.map(({ closed }) => closed)") == [True]
    google.consent, google.mishaps = {}, [error(429, "rateLimitExceeded")]
    for page in (one, other):
        page.click("#sign-in")
        expect(page.locator("#sync-status")).to_contain_text("Synced")
    google.tokens.clear()
    one.click("#sync")
    expect(one.locator("#sync-status")).to_contain_text("Sign in again")
    one.click("#sign-in")

    for page in (one, other):
        expect(page.locator("[data-xp]")).to_have_text("10")
        expect(page.locator("#own-name")).to_have_value("Ada")
        assert "token-" not in page.evaluate(STORED)
    assert len(google.files) == 1
    assert set(google.requests) == {"script", "list", "get", "create", "delete"}

    visit.allow("ERR_INTERNET_DISCONNECTED")
    other.context.set_offline(True)
    other.click("#sync")
    expect(other.locator("#sync-status")).to_contain_text("cannot be reached")
