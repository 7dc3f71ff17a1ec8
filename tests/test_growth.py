"""Ten times the input takes about ten times the calls and the memory, and no more.

Each case prepares an input of a given size, and returns the work that is measured.
"""

import json
from itertools import cycle, islice, product
from random import Random

import pytest

from gamenight.browser import assembly
from gamenight.engine.bot import Question
from gamenight.engine.match import Match
from gamenight.engine.record import pack_record, unpack_record
from gamenight.engine.seats import Seat, names_of
from gamenight.features.backup.file import Backup, read_backup, write_backup
from gamenight.features.backup.items import Item
from gamenight.features.picture.lettering import Typeface
from gamenight.features.review.replay import Replay
from gamenight.features.review.turns import turns_of
from gamenight.features.share.fragment import write_fragment
from gamenight.features.share.notes import pack_notes
from gamenight.games.activity.referee import ink
from gamenight.games.activity.words import link as words_link
from gamenight.games.activity.words.deck import Dealer
from gamenight.games.activity.words.stored import Seen, keep_list, own_list
from gamenight.games.activity.words.wordlist import read_wordlist, write_wordlist
from gamenight.games.registry import game_named
from gamenight.net.arbiter import Arbiter
from gamenight.progress.deletions import deletion_of
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import End, Ledger, Rival
from gamenight.session.bot_worker import BotWorker, WorkerFailed
from gamenight.session.bus import EventBus, on
from gamenight.ui.html import Pointer
from tests.features.profile.players import Player, save_of
from tests.games.activity import positions
from tests.games.activity.words.workbooks import workbook
from tests.net.party import Party
from tests.net.test_fuzz import CLAIM, HOLD
from tests.net.test_transport import Room
from tests.progress.results import MONDAY, result
from tests.support.cost import bytes_in, calls_in
from tests.support.device import FakeDevice, FakeStorage
from tests.support.matches import played
from tests.support.rooms import Friends
from tests.support.tab import Tab

MOST_GROWTH = 12
"""Sorting, and tables that double as they fill, take a little more than their share."""


def saves(count):
    return [save_of(played(moves=6), f"save-{n}", 1_799_000_000 + n) for n in range(count)]


def ledger(count):
    rivals = [Rival(25.0, 1.0, 1)]
    return Ledger.of(result(day=MONDAY + n // 3, end=End.LOST, rivals=rivals) for n in range(count))


def stocked(*shelved):
    storage = FakeStorage()
    storage.items = {f"match:{save.id}": save.write() for save in shelved}
    return storage


def listing_and_opening_saves(count):
    storage = stocked(*saves(count))
    return lambda: Tab(storage=storage).click("continue")


def merging_backups(count):
    ours = Backup(ledger(count), {save.id: save for save in saves(count)})
    return lambda: write_backup(ours | read_backup(write_backup(ours)))


def importing_results_and_showing_the_career(count):
    file = write_backup(Backup(ledger(count)))
    return lambda: Player().take(file).go("?profile=games")


def importing_what_was_learned(count):
    done = {str(number): [number, False, None] for number in range(count)}
    file = write_backup(Backup(items={"learned:puzzle-zoo": Item(0, {"format": 1, "done": done})}))
    return lambda: Player().take(file).take(file).go("?profile=today")


def counting_games_that_ended_unseen(count):
    resigned = played(moves=2).play(0, "resign")
    ended = [save_of(resigned, f"save-{n}", 1_799_000_000 + n) for n in range(count)]

    def work():
        player = Player("?profile=games", storage=stocked(*ended))
        assert len(ResultStore(player.storage, str).ledger) == count

    return work


def word_table(count):
    return "task;method\n" + "".join(f"word {n};{'draw' * (n % 2)}\n" for n in range(count))


def reading_words(count):
    words = [f"word {n}" for n in range(count)]
    texts = (word_table(count), "\n".join(words), ", ".join(words))
    return lambda: [write_wordlist(read_wordlist(text.encode()).entries) for text in texts]


def reading_json_and_flashcards(count):
    words = [f"word {n}" for n in range(count)]
    objects = [{"word": word, "level": "easy"} for word in words]
    texts = (
        *map(json.dumps, (words, objects, {"easy": words[::2], "hard": words[1::2]})),
        "\n".join(f"{word} – its back" for word in words),
    )
    return lambda: [*map(read_wordlist, texts)]


def reading_a_workbook(count):
    file = workbook(Words=[["task", "value"], *([f"word {n}", 3] for n in range(count))])
    return lambda: read_wordlist(file)


def opening_a_link_with_words(count):
    kept = keep_list(FakeStorage(), "", read_wordlist(word_table(count)).entries)
    fragment = words_link.write_link("", kept).partition("#")[2]
    return lambda: words_link.read_fragment(fragment)


def keeping_and_dealing_words(count):
    entries, board = read_wordlist(word_table(count)).entries, positions.start().state.board

    def work():
        storage = FakeStorage()
        kept, seen = own_list(storage, keep_list(storage, "", entries).id), Seen(storage, "en")
        seen.add(entry.text for entry in entries)
        return Dealer((), kept.entries).card(board, 3, seen.ages(), Random(1))

    return work


def repeating(match, events, count):
    record = pack_record(match)
    return record | {"log": [*record["log"], *islice(cycle(events), count)]}


def undoing(count):
    match = Match.start(game_named("zoo"), [Seat()]).settle(1)
    return repeating(match, ["0 take 2", "0 undo"], count)


def tied_rolls(count):
    match = Match.start(game_named("hunt"), [Seat(), Seat()]).play(-1, "discs 1 2 3 4 5 6")
    return repeating(match, ["* roll 1 1"], count)


def idle_turns(count):
    match = Match.start(game_named("hunt"), [Seat(), Seat()]).settle(1)
    (seat,) = match.actors
    events = [f"{seat} end", "* roll 1 2 3 4", f"{1 - seat} end", "* roll 1 2 3 4"]
    return repeating(match, events, count)


def skipped_presenters(count):
    return repeating(positions.start(), ["0 skip", "2 skip"], count)


def missed_tasks(count):
    events = ["0 pile 3", "* missed", "1 pile 3", "* missed"]
    return repeating(positions.start(0, ["easy", "easy"]), events, count)


def corrected_verdicts(count):
    match = positions.start()
    while match.ply < count // 2:
        match = positions.turn(match, "missed")
    events = [f"{match.actors[0]} correct to {verdict}" for verdict in ("foul", "missed")]
    return repeating(match, events, count // 2)


def replaying(log):
    def prepare(count):
        record = log(count)
        return lambda: unpack_record(record, game_named)

    return pytest.param(prepare, 300, id=f"replaying_{log.__name__}")


def showing_the_log(count):
    storage = stocked(save_of(unpack_record(idle_turns(count), game_named), mine=(0, 1)))
    return lambda: Tab("?match=a", storage=storage).click("log")


def stepping_through_a_link(count):
    record = idle_turns(count)

    def work():
        tab = Tab(f"#{write_fragment(record)}", lambda app: app.install(*assembly.sharing(app)))
        tab.click("review-first", "review-next", "review-last")

    return work


def finding_decisions_to_review(count):
    match = unpack_record(idle_turns(count), game_named)
    return lambda: turns_of(Replay(match).stops[-1], 0)


def one_question_to_the_worker(count):
    match = unpack_record(idle_turns(count), game_named)

    def work():
        device = FakeDevice()
        events = EventBus()
        events.subscribe(on(WorkerFailed, pytest.fail))
        think = BotWorker(device, events)
        for asked in (played(moves=0), match):  # the first makes the worker forget the second
            think(Question(asked, asked.actors[0], "easy", 1), bool)
        device.clock.wait()

    return work


def one_more_stroke(count):
    stroke = "0" + "".join(ink.spell_point(n, n, 0.5) for n in range(15))
    match = positions.performing(positions.start())
    notes = {"sand": [0, 60, True], **{f"ink:{n}": stroke + f"{n:04}0" for n in range(count)}}
    storage = stocked(save_of(match, mine=(0, 1, 2, 3), notes=notes))

    def work():
        tab = Tab("?match=a", storage=storage)
        for phase, x in (("down", 0), ("move", 50), ("up", 50)):
            tab.fire("pad", "pointer", Pointer(phase, x, 0))
        tab.click("undo-stroke")

    return work


def one_more_line_of_chat(count):
    friends = Friends()
    guest = friends.join(friends.open("?game=hunt&guests=2"))

    def write():
        guest.type("chat-text", "Hello")
        guest.fire("chat", "submit", {})
        friends.clock.wait(1)

    for _ in range(count):
        write()
    return lambda: (write(), friends.wait())


def relaying_frames(count):
    def work():
        room = Room()
        guest = room.dial(5, routable=False)
        for n in range(count):
            room.host.wire.send({"n": n, "text": "x" * 2000})
        room.wait(10)
        assert guest.call.relayed and guest.heard == list(range(count))

    return work


def taking_a_room_over(count):
    """The size is that of the log. The room is new each time, since it has one host to lose."""

    def work():
        party = Party("hunt", awaited=2)
        party.join()
        party.join()
        while party.match.ply < count:
            party.move()
        party.seat_of_host.crash()
        party.wait(60)
        assert party.host.state.term and party.match.ply >= count

    return work


def answering_hosts(count):
    def work():
        arbiter = Arbiter()
        for n, request in product(range(count), (HOLD, CLAIM)):
            arbiter.answer(request | {"code": f"room-{n}"}, n)

    return work


def importing_deletions(count):
    deleted = saves(count)
    file = write_backup(Backup(Ledger.of([], deletions=map(deletion_of, deleted))))
    ours = Backup(saves={save.id: save for save in deleted})
    return lambda: ours | read_backup(file)


def solving_a_moment_of_a_link(count):
    address = f"?game=hunt&solve=1#{write_fragment(idle_turns(count))}"
    return lambda: Tab(address, lambda app: app.install(assembly.puzzles(app)))


def reading_a_query(count):
    address = "?game=zoo&lesson=all" + "".join(f"&p{n}=%20" for n in range(count))
    return lambda: Tab(address, lambda app: app.install(assembly.lessons(app)))


def opening_a_link_with_notes(count):
    match = played(moves=120)
    notes = pack_notes(dict.fromkeys(range(count), "A line. " * 30))
    address = f"?game=zoo#{write_fragment(pack_record(match) | {'notes': notes})}"
    return lambda: Tab(address, lambda app: app.install(*assembly.sharing(app)))


def naming_seats(count):
    firsts = (Seat(str(number)) for number in range(10))  # names are kept for a few tables
    return lambda: names_of([next(firsts), *[Seat()] * count])


def fitting_words_into_a_picture(count):
    typeface = Typeface({"a": 100, " ": 50, "…": 150})
    return lambda: typeface.fitted("aa " * count + "a" * count, 20, 200, 3)


CASES = [
    (listing_and_opening_saves, 20),
    (merging_backups, 20),
    (importing_results_and_showing_the_career, 40),
    (importing_what_was_learned, 200),
    (counting_games_that_ended_unseen, 40),
    (reading_words, 100),
    (reading_json_and_flashcards, 20),
    (reading_a_workbook, 30),
    (opening_a_link_with_words, 50),
    (keeping_and_dealing_words, 200),
    *map(replaying, (undoing, tied_rolls, idle_turns)),
    *map(replaying, (skipped_presenters, missed_tasks, corrected_verdicts)),
    (showing_the_log, 200),
    (stepping_through_a_link, 200),
    (opening_a_link_with_notes, 10),
    (finding_decisions_to_review, 200),
    (one_question_to_the_worker, 200),
    (one_more_stroke, 25),
    (one_more_line_of_chat, 15),
    (relaying_frames, 30),
    (taking_a_room_over, 10),
    (answering_hosts, 30),
    (importing_deletions, 10),
    (solving_a_moment_of_a_link, 40),
    (reading_a_query, 30),
    (naming_seats, 50),
    (fitting_words_into_a_picture, 50),
]


@pytest.mark.parametrize(("prepare", "usual"), CASES)
def test_cost_grows_no_faster_than_the_input(prepare, usual):
    small, large = prepare(usual), prepare(10 * usual)
    small()  # imports and caches are paid for once
    assert calls_in(large) <= MOST_GROWTH * calls_in(small)
    assert bytes_in(large) <= MOST_GROWTH * bytes_in(small)
