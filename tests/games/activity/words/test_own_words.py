"""Own words in the set-up, in a link, in a room's lobby, and as they are dealt."""

import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.refusal import Refusal
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.state import Selecting
from gamenight.games.activity.words import link
from gamenight.games.activity.words.deck import Dealer, Entry, turns_without_repeat
from gamenight.games.activity.words.stored import keep_list, own_list, own_lists
from gamenight.games.activity.words.wordlist import read_wordlist
from tests.games.activity.positions import start
from tests.games.activity.tables import host
from tests.games.activity.words.judging import CASES
from tests.support.device import FakeDevice
from tests.support.fuzzing import quick
from tests.support.rooms import Friends
from tests.support.tab import Tab

SAMPLES = Path(__file__).parents[3] / "samples"
WORDS = [f"own {letter}{n}" for letter in "abc" for n in range(10)]


def play_turns(table, count):
    """Every task is missed, so that both teams stay where they are."""
    played = []
    for _ in range(count):
        seat = table.match.state.board.presenter
        table.submit(seat, "pile 3")
        if isinstance(table.match.state.phase, Selecting):
            table.submit(seat, str(table.match.moves(seat)[0]))
        played.append(table.match.state.phase.task)
        for move in ("ready", "go", "missed"):
            if move in map(str, table.match.moves(seat)):
                table.submit(seat, move)
    return played


def with_list(text, device=None, **options):
    device = device or FakeDevice()
    kept = keep_list(device.storage, "Ours", read_wordlist(text).entries)
    return host(start(words=kept.id, **options), device)


@pytest.mark.parametrize("pawns", [[0, 0], [1, 2]])
def test_no_own_word_comes_again_until_all_are_played_even_in_another_game(pawns):
    device, text = FakeDevice(), "\n".join(WORDS)
    played = [
        t.text for _ in range(3) for t in play_turns(with_list(text, device, pawns=pawns), 20)
    ]
    assert sorted(played[:30]) == sorted(played[30:]) == WORDS


def test_a_word_keeps_the_method_that_its_list_gives():
    text = "Draw,Mime\n" + "".join(f"d{n},m{n}\n" for n in range(4))
    played = [task.text for task in play_turns(with_list(text, pawns=[1, 1]), 8)]
    assert sorted(played[:4]) == sorted(played[4:]) == ["d0", "d1", "d2", "d3"]


def test_a_list_lasts_until_a_method_has_used_up_its_words():
    assert turns_without_repeat(read_wordlist("\n".join(WORDS)).entries) == 30
    uneven = "Draw,Explain,Mime\n" + "".join(
        f"d{n},e{n},{'m' * (n < 2) * (n + 1)}\n" for n in range(9)
    )
    assert turns_without_repeat(read_wordlist(uneven).entries) == 6


@pytest.mark.parametrize("people", [3, 4])
def test_nobody_is_asked_to_guess_a_word_of_their_own(people):
    authors = {word: [number % people] for number, word in enumerate(WORDS)}
    deck = [Entry(word, Method.DRAW, 3) for word in (*WORDS, "plain")]
    dealer, rng = Dealer(deck, deck[:-1], authors), Random(1)
    board = evolve(start(people).state.board, pawns=(1,) * (3 if people == 3 else 2))
    tasks = [dealer.card(board, 3, {}, rng).tasks[0] for _ in range(200)]
    own = [task for task in tasks if task.text in authors]
    assert len(own) > 50
    assert all(authors[t.text][0] not in board.guessers(open_round=board.is_open(t)) for t in own)


def test_nobody_is_asked_to_guess_a_guests_word_that_they_read_on_a_start_card():
    deck = [Entry(word, Method.DRAW, 3) for word in WORDS]
    dealer, rng = Dealer([], deck, {word: [1] for word in WORDS}), Random(1)
    board = start().state.board
    read = {task.text for task in dealer.card(board, 3, {}, rng).tasks}
    mate_presents = evolve(start(first=[2]).state.board, pawns=(1, 1))
    later = {dealer.card(mate_presents, 3, {}, rng).tasks[0].text for _ in range(100)}
    assert (len(read), read & later) == (6, set())


def importing(address="?game=activity"):
    tab = Tab(address)
    tab.click("customise", "add-words")
    return tab


def kept(name="Ours"):
    tab = importing()
    keep(tab, "\n".join(WORDS), name)
    return tab, own_lists(tab.device.storage)[0].id


def keep(tab, text, name):
    if text:
        tab.type("pasted", text)
    tab.type("words-name", name)
    tab.click("keep-words")


def names(tab):
    return [kept.name for kept in own_lists(tab.device.storage)]


def opened(name):
    tab = importing()
    tab.fire("words-file", "file", name, (CASES / "word-lists" / name).read_bytes())
    tab.wait()
    return tab


def test_the_preview_changes_the_column_and_the_heading():
    tab = opened("flashcards.txt")
    tab.click("words-column-2", "words-heading", "keep-words")
    entries = own_lists(tab.device.storage)[0].entries
    assert (entries[0].text, len(entries)) == ("домик на дереве", 8)


def test_the_preview_says_that_it_splits_lines_and_can_keep_them_whole():
    tab, songs = importing(), [f"Band {letter} - Song {letter}" for letter in "ABCDEFG"]
    tab.type("pasted", "\n".join(songs))
    assert "split in two" in tab.text
    tab.click("words-whole")
    assert "split in two" not in tab.text
    tab.click("keep-words")
    assert [entry.text for entry in own_lists(tab.device.storage)[0].entries] == songs


def test_the_preview_doubts_capitals_until_their_encoding_is_chosen():
    tab, words = importing(), ["ЯКОРЬ", "РАДУГА", "ВЕЛОСИПЕД", "ПИНГВИН", "БУДИЛЬНИК", "ЗОНТИК"]
    tab.fire("words-file", "file", "words.txt", "\n".join(words).encode("koi8-r"))
    tab.wait()
    assert "choose KOI8-R" in tab.text
    tab.type("words-encoding", "koi8-r")
    assert "ЯКОРЬ" in tab.text and "choose KOI8-R" not in tab.text


def test_the_preview_changes_the_encoding():
    tab = opened("polish.txt")
    tab.type("words-encoding", "cp1250")
    assert "żółw" in tab.text


def test_a_reader_that_cannot_be_downloaded_is_named():
    tab = importing()
    tab.device.online = False
    tab.fire("words-file", "file", "words.txt", b"cat")
    tab.wait()
    assert "could not be downloaded" in tab.text


def test_the_same_words_kept_again_leave_the_old_list_its_name():
    tab, _ = kept()
    assert "about 30 turns" in tab.text
    tab.click("add-words")
    keep(tab, "\n".join(reversed(WORDS)), "Theirs")
    assert names(tab) == ["Ours"]
    assert "You already have these words, as “Ours”." in tab.text


def test_renaming_keeps_the_id_and_editing_makes_another():
    tab, first = kept()
    tab.click(f"edit-{first}")
    keep(tab, None, "Renamed")
    assert own_list(tab.device.storage, first).name == "Renamed"
    tab.click(f"edit-{first}")
    keep(tab, "\n".join(WORDS[:9]), "Short")
    assert (names(tab), own_list(tab.device.storage, first)) == (["Short"], None)


def test_an_edited_list_stays_while_an_unfinished_game_uses_it():
    tab, first = kept()
    tab.click("start")
    storage = tab.device.storage
    other = Tab("?game=activity", device=FakeDevice(storage))
    other.click("customise", f"edit-{first}")
    keep(other, "\n".join(WORDS[:9]), "Short")
    assert (names(other), len(own_list(storage, first).entries)) == (["Short"], 30)
    storage.remove(*storage.keys("match:"))
    Tab("?game=activity", device=FakeDevice(storage))
    assert own_list(storage, first) is None


def test_a_deleted_list_stays_for_a_game_that_storage_has_refused():
    tab, first = kept()
    storage = tab.device.storage
    storage.capacity = sum(len(key + text) for key, text in storage.items.items()) + 50
    tab.click("start")
    assert tab.session.unsaved and not storage.keys("match:")
    tab.app.navigator.go(game="activity")
    tab.wait()
    tab.click("customise", f"delete-{first}", "delete-words")
    assert own_list(storage, first).retired


def test_a_list_is_sent_as_a_link_and_kept_only_if_the_friend_agrees():
    tab, list_id = kept()
    tab.click(f"send-{list_id}")
    friend = Tab(tab.device.clipboard.removeprefix(tab.device.home))
    assert ("30 tasks are read." in friend.text, names(friend)) == (True, [])
    friend.click("keep-words", "start")
    assert (names(friend), friend.match.options["words"]) == (["Ours"], list_id)


def test_the_sample_link_opens_and_a_cut_one_says_so():
    address = (SAMPLES / "activity-words-link-1.txt").read_text().strip()
    assert "grandma’s pie" in Tab(address).text
    assert "damaged" in Tab(address[:-9]).text


def fragment(content):
    return link.PREFIX + urlsafe_b64encode(zlib.compress(content)).decode()


def test_links_have_a_limit():
    with pytest.raises(Refusal, match="too long"):
        link.read_fragment(fragment(bytes(20 * link.MAX_UNPACKED)))
    entries = [Entry(Random(n).randbytes(25).hex(), Method.MIME, 3) for n in range(1000)]
    with pytest.raises(Refusal, match="too long for a link"):
        link.write_link("", keep_list(FakeDevice().storage, "", entries))


@quick
@given(st.data())
def test_a_spoilt_link_is_read_or_refused(data):
    content = bytearray((SAMPLES / "activity-deck-given-1.json").read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    with suppress(Refusal):
        entries = link.read_fragment(fragment(content)).entries
        assert len(entries) >= 6
        assert all(entry.value in (3, 4, 5) and entry.text.isprintable() for entry in entries)


def test_guests_add_words_that_no_other_device_sees_and_that_outlast_a_reload():
    friends = Friends()
    screen = friends.open("?game=activity&humans=0&guests=5&seed=1&pace=instant")
    phones = [friends.join(screen) for _ in range(4)]
    for number, phone in enumerate(phones):
        phone.type("secret-word", ", ".join(f"secret {number}-{n}" for n in range(13)))
        friends.click(phone, "add-secret-word")
    friends.click(phones[0], "drop-word-0")
    screen.click("tv-switch")
    for batch in range(2):  # the second would outgrow a message, and get the guest dropped
        screen.type("secret-word", ",".join(f"{batch}{n}{'🎉' * 55}" for n in range(10)))
        friends.click(screen, "add-secret-word")
    assert "too much text" in screen.text
    friends.click(screen, *["drop-word-0"] * 10)
    screen = friends.reload(screen)
    friends.wait(20)
    screen.click("tv-switch")
    assert "51 words" in screen.text
    assert "secret 0-1" in phones[0].text
    assert not any("secret 0-" in tab.html for tab in (screen, *phones[1:]))
    friends.click(screen, "start")
    assert screen.match.game is GAME
    board = screen.match.state.board
    friends.click(phones[board.presenter], "pile-3")
    authors = {
        int(t.text[7]) for t in screen.match.state.phase.tasks if t.text.startswith("secret ")
    }
    assert authors
    assert authors.isdisjoint(board.guessers(open_round=False))
