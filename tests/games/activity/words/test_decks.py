"""The built-in decks, and dealing from them."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from gamenight import judge_guess
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import CLUES, PILES, Method
from gamenight.games.activity.rules.moves import Card, Colour, Task
from gamenight.games.activity.words.deck import Dealer, Entry, read_deck
from gamenight.games.activity.words.spelling import spelling, words_of
from gamenight.games.activity.words.wordlist import read_wordlist
from tests.games.activity.positions import start
from tests.games.activity.words.judging import forms_of, giveaway

DECKS = Path(__file__).parents[4] / "assets" / "decks"
SIZES = {"en": 2640, "ru": 2640}
ALPHABETS = {
    "en": "abcdefghijklmnopqrstuvwxyz",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "be": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
}
each_deck = pytest.mark.parametrize("language", sorted(path.stem for path in DECKS.glob("*.tsv")))


@cache
def deck(language):
    return read_deck((DECKS / f"{language}.tsv").read_bytes())


@each_deck
def test_no_task_comes_twice(language):
    counts = Counter(spelling(entry.text) for entry in deck(language))
    assert [task for task, count in counts.items() if count > 1] == []


@each_deck
def test_a4_no_two_tasks_count_as_each_other(language):
    """Only tasks that share a headword, of the first word or of the whole, can."""
    kin = defaultdict(set)
    for entry in deck(language):
        for word in {words_of(entry.text)[0], spelling(entry.text)}:
            for headword in (word, *forms_of(language).headwords(word)):
                kin[headword].add(entry.text)
    pairs = {pair for tasks in kin.values() for pair in permutations(sorted(tasks), 2)}
    right = (p for p in pairs if judge_guess(*p, language=language) == "right")
    assert sorted(right) == []


@each_deck
def test_no_pile_is_thin(language):
    pools = Counter((entry.method, entry.value) for entry in deck(language))
    assert set(pools) == {(method, pile) for method in Method for pile in PILES}
    assert min(pools.values()) * 9 >= SIZES.get(language, 1080)
    assert max(pools.values()) <= min(pools.values()) * 1.05


@each_deck
def test_no_letter_is_foreign_to_the_language(language):
    """A language whose alphabet is not listed here must at least keep to one script."""
    texts = [text for entry in deck(language) for text in (entry.text, *entry.clues)]
    letters = {letter for letter in "".join(texts).lower() if letter.isalpha()}
    assert letters <= set(ALPHABETS.get(language, letters))
    assert len({unicodedata.name(letter).split()[0] for letter in letters}) == 1
    assert [e.text for e in deck(language) if re.search(r"[^\w '’,-]|\d", e.text)] == []


@each_deck
def test_the_solo_has_tasks_with_three_clues_in_every_pile(language):
    solo = [entry for entry in deck(language) if entry.clues]
    assert {(len(set(entry.clues)), entry.method) for entry in solo} == {(CLUES, Method.EXPLAIN)}
    assert all(sum(entry.value == pile for entry in solo) >= 60 for pile in PILES)


@each_deck
def test_no_clue_holds_its_own_words_stem(language):
    found = [(e.text, giveaway(clue, e.text, language)) for e in deck(language) for clue in e.clues]
    assert [pair for pair in found if pair[1]] == []


@each_deck
def test_every_task_fits_the_log_and_the_list_reader(language):
    for entry in deck(language):
        card = Card((Task(entry.text, Colour.SKY, clues=entry.clues),))
        assert GAME.parse(str(card)) == card
    listed = read_wordlist((DECKS / f"{language}.tsv").read_bytes()).entries
    assert [entry.text for entry in listed] == [entry.text for entry in deck(language)]


DRAWING = start(pawns=[1, 0]).state.board


def deal_in_a_row(dealer, count, board=DRAWING):
    seen, rng, dealt = {}, Random(1), []
    for number in range(count):
        (task,) = dealer.card(board, 3, seen, rng).tasks
        seen[task.text] = number
        dealt.append(task)
    return dealt


def own(count, method=Method.DRAW, value=3):
    return [Entry(f"{method} {value} {n}", method, value) for n in range(count)]


def test_a3_a_task_comes_again_only_after_the_unseen_ones_and_never_at_once():
    texts = [task.text for task in deal_in_a_row(Dealer(own(10)), 40)]
    assert len(set(texts[:10])) == 10
    assert all(text not in texts[n + 1 : n + 5] for n, text in enumerate(texts))


def test_a3_about_one_task_in_eight_is_red():
    reds = sum(task.red for task in deal_in_a_row(Dealer(own(6)), 4000))
    assert reds == pytest.approx(500, abs=60)


@pytest.mark.parametrize("people", [1, 3])
def test_a15_a20_no_task_is_red_alone_or_among_three(people):
    entries = [Entry(str(n), Method.EXPLAIN, 3, ("a", "b", "c")) for n in range(6)]
    board = evolve(start(people).state.board, pawns=(1,) * people)
    assert not any(task.red for task in deal_in_a_row(Dealer(entries), 100, board))


def test_a3_a_card_holds_a_task_of_its_pile_for_each_colour():
    tasks = Dealer(deck("en")).card(start().state.board, 4, {}, Random(1)).tasks
    entries = {entry.text: entry for entry in deck("en")}
    assert [task.colour for task in tasks] == list(Colour)
    assert all(entries[t.text].method is t.colour.method for t in tasks)
    assert {entries[task.text].value for task in tasks} == {4}


def test_the_shortest_list_fills_a_card_whatever_its_pools():
    card = Dealer((), own(6, Method.MIME, 5)).card(start().state.board, 3, {}, Random(1))
    assert len({task.text for task in card.tasks}) == 6


def test_own_words_that_are_mixed_in_come_up_often():
    dealt = deal_in_a_row(Dealer(deck("en"), own(30)), 40)
    assert 12 <= sum(task.text.startswith("draw 3") for task in dealt) <= 28


def test_outside_the_page_a_match_is_dealt_from_the_built_in_deck():
    dealer = GAME.dealer(lambda name: (DECKS.parent / name).read_bytes(), "be")
    match = start(pawns=[1, 0]).play(0, "pile 3").settle(1, dealer)
    assert match.state.phase.task.text in {entry.text for entry in deck("be")}


def test_a20_the_solo_is_dealt_only_tasks_with_clues():
    assert all(task.clues for task in deal_in_a_row(Dealer(deck("be")), 80, start(1).state.board))
