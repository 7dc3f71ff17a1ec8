"""The deal of the day in a real browser."""

import json
from datetime import datetime

from playwright.sync_api import expect

from gamenight.features.daily.master import KEY
from tests.features.daily.test_daily import SAMPLE, master_with
from tests.features.daily.test_deal import DATE
from tests.support.playing import barriers
from tests.support.visits import PHONE


def test_the_page_deals_as_cpython_does_and_a_spare_worker_finishes_the_masters_game(visit):
    moves = json.loads(SAMPLE)["deals"][DATE]
    last_pick = max(index for index, move in enumerate(moves) if move.startswith("take"))
    nearly = json.dumps({"format": 1, "deals": {DATE: moves[:last_pick]}})
    context = visit.device(viewport=PHONE)
    context.clock.set_system_time(datetime.fromisoformat(f"{DATE}T12:00"))
    context.add_init_script(f"if (location.host) localStorage['gamenight:{KEY}'] = {nearly!r}")
    page = visit("?game=zoo&daily=1&pace=instant", context=context)
    for control in ("#menu", "#resign", "#confirm-yes"):
        page.click(control)
    score = int(page.inner_text("#daily-master"))

    finished = master_with(page.evaluate(f"localStorage['gamenight:{KEY}']"))
    assert finished.score == score
    assert finished.match.at(master_with(nearly).match.ply).log == master_with(nearly).match.log
    expect(page.locator("#daily-master")).to_be_in_viewport()
    assert barriers(page) == []
    assert page.workers == []
