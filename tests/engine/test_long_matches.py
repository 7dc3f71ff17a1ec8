"""A match ends before its record outgrows what can be read back."""

import json

import pytest

from gamenight.engine import match as engine
from gamenight.engine.match import MAX_EVENTS, MAX_LOG_BYTES, Match
from gamenight.engine.record import MAX_SIZE, pack_record, read_record, write_record
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.registry import GAMES, game_named
from gamenight.tools.site_files import read_asset


def random_game(game, language="en"):
    entry = GAMES[game]
    match = Match.start(entry.game, entry.game.seating(["Аня", "Бен"], []))
    players = [bot_player(entry.bot, "random", 1)] * len(match.seats)
    return play_out(match, players, 1, entry.game.dealer(read_asset, language))


def test_the_longest_match_ends_by_itself_and_opens_again():
    match = Match.start(game_named("zoo"), [Seat(), Seat()]).settle(1)
    (seat,) = match.actors
    for number in range(MAX_EVENTS - match.ply):
        match = match.play(seat, "undo" if number % 2 else "take 1")
    assert match.result.winners
    assert "too long" in str(match.description())
    with pytest.raises(IllegalMove, match="over"):
        match.play(seat, "resign")
    copy = read_record(write_record(match).encode(), game_named)
    assert (copy.ply, copy.result) == (MAX_EVENTS, match.result)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("limit", range(1, 13))
def test_the_log_may_fill_at_any_event_of_any_game(monkeypatch, game, limit):
    monkeypatch.setattr(engine, "MAX_EVENTS", limit)
    match = random_game(game)
    assert match.ply == limit
    assert read_record(write_record(match), game_named).result == match.result is not None


def test_long_events_end_a_match_while_its_file_still_fits(monkeypatch):
    monkeypatch.setattr(engine, "MAX_LOG_BYTES", 1000)
    match = random_game("activity", "ru")
    assert match.previous.log_bytes < 1000 <= match.log_bytes
    assert read_record(write_record(match), game_named).result == match.result is not None
    bare = json.dumps(pack_record(match) | {"log": []}, indent=1).encode()
    assert len(write_record(match).encode()) <= len(bare) + match.log_bytes
    longest_event, seats_and_options = 4 * 4000, 30_000
    assert MAX_LOG_BYTES + longest_event + seats_and_options <= MAX_SIZE
