import pytest
from attrs import evolve

from gamenight.game_api.achievements import Quest
from gamenight.progress.career import Level, level_at
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.goals import ANY, QUESTS, achievements, quests_on
from gamenight.progress.results import End
from gamenight.progress.treasures import FREE, IN_CHESTS, TABLE
from gamenight.ui.widgets import art
from tests.progress.results import MONDAY, career, full_day, result
from tests.support.device import ASSETS
from tests.support.tab import PICTURES

MONTH = range(MONDAY, MONDAY + 31)
LISTS = {ANY: QUESTS, **{game: spec.quests for game, spec in CATALOGUE.items()}}


def each(lists):
    pairs = ((game, goal) for game, goals in lists.items() for goal in goals)
    return [pytest.param(game, goal, id=f"{game or 'any'}-{goal.id}") for game, goal in pairs]


def reaching(game, goal, count, day=MONDAY):
    match goal.fact:
        case "kinds":
            return [result(name, day) for name in list(CATALOGUE)[:count]]
        case "games":
            return [result(game or "zoo", day) for _ in range(count)]
        case "streak":
            return [result("zoo", day + number) for number in range(count)]
        case "chests":
            return [one for number in range(count) for one in full_day(day + number)]
    return [result(game or "zoo", day, **{goal.fact: count})]


def earned(results, kind):
    return [goal for e in career(*results).earnings.values() for goal in getattr(e, kind)]


@pytest.mark.parametrize(("game", "goal"), each(achievements(CATALOGUE)))
def test_an_achievement_is_earned_at_its_target_and_once(game, goal):
    assert goal not in earned(reaching(game, goal, goal.target - 1), "achievements")
    assert goal in earned(reaching(game, goal, goal.target), "achievements")
    twice = reaching(game, goal, goal.target) + reaching(game, goal, goal.target, MONDAY + 50)
    assert earned(twice, "achievements").count(goal) == 1
    assert art(goal.picture).name in PICTURES


@pytest.mark.parametrize(("game", "quest"), each(LISTS))
def test_a_quest_is_done_at_its_target_on_its_own_day_alone(game, quest):
    on = next(day for day in MONTH if (game, quest) in quests_on(day, CATALOGUE))
    off = next(day for day in MONTH if (game, quest) not in quests_on(day, CATALOGUE))
    assert quest not in earned(reaching(game, quest, quest.target - 1, on), "quests")
    assert quest in earned(reaching(game, quest, quest.target, on), "quests")
    assert quest not in earned(reaching(game, quest, quest.target, off), "quests")


def test_goals_add_up_over_games_unless_they_ask_for_one_game():
    found = earned([result(latecomers=3, wolves=2), result(latecomers=2, wolves=1)], "achievements")
    assert [goal.id for goal in found] == ["first-game", "latecomers"]


def test_another_games_facts_do_not_count():
    found = earned([result("hunt", beat_hard=1)], "achievements")
    assert {goal.id for goal in found} == {"first-game", "pathfinder"}


def test_there_are_enough_goals():
    assert len(each(LISTS)) >= 15
    assert len(each(achievements(CATALOGUE))) >= 24


def test_each_day_has_three_quests_that_the_day_before_had_not():
    for day in MONTH:
        today = set(quests_on(day, CATALOGUE))
        assert len(today) == 3
        assert not today & set(quests_on(day - 1, CATALOGUE))


def test_a_later_games_quests_leave_past_days_as_they_were():
    quest = Quest("new", QUESTS[0].text, "games", since=MONTH.stop)
    grown = {**CATALOGUE, "fourth": evolve(CATALOGUE["zoo"], quests=(quest,))}
    assert all(quests_on(day, grown) == quests_on(day, CATALOGUE) for day in MONTH)
    assert any(("fourth", quest) in quests_on(day + len(MONTH), grown) for day in MONTH)


def test_all_three_quests_open_one_chest_a_day():
    player = career(*full_day(MONDAY), *full_day(MONDAY), *full_day(MONDAY + 3))
    assert player.treasures == (*FREE, *IN_CHESTS[:2])
    assert career(*full_day(MONDAY)[:1]).chests == 0


def test_every_chest_holds_something_new_until_the_player_has_everything():
    player = career(*(one for day in range(len(IN_CHESTS) + 1) for one in full_day(MONDAY + day)))
    found = [earnings.treasure for earnings in player.earnings.values() if earnings.chest]
    assert found == [*IN_CHESTS, None]
    assert len(set(IN_CHESTS)) == len(IN_CHESTS)


def test_every_treasure_can_be_shown():
    styles = (ASSETS / "styles/profile/tables.css").read_text("utf-8")
    for treasure in IN_CHESTS:
        if treasure.kind == TABLE:
            assert f'[data-table="{treasure.id}"]' in styles
        else:
            assert art(f"faces/{treasure.id}").name in PICTURES


def test_a_first_game_earns_its_own_experience_the_bonus_and_an_achievement():
    assert career(result()).xp == 30 + 20 + 40


def test_the_bonus_grows_for_a_week():
    player = career(*(result(day=MONDAY + day) for day in range(9)))
    assert [e.bonus for e in player.earnings.values()] == [20, 25, 30, 35, 40, 45, 50, 50, 50]


def test_giving_up_earns_no_bonus_and_no_goal():
    assert career(result(end=End.RESIGNED), result(end=End.DELETED)).xp == 5


def test_each_level_takes_fifty_more_than_the_last():
    levels = [level_at(xp) for xp in (99, 100, 260)]
    assert levels == [Level(1, 99, 100), Level(2, 0, 150), Level(3, 10, 200)]
