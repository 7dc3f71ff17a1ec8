"""A moment as a puzzle in another site's article: the worker's search, the layout and the event."""

from playwright.sync_api import expect

from gamenight.engine.record import pack_record
from gamenight.features.share.fragment import write_fragment
from gamenight.games.registry import GAMES
from tests.support.playing import out_of_sight
from tests.support.visits import PHONE


def test_an_article_hears_the_verdict_on_its_question(serve, server, visit):
    puzzle = GAMES["zoo"].puzzles.get().numbered(1)
    record = write_fragment(pack_record(puzzle.start)).removeprefix("record=")
    html = f"""<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
    <script src="{server.url}embed.js"></script>
    <script>addEventListener("verdict", ({{ detail }}) => window.heard = detail)</script>
    <game-night solve hints pace="instant" record="{record}"></game-night>"""
    other = serve(files={"article.html": html.encode()})
    page = visit(f"http://localhost:{other.port}/article.html", ready=False, viewport=PHONE)
    frame = page.wait_for_selector("iframe").content_frame()
    while (
        frame.wait_for_selector("[data-hint], [data-verdict]").get_attribute("data-hint")
        is not None
    ):
        frame.click("[data-hint]")
    expect(frame.locator("[data-verdict]")).to_have_attribute("data-verdict", "solved")
    assert not out_of_sight(frame, ".board, [data-verdict], #exercise-again")
    heard = page.wait_for_function("() => window.heard").json_value()
    assert (heard["verdict"], heard["proven"], heard["value"]) == ("solved", True, heard["best"])
