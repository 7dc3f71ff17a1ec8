import json
from zlib import crc32

import pytest

from gamenight.arena import Contest, Share, percentile, pit
from gamenight.engine.record import read_record
from gamenight.engine.refusal import BadSetup
from gamenight.engine.selfplay import bot_player
from gamenight.games.registry import GAMES, game_named


def test_wilsons_interval_matches_the_published_example():
    # Newcombe (1998), 81 of 263.
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_percentile_is_the_nearest_rank():
    assert [percentile(range(1, 21), p) for p in (50, 95, 100)] == [10, 19, 20]


def test_seats_rotate_and_the_report_agrees_with_the_records():
    report = pit("zoo", ["random", "easy", "random"], 3, seed=1)
    matches = [read_record(bout.record, game_named) for bout in report.bouts]
    easy_seats = [[seat.bot for seat in match.seats].index("easy") for match in matches]
    results = [(match.result, seat) for match, seat in zip(matches, easy_seats, strict=True)]
    assert sorted(easy_seats) == [0, 1, 2]
    assert report.bots[1].mean_score == sum(r.scores[seat] for r, seat in results) / 3
    assert report.bots[1].wins == sum((seat in r.winners) / len(r.winners) for r, seat in results)
    assert report.seats[0].wins == sum((0 in r.winners) / len(r.winners) for r, _ in results)
    first_won = [m.at(4).state.moon in m.result.winners for m in matches]
    assert report.turn_order[0].wins == sum(first_won)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_won_once_or_counted_as_unfinished(game):
    report = pit(game, ["easy", "random"], 2, seed=1)
    for shares in (report.bots, report.seats, report.turn_order):
        assert sum(share.wins for share in shares) + report.unfinished == 2


def test_a_shared_win_is_split(monkeypatch):
    monkeypatch.setattr(type(game_named("zoo")), "winners", lambda _, state, among: (0, 1))
    assert [bot.wins for bot in pit("zoo", ["random", "random"], 1).bots] == [0.5, 0.5]


def test_a_game_that_hits_the_cap_is_nobodys_win(monkeypatch):
    monkeypatch.setattr(type(game_named("zoo")), "ply_cap", 10)
    report = pit("zoo", ["random", "random"], 2)
    assert (report.unfinished, [bot.wins for bot in report.bots]) == (2, [0, 0])


def test_a_seed_repeats_its_games_and_no_others():
    def records(seed):
        return [bout.record for bout in pit("zoo", ["random", "random"], 2, seed).bouts]

    assert records(1) == records(1)
    assert len({*records(1), *records(2)}) == 4


def test_a_suffix_scales_the_effort():
    efforts = set()

    def factory(entry, seed, effort):
        efforts.add(effort)
        return bot_player(entry.bot, "random", seed)

    Contest("zoo", ("guest*2.5", "guest"), 1, extra_bots={"guest": factory}).play(0)
    assert efforts == {1, 2.5}


@pytest.mark.parametrize(
    ("game", "bots", "games", "cause"),
    [
        ("chess", ["easy"], 1, "chess"),
        ("zoo", ["easy", "genius"], 1, "genius"),
        ("zoo", ["hard*0"], 1, r"hard\*0"),
        ("zoo", [""], 1, "no bot"),
        ("zoo", ["easy"] * 5, 1, "1 to 4"),
        ("zoo", ["easy"], 0, "at least 1"),
    ],
)
def test_a_contest_that_cannot_be_played_is_refused(game, bots, games, cause):
    with pytest.raises(BadSetup, match=cause):
        pit(game, bots, games)


@pytest.mark.parametrize(
    ("game", "level", "checksum"),
    [
        ("zoo", "casual", 1187006843),
        ("zoo", "master", 1934819497),
        ("hunt", "gentle", 930863111),
        ("hunt", "master", 315791663),
    ],
)
def test_the_later_levels_play_as_when_they_were_rated(game, level, checksum):
    (bout,) = pit(game, [level, "easy"], 1, seed="release").bouts
    assert crc32("\n".join(json.loads(bout.record)["log"]).encode()) == checksum


@pytest.mark.parametrize(("game", "checksum"), [("zoo", 1432827346), ("hunt", 2129767307)])
def test_the_first_three_levels_play_as_when_they_were_rated(game, checksum):
    # The checksums are those of the same call at commit 2bf984e.
    (bout,) = pit(game, ["easy", "normal", "hard"], 1, seed="release").bouts
    assert crc32("\n".join(json.loads(bout.record)["log"]).encode()) == checksum
