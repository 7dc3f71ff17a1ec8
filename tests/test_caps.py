"""Input that is huge, deeply nested or a compression bomb is refused at a small, fixed cost."""

import zlib
from base64 import urlsafe_b64encode
from functools import partial

import pytest

from gamenight.app.shell.link import Link
from gamenight.engine import record
from gamenight.engine.data import MAX_PARTS
from gamenight.engine.refusal import Refusal
from gamenight.features.backup import file
from gamenight.features.puzzles.quiz import read_question
from gamenight.features.share import fragment
from gamenight.games.activity.rules.editions import MAX_TASKS
from gamenight.games.activity.words.wordlist import read_wordlist
from gamenight.games.registry import game_named
from gamenight.net.wire import FRAME_SIZE, FROM_GUEST, FROM_HOST, ProtocolError, Wire
from gamenight.session import save
from tests.support.cost import bytes_in, calls_in
from tests.support.device import FakeClock

FEW_CALLS = 10_000


def as_file(read, encode=str.encode):
    return lambda text: partial(read, encode(text))


def gzipped(text):
    return zlib.compress(text.encode(), 1, wbits=31)


def linked(text):
    return urlsafe_b64encode(zlib.compress(text.encode())).decode()


def as_message(limits):
    def read(frames):
        wire = Wire(None, FakeClock(), limits)
        for frame in frames:
            wire.read(frame)

    def framed(text):
        pieces = [text[start : start + FRAME_SIZE] for start in range(0, len(text), FRAME_SIZE)]
        return [f"{n}{'+' if n < len(pieces) else ' '}{p}" for n, p in enumerate(pieces, 1)]

    return as_file(read, framed)


READERS = {
    "record": (as_file(partial(record.read_record, game_named=game_named)), record.MAX_SIZE),
    "save": (as_file(save.read_save, str), save.MAX_SIZE),
    "link": (as_file(fragment.read_fragment, linked), fragment.MAX_UNPACKED),
    "backup": (as_file(file.read_backup), file.MAX_SIZE),
    "backup in Drive": (as_file(file.read_gzipped, gzipped), file.MAX_SIZE),
    "guest's message": (as_message(FROM_GUEST), FROM_GUEST.size),
    "host's message": (as_message(FROM_HOST), FROM_HOST.size),
}

SHAPES = {
    "huge": lambda limit: " " * 4 * limit,
    "nested": lambda limit: "[" * limit,
    "unopened": lambda limit: "]" * limit,
    "endless number": lambda limit: "9" * limit,
}


def refusing(read, cause=None):
    def work():
        with pytest.raises((Refusal, ProtocolError), match=cause):
            read()

    return work


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("reader", READERS)
def test_a_refusal_takes_few_calls_and_little_more_memory_than_the_limit(reader, shape):
    prepare, limit = READERS[reader]
    work = refusing(prepare(SHAPES[shape](limit)))
    assert calls_in(work) < FEW_CALLS
    assert bytes_in(work) < 3.5 * limit + 50_000


def test_a_huge_question_is_refused_before_it_is_tidied():
    assert calls_in(refusing(partial(read_question, Link({"question": "a " * 10**6})))) < 100


def test_millions_of_empty_lists_are_never_built():
    lists = b"[" + b"[]," * MAX_PARTS + b"0]"
    assert bytes_in(refusing(partial(file.read_backup, lists), "too many parts")) < 3 * len(lists)


def test_a_dictionary_is_refused_before_its_words_are_read():
    lines = 3 * MAX_TASKS
    work = refusing(partial(read_wordlist, "word\n" * lines), "too many tasks")
    assert calls_in(work) < 20 * lines
