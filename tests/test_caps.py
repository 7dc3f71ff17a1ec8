"""Input that is huge, deeply nested or a compression bomb is refused at a small, fixed cost."""

import re
import zlib
from base64 import urlsafe_b64encode
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from gamenight.app.shell.link import Link
from gamenight.engine import record
from gamenight.engine.data import MAX_PARTS
from gamenight.engine.refusal import Refusal
from gamenight.features.backup import file
from gamenight.features.puzzles.quiz import read_question
from gamenight.features.share import fragment
from gamenight.games.activity.rules.editions import MAX_TASKS
from gamenight.games.activity.words import link as words_link
from gamenight.games.activity.words.reading import files
from gamenight.games.activity.words.wordlist import read_wordlist
from gamenight.games.registry import game_named
from gamenight.net.wire import FRAME_SIZE, FROM_GUEST, FROM_HOST, ProtocolError, Wire
from gamenight.session import save
from tests.games.activity.words.workbooks import workbook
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
    "words in a link": (as_file(words_link.read_fragment, linked), words_link.MAX_UNPACKED),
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


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_a_deeply_nested_word_list_is_refused_at_once(opening):
    work = refusing(partial(read_wordlist, opening * (files.MAX_BYTES // 5)), "nested")
    assert calls_in(work) < FEW_CALLS


def sheet_of(rows):
    source, file = ZipFile(BytesIO(workbook(Words=[["word"]]))), BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            part = source.read(name).decode()
            archive.writestr(name, re.sub("<row.*</row>", rows, part))
    return file.getvalue()


@pytest.mark.parametrize("place", ["A{}", "XFD{}"], ids=["far down", "far right"])
def test_a_sheet_with_few_cells_far_apart_is_refused_at_the_limit(place, monkeypatch):
    monkeypatch.setattr(files, "MAX_CELLS", 1000)
    lines = range(10**8, 10**9, 10**8) if place == "A{}" else range(1, 1000)
    rows = "".join(f'<row r="{n}"><c r="{place.format(n)}"><v>1</v></c></row>' for n in lines)
    work = refusing(partial(read_wordlist, sheet_of(rows)), "too many rows or columns")
    work()
    assert calls_in(work) < 20 * FEW_CALLS
