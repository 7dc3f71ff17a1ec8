import re

from gamenight.games.zoo.screens.inspection import REPLAY_SECONDS
from gamenight.ports.motion import Fly
from tests.support.tab import Tab


def tiles_seen(tab):
    return re.findall(r'id="seen-laid-(\d+)"', tab.html)


def after_a_turn():
    """Two people. The first to place has tried a1, undone that, and settled for c1."""
    tab = Tab("?game=zoo&humans=2&seed=1")
    for _ in range(2):
        tab.click(tab.having("data-move")[0])
    seat = tab.page.me
    for cell in ("a1", "c1"):
        if tab.page.scene.undo and any(tab.match.state.boards[seat].tiles):
            tab.click("undo")
        move = next(m for m in map(str, tab.match.moves(seat)) if f"place hand {cell}" in m)
        tab.page.scene.play(move)
        tab.wait()
    tab.click(f"player-{seat}")
    return tab


def test_a_rivals_board_opens_in_full_with_no_turn_to_replay_yet():
    tab = Tab("?game=zoo&bots=easy")
    tab.click("player-1")
    assert tab.html.count('aria-label="The district"') == 2
    assert "replay" in tab.having("disabled")


def test_the_last_turn_is_replayed_move_by_move_without_what_was_undone():
    tab = after_a_turn()
    tab.click("replay")
    seen = [tiles_seen(tab)]
    for _ in range(2):
        tab.wait(REPLAY_SECONDS + 0.01)
        seen.append(tiles_seen(tab))
    assert seen == [[], ["2"], ["2"]]
    last = tab.device.motions[-1]
    assert isinstance(last, Fly) and (last.id, last.source) == ("seen-laid-2", "seen-held")


def test_closing_the_board_ends_its_replay():
    tab = after_a_turn()
    tab.click("replay", "inspection-close", f"player-{tab.page.me}")
    assert tiles_seen(tab) == ["2"]
