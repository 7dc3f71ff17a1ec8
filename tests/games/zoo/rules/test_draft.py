"""Z1 to Z7, Z21 and Z22: the set-up, the draft and Leo."""

from collections import Counter
from itertools import permutations

import pytest
from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.match import UNDO, Match
from gamenight.engine.refusal import BadSetup, IllegalMove
from gamenight.engine.seats import Seat
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.chance import moons
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import Species, Terrain, row_and_column
from gamenight.games.zoo.rules.state import ENTRANCE, LEO, STONE, Leo, Phase
from tests.games.zoo.positions import dealt, idle_draft, offered, play, started, tile

MARKET = ("sand:fish", "rocks:meat", "grass:honey")
TRIO = ["wolf", "snake", "sloth"]


@pytest.mark.parametrize(
    ("players", "options", "rule", "cause"),
    [
        (0, {}, "Z1", "1 to 4"),
        (5, {}, "Z1", "1 to 4"),
        (2, {"species": ["penguin", "cheetah", "wolf"]}, "Z2", "These have 5"),
        (2, {"species": ["sloth", "sloth"]}, "Z2", "once"),
        (2, {"species": [*TRIO, "penguin"]}, "Z2", "at most three"),
        (2, {"species": ["unicorn"]}, "Z2", "unicorn"),
        (2, {"species": [["wolf"], None]}, "Z2", "no species"),
        (2, {"species": ["raccoon"]}, "Z18", "Latecomers"),
    ],
)
def test_a_bad_set_up_is_refused_by_its_rule(players, options, rule, cause):
    with pytest.raises(BadSetup, match=cause) as refusal:
        started(players, **options)
    assert refusal.value.rule == rule


def test_z1_chance_picks_the_first_player():
    assert {started(3, seed).actors for seed in range(20)} == {(0,), (1,), (2,)}


def test_z2_chance_completes_the_species_to_six_moons():
    trios = {started(seed=seed, species=["penguin"]).state.species for seed in range(30)}
    assert len(trios) > 1
    assert all(
        len(trio) == 3 and Species.PENGUIN in trio and moons(FIRST, trio) >= 6 for trio in trios
    )


@pytest.mark.parametrize("latecomers", [False, True])
def test_z18_latecomers_join_only_when_switched_on(latecomers):
    seen = {s for n in range(30) for s in started(seed=n, latecomers=latecomers).state.species}
    assert any(FIRST.cards[species].latecomer for species in seen) == latecomers


@pytest.mark.parametrize("seed", range(5))
def test_z3_z4_everyone_starts_alike_with_one_of_each_species_on_each_terrain(seed):
    boards = started(3, seed, species=TRIO).state.boards
    animals = boards[0].animals
    found = [animal for animal in animals if animal.spot == ENTRANCE]
    assert boards[0] == boards[1] == boards[2]
    assert Counter(animal.species for animal in animals) == dict.fromkeys(TRIO, 3)
    assert sorted(animal.species for animal in found) == sorted(TRIO)
    assert {FIRST.entrances[animal.entrance].terrain for animal in found} == set(Terrain)
    assert sum(animal.spot == STONE for animal in animals) == 6
    for animal in animals:
        inward = FIRST.entrances[animal.entrance].inward
        assert animal.heading == (inward if animal.species is Species.SNAKE else None)
        assert not animal.asleep


@pytest.mark.parametrize(
    "event",
    [
        "figures wolf! snake! sloth wolf snake sloth! wolf snake sloth",
        "figures wolf! snake! sloth! wolf wolf wolf snake snake sloth",
        "figures wolf!",
        "first 0",
        "take 1",
    ],
)
def test_z4_a_deal_that_chance_could_not_make_is_refused(event):
    with pytest.raises(IllegalMove):
        Match.start(GAME, [Seat()] * 2, {"species": TRIO}).play(CHANCE, event)


def test_there_are_25_faces_on_each_terrain():
    assert len(set(FIRST.tiles)) == 75
    faces = Counter(
        (len(t.actions), bool(t.food)) for t in FIRST.tiles if t.terrain is Terrain.SAND
    )
    assert faces == {(1, False): 6, (2, False): 12, (0, True): 7}


def test_z5_four_players_play_three_rounds_of_five_drafts_and_empty_the_supply_exactly():
    match, drafts = started(4), []
    while match.actors:
        drafts.append((match.state.round, match.state.draft))
        match = idle_draft(match)
    assert drafts == [(round_, draft) for round_ in (1, 2, 3) for draft in (1, 2, 3, 4, 5)]
    assert match.state.supply == ()


def test_z6_each_takes_a_tile_from_the_moon_on_and_the_last_tile_is_left_over():
    state = evolve(started().state, moon=1, leftovers=(tile("rocks"),))
    state = play(dealt(state, *MARKET), "take 2")
    assert (state.acting, offered(state)) == ((0,), {"take 1", "take 3"})
    with pytest.raises(IllegalMove):
        play(state, "take 2")
    state = play(state, "take 3")
    assert [str(board.hand) for board in state.boards] == ["grass:honey", "rocks:meat"]
    assert (state.leftovers, state.moon) == ((tile("rocks"), tile("sand:fish")), 0)


@pytest.mark.parametrize("market", [MARKET[:2], (*MARKET, "sand:meat"), (*MARKET[:2], MARKET[0])])
def test_z6_the_market_is_one_tile_more_than_the_players_each_from_the_supply(market):
    with pytest.raises(IllegalMove):
        dealt(started().state, *market)


def test_z7_players_take_their_turns_at_once_and_each_can_undo_until_ending():
    match = started()
    for move in ("take 1", "take 2"):
        match = match.play(match.actors[0], move)
    assert match.actors == (0, 1)
    both = match.play(0, "store hand").play(1, "store hand")
    assert both.play(0, UNDO).state.boards == (match.state.boards[0], both.state.boards[1])
    assert not both.play(0, "end").can_undo(0)


def solo(moon, card):
    state = evolve(started(1).state, moon=moon, leo=Leo())
    return play(dealt(state, *MARKET), f"leo {card}")


def test_z21_leo_picks_first_in_the_first_draft_and_then_the_moon_alternates():
    match, firsts = started(1), []
    for _ in range(4):
        firsts.append(len(match.moves(0)))
        match = idle_draft(match)
    assert firsts == [2, 3, 2, 3]


def test_z21_leo_takes_the_cards_first_place():
    assert offered(solo(LEO, "2 3")) == {"take 1", "take 3"}
    assert play(solo(0, "2 3"), "take 1").leftovers == (tile("grass:honey"),)


def test_z21_leo_takes_the_second_place_if_the_first_is_empty():
    state = play(solo(0, "2 3"), "take 2")
    assert (state.phase, state.leo.took) == (Phase.PLACING, tile("grass:honey"))
    assert state.leftovers == (tile("sand:fish"),)


def test_z22_leos_six_cards_come_up_once_each_before_a_reshuffle():
    match, cards = started(1), []
    for _ in range(12):
        cards.append(match.state.leo.card)
        match = idle_draft(match)
    assert sorted(cards[:6]) == sorted(cards[6:]) == sorted(permutations(range(3), 2))
    with pytest.raises(IllegalMove):
        play(dealt(solo(LEO, "2 3"), *MARKET), "leo 2 3")


def test_z6_picks_and_the_moon_go_round_three_players_the_same_way():
    state, pickers = dealt(evolve(started(3).state, moon=1), *MARKET, "sand:meat"), []
    for place in (1, 2, 3):
        pickers += state.acting
        state = play(state, f"take {place}")
    assert (pickers, state.moon) == ([1, 2, 0], 2)


def test_z2_each_species_has_its_moons():
    by_moons = {
        1: "penguin kangaroo",
        2: "cheetah wolf snake raccoon",
        3: "butterfly chameleon",
        4: "sloth",
    }
    expected = {Species(name): count for count, names in by_moons.items() for name in names.split()}
    assert {species: card.moons for species, card in FIRST.cards.items()} == expected


def test_z3_each_entrance_has_its_side_cell_and_terrain():
    by_heading = {
        "south": {(0, 0): "sand", (0, 2): "grass", (0, 4): "rocks"},
        "east": {(1, 0): "sand", (3, 0): "grass"},
        "west": {(1, 4): "grass", (3, 4): "rocks"},
        "north": {(4, 1): "rocks", (4, 3): "sand"},
    }
    expected = [(way, *gate) for way, gates in by_heading.items() for gate in gates.items()]
    found = [(str(e.inward), row_and_column(e.cell), str(e.terrain)) for e in FIRST.entrances]
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize("terrain", Terrain)
def test_the_twelve_slashed_faces(terrain):
    others = ("binoculars", "plus", "star1", "star2")
    expected = {f"{arrow}/{other}" for arrow in ("arrow", "double") for other in others}
    expected |= {"binoculars/plus", "binoculars/star1", "plus/star1", "plus/star2"}
    slashed = [t.actions for t in FIRST.tiles if t.terrain is terrain and len(t.actions) == 2]
    assert sorted(map("/".join, slashed)) == sorted(expected)


def test_with_four_players_the_moon_token_does_not_go_round_evenly():
    # Z5 and Z6: fifteen drafts are three and three quarters of a circle.
    match, firsts, lasts = started(4), [], []
    opener = match.state.moon
    while match.actors:
        firsts.append((match.actors[0] - opener) % 4)
        match = idle_draft(match)
        lasts.append(next(e.actor - opener for e in match.log[::-1] if "take" in e.move) % 4)
    assert [firsts.count(place) for place in range(4)] == [4, 4, 4, 3]
    assert [lasts.count(place) for place in range(4)] == [4, 4, 3, 4]
    assert (firsts[-1], lasts[-1]) == (2, 1)
