from collections import Counter
from random import Random

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup, IllegalMove
from gamenight.engine.seats import Seat
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import COLOURS, NEWEST, Method
from gamenight.games.activity.rules.moves import MISSED
from gamenight.games.activity.rules.state import Mode
from tests.games.activity.positions import CLUES, card, drawn, pawns, performing, play, start, turn


def sizes(match):
    return [len(team.members) for team in match.state.board.teams]


def refused(match, move):
    with pytest.raises(IllegalMove) as refusal:
        play(match, move)
    return refusal.value.rule


@pytest.mark.parametrize(
    ("people", "expected"), [(4, [2, 2]), (5, [3, 2]), (9, [3, 3, 3]), (16, [4, 4, 4, 4])]
)
def test_a1_people_are_dealt_into_even_teams(people, expected):
    assert sizes(start(people)) == expected


def test_a1_five_people_cannot_make_three_teams():
    with pytest.raises(BadSetup, match=r"3 teams need 6\. You have 5") as refusal:
        start(5, teams=3)
    assert refusal.value.rule == "A1"


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        ([Seat(team=n % 2) for n in range(17)], "At most 16"),
        ([Seat(team=n % 5) for n in range(10)], "two to four teams"),
        ([Seat(team=0)] * 4, "two to four teams"),
        ([], "two to four teams"),
        ([Seat(team=0)] * 4 + [Seat(team=1)] * 2, "must be even"),
        ([Seat(team=0), Seat(team=1)], "at least two people"),
        ([Seat(team=0), Seat(bot="easy", team=0), Seat(bot="easy", team=1)], "team of its own"),
        ([Seat(), Seat(bot="clever")], "no bot team “clever”"),
    ],
)
def test_a1_other_tables_are_refused_with_the_reason(seats, reason):
    with pytest.raises(BadSetup, match=reason):
        Match.start(GAME, seats)


@pytest.mark.parametrize(
    ("people", "mode", "teams"),
    [(1, Mode.SOLO, [1, 1]), (2, Mode.TEAMS, [2, 1]), (3, Mode.THREE, [1, 1, 1])],
)
def test_few_people_get_a_way_to_play(people, mode, teams):
    match = start(people)
    assert (match.state.board.mode, sizes(match)) == (mode, teams)


def test_seats_without_teams_are_dealt_as_usual():
    assert sizes(Match.start(GAME, [Seat(bot="easy"), *[Seat()] * 5])) == [3, 2, 1]


@pytest.mark.parametrize(
    "options", [{"cells": 50}, {"seconds": 0}, {"first": ["x"]}, {"language": "../x"}]
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(BadSetup, match=next(iter(options))):
        start(**options)


def test_a2_the_track_spreads_six_colours_and_three_methods_evenly():
    methods = [colour.method for colour in NEWEST.track]
    assert (len(NEWEST.track), start().state.board.finish) == (49, 50)
    assert Counter(colour.method for colour in COLOURS) == dict.fromkeys(Method, 2)
    assert set(Counter(NEWEST.track).values()) == {8, 9}
    for length in range(3, 50):
        counts = [methods[:length].count(method) for method in Method]
        assert max(counts) - min(counts) <= 1
        assert len(set(methods[length - 3 : length])) > 1


def test_a3_there_are_three_piles():
    assert [str(move) for move in start().moves(0)][:3] == ["pile 3", "pile 4", "pile 5"]
    assert refused(start(), "pile 6") == "A3"


def test_a5_the_role_goes_round_each_team_won_or_lost():
    match, presenters = start(5, first=[2]), []
    for verdict in ["guessed by team 0", "missed", "foul", "missed", "missed", "foul", "missed"]:
        presenters += match.actors
        match = turn(match, verdict)
    assert presenters == [2, 1, 4, 3, 0, 1, 2]


def test_a6_the_cell_gives_the_task_and_it_cannot_be_changed():
    match = play(start(pawns=[2, 0]), "pile 4")
    assert refused(match, 'card sky "acorn"') == "A6"
    match = play(match, 'card mint "acorn"')
    assert match.view(0).colour.method is Method.EXPLAIN
    assert (refused(match, "pile 3"), refused(match, "take sky")) == ("A6", "A7")


def test_a7_on_the_start_any_task_is_picked_and_its_colour_gives_the_method():
    card = "card " + ", ".join(f'{colour} "{colour} task"' for colour in COLOURS)
    match = play(start(), "pile 3", card)
    assert [len(match.view(seat).secret) for seat in range(4)] == [6, 0, 0, 0]
    view = play(match, "take pink").view(0)
    assert (view.secret[0].text, view.colour.method) == ("pink task", Method.MIME)


def who_sees(match):
    return [seat for seat in (*range(len(match.seats)), None) if match.view(seat).secret]


def test_a8_the_presenter_memorises_then_the_rivals_look_then_the_sand_runs():
    match = drawn(start())
    assert (who_sees(match), refused(match, "guessed by team 0")) == ([0], "A8")
    assert who_sees(play(match, "ready")) == who_sees(play(match, "ready", "go")) == [0, 1, 3]
    assert match.options["seconds"] == 60


@pytest.mark.parametrize("pile", [3, 4, 5])
def test_a10_a_right_answer_moves_the_team_by_the_cards_value(pile):
    assert pawns(turn(start(), "guessed by team 0", pile)) == (pile, 0)


def test_a10_rivals_do_not_guess_an_ordinary_task():
    assert refused(performing(start()), "guessed by team 1") == "A13"


@pytest.mark.parametrize("verdict", ["foul", "missed"])
def test_a11_after_a_foul_or_no_answer_the_team_stays_and_the_answer_is_shown(verdict):
    match = turn(start(pawns=[7, 7]), verdict)
    assert (pawns(match), match.actors) == ((7, 7), (1,))
    assert "acorn" in str(match.description())


def test_a12_a_pushed_pawn_pushes_nobody_further():
    assert pawns(turn(start(6, teams=3, pawns=[10, 13, 12]), "guessed by team 0")) == (13, 12, 12)


def test_a12_all_pawns_on_the_cell_go_back():
    assert pawns(turn(start(6, teams=3, pawns=[10, 13, 13]), "guessed by team 0")) == (13, 12, 12)


def test_a13_a_red_task_is_shown_to_nobody():
    match = performing(start(), red=True)
    assert who_sees(match) == [0]
    assert match.view(None).open_round


def test_a13_only_the_task_in_play_counts():
    card = "card " + ", ".join(f'{c}{"" if c == "sky" else " red"} "x"' for c in COLOURS)
    assert not play(start(), "pile 3", card, "take sky", "ready").view(None).open_round


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ("guessed by team 0", (16, 8)),
        ("guessed by team 1", (12, 12)),
        ("missed", (10, 8)),
        ("foul", (10, 8)),
        ("foul, guessed by team 1", (10, 12)),
    ],
)
def test_a14_an_open_round_ignores_the_cards_value(verdict, expected):
    assert pawns(turn(start(pawns=[10, 8]), verdict, 5, red=True)) == expected


@pytest.mark.parametrize("rival", [13, 16])
def test_a14_nobody_is_pushed_back(rival):
    assert pawns(turn(start(pawns=[10, rival]), "guessed by team 0", red=True)) == (16, rival)


@pytest.mark.parametrize("red", [False, True])
@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ("guessed by team 1", (4, 4, 0)),
        ("missed", (0, 0, 0)),
        ("foul", (0, 0, 0)),
        ("foul, guessed by team 2", (0, 0, 4)),
    ],
)
def test_a15_among_three_presenter_and_guesser_move_by_the_value(verdict, expected, red):
    assert pawns(turn(start(3), verdict, 4, red=red)) == expected


def test_a15_every_turn_is_open_and_nobody_is_pushed():
    match = performing(start(3, pawns=[1, 0, 4]))
    assert (who_sees(match), refused(match, "guessed by team 0")) == ([0], "A13")
    assert pawns(play(match, "guessed by team 1")) == (4, 3, 4)


@pytest.mark.parametrize("pile", [3, 5])
def test_a16_the_first_to_reach_or_pass_the_finish_wins(pile):
    match = turn(start(pawns=[47, 49]), "guessed by team 0", pile)
    assert play(match, "end").result.winners == (0, 2)


def test_a16_the_last_cell_is_not_the_finish():
    assert refused(turn(start(pawns=[46, 0]), "guessed by team 0"), "end") is None


def test_a16_of_two_teams_that_finish_together_the_guessers_win():
    match = turn(start(pawns=[49, 46]), "guessed by team 1", red=True)
    assert play(match, "end").result.winners == (1, 3)


def test_a16_two_of_three_players_share_the_win():
    match = turn(start(3, pawns=[49, 0, 47]), "guessed by team 2")
    assert play(match, "end").result.winners == (0, 2)


def test_a17_a_bot_team_draws_no_card_and_pushes_back():
    match = play(turn(start(2, pawns=[9, 5]), "missed"), "pile 4")
    assert match.actors == (CHANCE,)
    assert pawns(play(match, "guessed by team 1")) == (8, 9)
    refused(match, 'card sky "acorn"')
    refused(match, "guessed by team 0")


@pytest.mark.parametrize("level", NEWEST.bot_rates)
@pytest.mark.parametrize("pile", [3, 4, 5])
def test_a17_a_bot_team_succeeds_at_its_stated_rate(level, pile):
    state, rng = play(start(0, [level, level]), f"pile {pile}").state, Random(1)
    won = sum(GAME.draw(state, rng) != MISSED for _ in range(4000))
    assert won / 40 == pytest.approx(NEWEST.bot_rates[level][pile], abs=2.5)


def test_a17_a_bot_team_does_not_guess_in_open_rounds():
    assert refused(performing(start(2), red=True), "guessed by team 1") == "A13"


def test_a19_a_verdict_is_corrected_with_its_push_until_the_next_card():
    match = turn(start(pawns=[10, 13]), "guessed by team 0")
    corrected = play(match, "correct to foul")
    assert (pawns(corrected), corrected.actors) == ((10, 13), (1,))
    assert pawns(play(corrected, "correct to guessed by team 0")) == (13, 12)
    assert refused(drawn(match), "correct to foul") == "A19"
    assert refused(play(drawn(match), "skip"), "correct to foul") == "A19"


def test_a19_a_bot_teams_turn_draws_no_card_so_the_verdict_stays_open():
    match = play(turn(start(2, pawns=[5, 4]), "missed"), "pile 4", "guessed by team 1")
    assert pawns(play(match, "correct to guessed by team 0")) == (7, 8)


def test_a19_among_three_a_skip_leaves_the_verdict_open_and_a_correction_leaves_the_skip():
    match = play(turn(start(3), "missed"), "skip")
    corrected = play(match, "correct to guessed by team 1")
    assert (pawns(corrected), corrected.actors) == ((3, 3, 0), (2,))
    assert refused(play(drawn(match), "skip"), "correct to foul") == "A19"


def test_a19_among_teams_a_correction_leaves_the_skip_too():
    match = play(turn(start(), "missed"), "skip", "correct to guessed by team 0")
    assert (pawns(match), match.actors) == ((3, 0), (3,))


def test_a19_a_winning_verdict_can_be_corrected():
    match = play(turn(start(pawns=[47, 0]), "guessed by team 0"), "correct to missed")
    assert (pawns(match), match.actors) == ((47, 0), (1,))


def test_a19_a_correction_that_wins_comes_before_the_bot_teams_win():
    match = play(turn(start(2, pawns=[47, 47]), "missed"), "pile 4", "guessed by team 1")
    assert play(match, "correct to guessed by team 0", "end").result.winners == (0, 1)


def test_a20_alone_the_person_gets_clues_one_by_one_and_never_the_task():
    match = performing(start(1))
    assert (who_sees(match), match.view(0).clues) == ([], CLUES[:1])
    match = play(match, "clue", "clue")
    assert match.view(0).clues == CLUES
    refused(match, "clue")
    assert pawns(play(match, "guessed by team 0")) == (3, 0)


def test_a20_no_solo_task_is_red():
    match = play(start(1), "pile 3")
    assert refused(match, card(match.state.board, red=True)) == "A20"


def test_a20_a_solo_task_needs_its_clues():
    assert refused(play(start(1), "pile 3"), 'card mint "acorn"') == "A20"


def test_a_skipped_presenter_hands_over_to_a_team_mate_with_a_new_card():
    match = play(drawn(start()), "skip")
    assert (match.actors, who_sees(match)) == ((2,), [])
    assert play(start(3), "skip").actors == (1,)


def test_a1_joining_may_leave_the_teams_uneven():
    match = Match.start(GAME, [*start().seats, Seat("Late"), Seat("Later")])
    assert sizes(play(match, "seat 4 joins team 0", "seat 5 joins team 0")) == [4, 2]


def test_players_come_and_go_between_turns():
    match = Match.start(GAME, [*start().seats, Seat("Late")])
    assert who_sees(performing(match)) == [0, 1, 3]
    assert refused(match, "seat 0 leaves") == "A1"
    refused(drawn(match), "seat 4 joins team 0")
    match = play(match, "seat 4 joins team 0", "seat 0 leaves")
    assert (match.actors, match.state.board.teams[0].members) == ((2,), (2, 4))


def test_a5_three_teams_play_clockwise():
    match, presenters = start(6, teams=3), []
    for _ in range(4):
        presenters += match.actors
        match = turn(match, "missed")
    assert presenters == [0, 1, 2, 3]
