import subprocess
import sys

import pytest

from gamenight.games.registry import GAMES

IMPORTED_BY_A_START = """
import sys
sys.path[:0] = {path!r}
from tests.support.device import FakeDevice
from gamenight.app.app import App
from gamenight.browser import assembly

device = FakeDevice()
device.think = lambda question, done: None
app = App(device)
app.install(*assembly.progress(app, lambda: None))
app.start("?game={game}&bots=easy&hints=1")
device.clock.wait(1)
assert "data-ply" in app.render().html
print(*sys.modules)
"""


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_a_game_is_rated_exactly_if_it_has_a_ladder(entry):
    assert entry.rated == bool(entry.part("achievements").PROGRESS.ladder)


@pytest.mark.parametrize("game", [entry.id for entry in GAMES.values() if entry.searches])
def test_starting_a_match_imports_neither_its_bot_nor_its_achievements(game):
    script = IMPORTED_BY_A_START.format(path=sys.path, game=game)
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert f"gamenight.games.{game}.screens" in imported
    assert {f"gamenight.games.{game}.{part}" for part in ("bot", "achievements")}.isdisjoint(
        imported
    )
