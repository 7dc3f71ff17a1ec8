import csv
import io
import json
import unicodedata
from argparse import ArgumentParser
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import tidy
from gamenight.games.activity.commands import COMMANDS
from gamenight.games.activity.rules.editions import TASK_LIMIT, Method
from gamenight.games.activity.words.deck import Entry
from gamenight.games.activity.words.wordlist import read_wordlist, write_wordlist
from tests.support.fuzzing import quick

WORDS = ["кот", "ёжик", "снежный шар", "воўк", "чайная ложка", "радуга", "маяк", "эхо", "поезд"]
TABLE = [(word, list(Method)[n % 3].value, 5 - n // 3) for n, word in enumerate(WORDS)]


def tasks(content):
    return [entry.text for entry in read_wordlist(content).entries]


def rows(content):
    return [(e.text, e.method, e.value) for e in read_wordlist(content).entries]


def table(header="task,method,value", separator=",", end="\n"):
    lines = [header.split(","), *TABLE] if header else TABLE
    return "".join(separator.join(map(str, line)) + end for line in lines)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(WORDS),
        "\r\n\r\n".join(f"  {word}\u00a0" for word in WORDS),
        "\r".join(WORDS),
        ", ".join(WORDS),
        ";".join(WORDS) + ";\n",
        ",\n".join(WORDS),
        ", ".join(WORDS[:4]) + ",\n" + ", ".join(WORDS[4:]),
        "Наши слова:\n" + ", ".join(WORDS),
        "Наши слова\n" + "".join(f"{n}. {word}\n" for n, word in enumerate(WORDS, 1)),
        "".join(f"{n}){word}\n" for n, word in enumerate(WORDS, 1)),
        "".join(f"{n} {word}\n" for n, word in enumerate(WORDS, 1)),
        "".join(f"{n} - {word}\n" for n, word in enumerate(WORDS, 1)),
        "".join(f"{n}\t{word}\n" for n, word in enumerate(WORDS, 1)),
        "".join(f"• {word}\n" for word in WORDS),
        "".join(f'"{word}"\n' for word in WORDS),
        "".join('"{}"\r\n'.format(word.replace(" ", "\n")) for word in WORDS),
        "Слово\n" + "\n".join(WORDS),
        "Our party words\n" + ", ".join(WORDS),
        "Our party words\nword\n" + "\n".join(WORDS),
        "Party\nTASK\n" + "\n".join(WORDS),
        "word;note\n" + "".join(f"{word};mine\n" for word in WORDS),
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert tasks(text) == WORDS


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "cp1251",
        "cp866",
        "koi8-r",
        "utf-32",
    ],
)
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_a_table_is_read_however_it_is_saved(encoding, separator, end):
    text = table(separator=separator, end=end)
    if encoding == "koi8-r":  # which has no ў
        text = text.replace("воўк", "волк")
    assert rows(text.encode(encoding)) == rows(text)
    assert len(rows(text)) == len(TABLE)


@pytest.mark.parametrize(
    "text",
    [
        table("ЗАДАНИЕ,Способ,Очки"),
        table("Заданне,Спосаб,Балы"),
        table("Thing,Method:,Value (3-5)"),
        table(""),
        "Our party\n\n" + table(""),
        "Our party, 2026\n\n" + table(separator=";") + ";;\n",
        "Details,,Values\n" + table(),
        "sep=;\n" + table(separator=";"),
        table() + table().splitlines()[0],
        f"```csv\n{table().replace(',4', ',4E+00')}```",
        table().replace("draw", "Рисование").replace("mime", "ПАНТАМІМА").replace(",5", ",5.0"),
        "value,no,task,method\n" + "".join(f"{v},1,{t},{m}\n" for t, m, v in TABLE),
    ],
)
def test_headers_and_cells_are_read_as_people_write_them(text):
    assert rows(text) == TABLE


@pytest.mark.parametrize(
    "odd", ["word", "101 dalmatians", "ready, steady, go", '"Titanic" film', '"half']
)
def test_a_task_is_not_mistaken_for_layout(odd):
    listed = [*WORDS[:4], odd, *WORDS[4:]]
    assert tasks("\n".join(listed)) == listed


@pytest.mark.parametrize("width", [3, 4])
@pytest.mark.parametrize("place", [3, 5])
def test_the_word_task_among_comma_separated_words_is_no_header(width, place):
    listed = [*WORDS[:place], "task", *WORDS[place:], "cat", "dog"]
    lines = [", ".join(listed[n : n + width]) for n in range(0, len(listed), width)]
    assert tasks("\n".join(lines)) == listed


def test_accents_that_a_mac_saves_apart_are_joined_and_count_once():
    listed = [*WORDS, "й" * TASK_LIMIT]
    assert tasks(unicodedata.normalize("NFD", "\n".join(listed))) == listed


def test_accents_are_joined_only_once_a_cell_is_cut_short(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    with monkeypatch.context() as patch, pytest.raises(Refusal, match="too long"):
        patch.setattr(unicodedata, "normalize", measured)
        read_wordlist("a" + "\u0301\u0316" * 5000)
    assert max(lengths) < 1000


def test_western_accents_are_not_read_as_cyrillic():
    listed = ["café", "piñata", "cat", "dog", "hen", "owl"]
    assert tasks("\n".join(listed).encode("cp1252")) == listed


def test_missing_methods_and_values_are_dealt_evenly():
    text = "task,method,value\n" + "".join(f"w{n},{'draw' * (n > 20)},\n" for n in range(27))
    entries = read_wordlist(text).entries
    assert set(Counter((e.method, e.value) for e in entries).values()) == {3}
    assert {entry.method for entry in entries[21:]} == {Method.DRAW}


def test_repeats_are_left_out_and_counted():
    words = read_wordlist("\n".join([*WORDS, "КОТ", "ежик"]))
    assert (len(words.entries), words.repeats) == (9, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "too short"),
        ("task,method,value\n", "it has 0 different"),
        ("cat\ndog\nCat", "too short to play: it has 2"),
        ("\n".join(f"w{n}" for n in range(20_001)), "limit is 20000"),
        ("a," * 300_000, "limit is 20000"),
        (b"a" * 2_000_001, "2 MB"),
        ("a\n" * 900_000, "too many rows"),
        ("a" * 500_000, "Line 1.* too long"),
        (table() + "слон,sing,3", "Line 11 has “sing”, which is no method"),
        (table() + "слон,draw,7", "Line 11 has “7”, which is no value"),
        (table() + "раз, два,draw,3", "Line 11 has more cells"),
        (table().replace("маяк", '"маяк'), "Line 8 opens a quote"),
        ("cat, dog, hen\nowl, fox; bee, elk", "Line 2.* one task or"),
        (b"PK\x03\x04 sheet", "spreadsheet"),
        (bytes(range(256)), "not a text file|encoding"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_wordlist(content)


def test_twenty_thousand_tasks_are_read():
    assert len(tasks("\n".join(f"w{n}" for n in range(20_000)))) == 20_000


def entries_of(texts):
    return tuple(Entry(text, Method.MIME, 4, method_given=True, value_given=True) for text in texts)


def test_a_formula_stays_text_in_a_spreadsheet_and_comes_back_unchanged():
    entries = entries_of(["=1+1", "+7", "-x", "@home", "'=quoted", "'tis", "a;=b", "1. task"])
    exported = write_wordlist(entries)
    cells = [row[0] for row in csv.reader(io.StringIO(exported.decode("utf-8-sig")))]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert read_wordlist(exported).entries == entries


PIECES = st.lists(st.sampled_from([*"\n\n,;\t\"'=|1. #-", "task", "draw", "3", "кот", "dog"]))
TEXTS = st.text() | PIECES.map("".join)


@quick
@given(TEXTS)
def test_whatever_was_read_is_exported_and_read_back(text):
    entries = read_wordlist(table()).entries
    task = tidy(text.encode(errors="ignore").decode(), TASK_LIMIT)
    if task.isascii() and task and task.casefold() not in WORDS and "  " not in task:
        entries += entries_of([task])
    assert read_wordlist(write_wordlist(entries)).entries == entries


@quick
@given(st.binary() | TEXTS, st.sampled_from(["", table(), "\n".join(WORDS) + "\n"]))
def test_any_input_is_read_or_refused(tail, head):
    try:
        words = read_wordlist((head.encode() if isinstance(tail, bytes) else head) + tail)
    except Refusal:
        return
    assert all(0 < len(entry.text) <= TASK_LIMIT for entry in words.entries)


def test_the_deck_command_prints_what_the_page_would_read(tmp_path, capsys):
    (command,) = COMMANDS
    parser, file = ArgumentParser(), tmp_path / "words.csv"
    file.write_bytes(table().encode("cp1251"))
    command.declare(parser)
    command.run(parser.parse_args([str(file), "--json"]))
    assert [tuple(task.values()) for task in json.loads(capsys.readouterr().out)["tasks"]] == TABLE
