from functools import cache

import pytest
from attrs import evolve

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.activity.rules.moves import Correct, Verdict
from gamenight.games.registry import GAMES
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import Action
from gamenight.games.zoo.rules.state import Board, Firing, Origin
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.goals import ANY, QUESTS, Tally
from gamenight.progress.judging import facts_of, leads_over
from gamenight.progress.results import is_name
from tests.features.profile.players import zoo_match
from tests.games.activity import positions

ZOO = CATALOGUE["zoo"]


def solo_of_activity():
    """The player guesses every task, from each pile in turn."""
    match = positions.start(1)
    while (match := match.settle(1, positions.dealer)).actors:
        seat, turn = match.actors[0], len(match.state.board.turns)
        moves = [move for move in match.moves(seat) if not isinstance(move, Correct)]
        move = Verdict(0) if Verdict(0) in moves else moves[turn // 2 % len(moves)]
        match = match.play(seat, str(move))
    return match


def evening(number):
    """Matches of one person, who plays like the easy bot, against random bots or the easy one."""
    for game, rivals in (("zoo", []), ("zoo", ["random"] * 2), ("hunt", ["easy"])):
        entry, seats = GAMES[game], [Seat(), *[Seat(bot="normal")] * len(rivals)]
        players = [bot_player(entry.bot, level, number) for level in ("easy", *rivals)]
        yield play_out(Match.start(entry.game, seats), players, number)
    yield solo_of_activity()


@cache
def facts_of_evening(number):
    return [
        (m.game.id, facts_of(m, 0, CATALOGUE[m.game.id], hinted=False)) for m in evening(number)
    ]


@pytest.mark.parametrize("game", [ANY, *CATALOGUE])
def test_one_person_can_finish_every_quest_alone_in_a_few_games(game):
    tally, left = Tally(), CATALOGUE[game].quests if game else QUESTS
    for number in range(6):
        for played, facts in facts_of_evening(number):
            assert all(map(is_name, facts))
            tally.add(played, facts)
        if not (left := [quest for quest in left if not tally.meets(game, quest)]):
            return
    pytest.fail(f"out of reach: {[quest.id for quest in left]}")


@pytest.mark.parametrize("level", ["hard", "master"])
def test_beating_the_hard_bot_counts_only_without_hints(level):
    match = zoo_match(seats=(Seat(), Seat(bot=level))).at(9).play(1, "resign")
    assert facts_of(match, 0, ZOO, hinted=False).keys() >= {"wins", "beat_hard", "unaided"}
    assert not facts_of(match, 0, ZOO, hinted=True).keys() & {"beat_hard", "unaided", "company"}


def test_a_solo_is_no_win_and_another_person_is_company():
    assert "wins" not in facts_of(zoo_match(seats=(Seat(),)), 0, ZOO, hinted=False)
    assert "company" in facts_of(zoo_match(seats=(Seat(), Seat())), 0, ZOO, hinted=False)


def test_rivals_are_placed_by_score_and_whoever_resigned_comes_last():
    match = zoo_match(seats=(Seat(),) * 4)
    boards = [
        evolve(Board(FIRST), stars=(Firing(Action.STAR1, Origin.TILE, 0),) * points)
        for points in (5, 9, 5, 2)
    ]
    match = evolve(match, state=evolve(match.state, boards=tuple(boards)))
    assert leads_over(match, 0) == [0, 1, 0, -1]
    assert leads_over(evolve(match, resigned=frozenset({1})), 3) == [1, -1, 1, 0]
