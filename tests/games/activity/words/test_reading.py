"""Files of every kind that people bring, through `gamenight deck`."""

import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.refusal import Refusal
from gamenight.games.activity.words.reading import files
from gamenight.games.activity.words.wordlist import read_wordlist
from gamenight.tools.cli import main
from tests.games.activity.words.judging import CASES
from tests.games.activity.words.workbooks import workbook
from tests.support.cost import bytes_in
from tests.support.fuzzing import quick

EN = [
    "anchor",
    "tree house",
    "sneeze",
    "rainbow",
    "bicycle",
    "fire drill",
    "penguin",
    "home office",
    "umbrella",
]
RU = [
    "якорь",
    "домик на дереве",
    "чихать",
    "радуга",
    "велосипед",
    "пожарная тревога",
    "пингвин",
    "будильник",
    "зонтик",
]
VALUES = [3, 3, 3, 4, 4, 4, 5, 5, 5]
METHODS = ["draw"] * 3 + ["explain"] * 3 + ["mime"] * 3
THIRDS = [EN[:3], EN[3:6], EN[6:]]
LEVELS = dict(zip(("easy", "medium", "hard"), THIRDS, strict=True))


@pytest.fixture
def deck(tmp_path, capsys):
    """The tasks' texts, methods and values by those names, with any notes, or else the refusal."""

    def run(content, *flags):
        file = tmp_path / "list"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        refused = main(["deck", str(file), "--json", *flags])
        out, error = capsys.readouterr()
        if refused:
            return {"refusal": error}
        tasks = json.loads(out)["tasks"]
        read = {key: [task[key] for task in tasks] for key in ("text", "method", "value")}
        return read | ({"notes": error} if error else {})

    return run


def case(name):
    return (CASES / "word-lists" / name).read_bytes()


def each(line, head=""):
    facts = zip(EN, RU, VALUES, METHODS, strict=True)
    rows = (line.format(n=n, en=en, ru=ru, v=v, m=m) for n, (en, ru, v, m) in enumerate(facts, 1))
    return head + "\n".join(rows) + "\n"


def sections(title, item="{}", between="\n"):
    blocks = (
        title.format(level.title()) + between + between.join(map(item.format, words))
        for level, words in LEVELS.items()
    )
    return "\n\n".join(blocks)


@pytest.mark.parametrize(
    ("name", "flags", "expected"),
    [
        ("methods-across.csv", [], {"text": EN, "method": METHODS}),
        ("values-across.csv", [], {"text": RU, "value": VALUES}),
        ("form-export.csv", [], {"text": EN}),
        ("unknown-headings.csv", [], {"text": EN}),
        ("one-heading.csv", [], {"text": RU}),
        ("forbidden-words.csv", [], {"text": EN}),
        ("sections.txt", [], {"text": EN, "value": VALUES}),
        ("flashcards.txt", [], {"text": EN}),
        ("flashcards.txt", ["--column", "2"], {"text": RU}),
        ("array.json", [], {"text": EN}),
        ("objects.json", [], {"text": RU, "value": VALUES}),
        ("koi8.txt", [], {"text": RU}),
    ],
)
def test_the_labelled_lists(deck, name, flags, expected):
    read = deck(case(name), *flags)
    assert {key: read.get(key, read) for key in expected} == expected


def test_a_sheet_gives_its_methods_and_values(deck):
    _, *rows = openpyxl.load_workbook(io.BytesIO(case("sheet.xlsx"))).active.values
    assert list(zip(*deck(case("sheet.xlsx")).values(), strict=True)) == rows


def test_an_encoding_can_be_named(deck):
    assert deck(case("polish.txt"), "--encoding", "cp1250")["text"][0] == "żółw"
    assert "no encoding “klingon”" in deck(case("polish.txt"), "--encoding", "klingon")["refusal"]
    assert "damaged" in deck(case("polish.txt"), "--encoding", "utf-8")["refusal"]


WHEN = datetime(2026, 12, 26, 10)
PLAIN = {
    "Google Forms": each(
        '"2026/12/26 1:0{n}:00 PM GMT+3","a{n}@example.com","Guest {n}","{en}"',
        '"Timestamp","Username","What is your name?","Which word should we all guess?"\n',
    ),
    "a Russian form": each(
        "26.12.2026 10:0{n}:00,Гость {n},{en}", "Отметка времени,Ваше имя,Загадайте слово\n"
    ),
    "a form's odd question": each(
        "12/26/2026 10:0{n}:00,{en}", "Timestamp,Suggest something fun\n"
    ),
    "Anki": each(
        "g{n}x\tBasic\tParty\t<b>{en}</b>[sound:a.mp3]\t{ru}\tfun",
        "#separator:tab\n#html:true\n"
        "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n",
    ),
    "Quizlet with semicolons": each("{en},{ru};").replace("\n", ""),
    "headed flashcards": each("{en}\t{ru}", "Front\tBack\n"),
    "typed flashcards": each("{n}. {en} – {ru}"),
    "definitions": each('{en},"A thing, number {n}"', "Term,Definition\n"),
    "a category first": each("Group {v},{en}"),
    "unknown headings": each("{en},Group {v}", "Stuff,Sort\n"),
    "a parts-of-speech column": each("{n},{en},noun", "id,word,type\n"),
    "Markdown": each("- [ ] **{en}**", "# Our party\n\nSome words for Friday.\n\n"),
    "a Markdown table": each("| {en} | {ru} |", "# Party\n\n| Stuff | Notes |\n|---|---|\n"),
    "categories": "\n\n".join(
        "\n".join([t, *ws]) for t, ws in zip(("SEA", "SKY", "HOME"), THIRDS, strict=True)
    ),
    "categories with commas": "\n".join(
        f"Group {n}: {', '.join(ws)}" for n, ws in enumerate(THIRDS)
    ),
    "a title": each("{en}", "Party words\n"),
    "a heading under titles": each("<b>{en}</b>&nbsp;", "Report\nMade on Friday\n\nName\n"),
    "a topic": each("{en}", "Animals\n"),
    "a game's name": each("{en}", "Charades\n"),
    "a count of the lines": each("{en}", "9\n"),
    "a column of row numbers": each("{n},{en}", ",word\n"),
    "remarks and a source": each("{en}", "/* mine */\n") + "Source: https://example.com/words",
    "topics in capitals": "\n".join(
        "\n".join([t, *ws]) for t, ws in zip(("ANIMALS", "FOOD", "SKY"), THIRDS, strict=True)
    ),
    "rounds": "\n".join("\n".join([f"Round {n}", *ws]) for n, ws in enumerate(THIRDS)),
    "indented groups": "\n".join("\n\t".join([f"group {n}", *ws]) for n, ws in enumerate(THIRDS)),
    "a first line that lost its indent": "\n    ".join(EN),
    "definitions after colons": each("{en}:Hint number {n}", "[THINGS]\n"),
    "arrows": each("{en} -> {ru}"),
    "equals signs": each("{en}={ru}"),
    "transcriptions": each("{en} [sound {n}] — {ru}"),
    "a line for each field": each("Word: {en}\nTaboo: {ru}, hint {n}\n"),
    "numbered forbidden words": each("{en},{ru},hint {n}", "word,word1,word2\n"),
    "another language's headings": each("{en};{ru}", "Begriff;Tabu 1\n"),
    "several words in an answer": "Name,Your words\n"
    + "".join(f'Guest {n},"{", ".join(ws)}"\n' for n, ws in enumerate(THIRDS)),
    "too few rows for a column": "\n".join(map(",".join, THIRDS)),
    "WhatsApp": each("26/12/2026, 10:0{n} - Guest: {en}"),
    "Telegram": each("Guest, [26.12.2026 10:0{n}]\n{en}\n"),
    "a log": each("2026-12-2{n} {en}"),
    "JSON with details": json.dumps({"languages": ["en", "ru"], "cards": EN}),
    "a sheet for each topic": workbook(Animals=[[w] for w in EN[:7]], Food=[[w] for w in EN[7:]]),
    "counts": each("{en} {n}00"),
    "aligned columns": each("{en:20}{ru}"),
    "remarks in brackets": each("{en} (ship, sea, {ru})"),
    "a chat": each("[26.12.2026 10:0{n}] Guest: {en}"),
    "dates": each("Dec {n} 2026,{en}"),
    "bold words": each("**{en}**", "#v2\n"),
    "JSON by number": json.dumps(dict(enumerate(EN, 1))),
    "a total": each("{en},{n}", "word,count\n") + "Total,45\n",
    "wrapped JSON": json.dumps({"name": "Party", "tags": ["fun"], "words": EN}),
    "JSON cards": json.dumps([{"id": n, "word": w, "taboo": RU[:3]} for n, w in enumerate(EN)]),
    "JSON categories": json.dumps(dict(zip(("sea", "sky", "home"), THIRDS, strict=True))),
    "a JSON dictionary": json.dumps(dict(zip(EN, RU, strict=True))),
    "JSON Lines": each('{{"word": "{en}"}}'),
    "a form's sheet": workbook(
        Help=[["Read me"]], Answers=[["Timestamp", "Your word"], *([WHEN, w] for w in EN)]
    ),
    "a sheet with margins": workbook(
        Sheet3=[[], [None, "Our party"], [], *([None, w] for w in ["Word", *EN])]
    ),
}
VALUED = {
    "Markdown sections": sections("## {}", "* {}"),
    "nested bullets": sections("- {}", "  - {}"),
    "bare sections": sections("{}"),
    "bracketed sections": sections("[{}]"),
    "sections on a line each": "\n".join(f"{k}: {', '.join(ws)}" for k, ws in LEVELS.items()),
    "a row for each level": "\n".join(",".join([k, *ws]) for k, ws in LEVELS.items()),
    "remarks": each("{en} ({v})"),
    "dashes": each("{en} - {v} points"),
    "difficulty from 1 to 3": "word,difficulty\n"
    + "".join(f"{w},{n // 3 + 1}\n" for n, w in enumerate(EN)),
    "JSON difficulty from 0": json.dumps([{"word": w, "level": n // 3} for n, w in enumerate(EN)]),
    "wordy titles": sections("{} words for kids"),
    "JSON by level": json.dumps({"words": LEVELS}),
    "JSON groups": json.dumps([{"level": k, "words": ws} for k, ws in LEVELS.items()]),
    "JSON levels from 1": json.dumps(dict(enumerate(THIRDS, 1))),
    "bold sections": sections("**{}**"),
    "three JSON lists": json.dumps(THIRDS),
    "a sheet for each level": workbook(**{k: [[w] for w in ws] for k, ws in LEVELS.items()}),
}


@pytest.mark.parametrize("kind", PLAIN)
def test_only_the_tasks_are_read(deck, kind):
    read = deck(PLAIN[kind])
    assert read.get("text", read) == EN


@pytest.mark.parametrize("kind", VALUED)
def test_sections_and_columns_that_name_a_level_give_the_value(deck, kind):
    read = deck(VALUED[kind])
    assert (read.get("text", read), read.get("value")) == (EN, VALUES)


@pytest.mark.parametrize(
    "text",
    [
        each("{en},{ru}"),
        each("{en}, {ru}, hint {n}"),
        each("{en};{ru}", "English;Russian\n"),
        each("{en}: {ru}, hint {n}"),
        each("{en}|{ru},hint {n}"),
        each("{en}\n  {ru}\n  hint {n}"),
        each("Q: {en}\nA: {ru}"),
        json.dumps({"english": LEVELS, "russian": {"easy": RU}}),
        json.dumps([{"title": w, "words": [f"no {w}", "hint"]} for w in EN]),
        json.dumps({w: RU[: 3 + 5 * (w == "sneeze")] for w in EN}),
    ],
)
def test_a_table_that_could_be_read_two_ways_asks_for_the_column(deck, text):
    refusal = deck(text)["refusal"]
    assert "--column" in refusal
    assert refusal.count("\n") == 1
    assert deck(text, "--column", "1")["text"] == EN
    assert set(deck(text, "--column", "all")["text"]) > set(EN)
    assert "no column 99" in deck(text, "--column", "99")["refusal"]


def test_the_first_row_can_be_called_a_heading_or_a_task(deck):
    assert deck(each("{en}", "stuff\n"), "--heading")["text"] == EN
    assert deck(each("{en}", "word\n"), "--no-heading")["text"] == ["word", *EN]


@pytest.mark.parametrize(
    ("first", "case"),
    [
        *((first, str.lower) for first in ("Paris", "Harry Potter", "TV", "Schindler's List")),
        *((first, str.title) for first in ("Card", "Question", "Polish", "Movie")),
    ],
)
def test_a_first_line_that_may_be_either_is_a_task_and_the_doubt_is_told(deck, first, case):
    listed = [first, *map(case, EN)]
    read = deck("\n".join(listed))
    assert read["text"] == listed
    assert f"“{first}” is read as a task, but may be a heading" in read["notes"]


@pytest.mark.parametrize(
    "listed",
    [
        [f"word {n}" for n in range(9)],
        ["act", *EN, "draw", "mime", "sketch"],
        [*EN, "#MeToo", "[REC]", "Famous Last Words", "home", "Three Little Words", "end"],
    ],
)
def test_tasks_that_look_like_titles_stay(deck, listed):
    assert deck("\n".join(listed))["text"] == listed


def test_a_method_is_a_task_under_a_level(deck):
    read = deck(sections("{}").replace("sneeze", "Draw"))
    assert (read["text"][2], read["value"]) == ("Draw", VALUES)


def test_under_the_heading_task_every_line_stays_whole(deck):
    text = each("{en} – {ru}, {n}")
    assert deck("task\n" + text)["text"] == deck(text, "--whole-lines")["text"] == text.splitlines()


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (case("one-heading.csv"), "Headings (Название) are left out."),
        (each("{en}\t{ru}", "Paris\tПариж\n"), "Headings (Paris, Париж) are left out."),
        (case("flashcards.txt"), "Column 1 of 2 is read"),
        (each("{en} - {ru}"), "Each line is split in two"),
        (case("polish.txt"), "Read as cp1252"),
        (each("{ru}").upper().encode("koi8-r"), "choose KOI8-R"),
        (workbook(One=[[w] for w in EN], Two=[["cat"]]), "The other sheets (Two) are not read."),
    ],
    ids=["heading", "unknown headings", "column", "split", "encoding", "KOI8", "sheet"],
)
def test_every_guess_is_told(deck, content, note):
    assert note in deck(content)["notes"]


def test_a_plain_list_needs_no_note(deck):
    assert "notes" not in deck(each("{en}"))


def test_capitals_that_chardet_cannot_place_ask_for_the_encoding(deck):
    content = each("{ru}").upper().encode("cp1251")
    assert "--encoding cp1251" in deck(content)["refusal"]
    assert deck(content, "--encoding", "cp1251")["text"][0] == "ЯКОРЬ"


def test_a_zip_that_unpacks_to_too_much_is_refused_unopened():
    with zipfile.ZipFile(
        bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("xl/workbook.xml", bytes(files.MAX_UNPACKED + 1))

    def work():
        with pytest.raises(Refusal, match="10 MB"):
            read_wordlist(bomb.getvalue())

    assert bytes_in(work) < 500_000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(EN)[:-9], "not valid JSON"),
        (f"const words = {EN}", "code"),
        (each("'{en}',", "// Words\nexport default [\n") + "]", "code"),
        (each("<li>{en}</li>", "<ul>\n"), "code"),
        (case("sheet.xlsx")[:-99], "damaged"),
        (b"%PDF-1.7", "cannot be read"),
    ],
    ids=["cut JSON", "code", "module", "HTML", "cut sheet", "PDF"],
)
def test_a_broken_file_is_refused_and_not_read_as_text(deck, content, cause):
    assert cause in deck(content)["refusal"]


KEYS = st.sampled_from(["word", "words", "easy", "level", "en", "ru", "tags", ""])
DATA = st.recursive(
    st.none() | st.integers() | st.sampled_from([*EN, "draw", ""]),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(KEYS | st.sampled_from(EN), inner),
)


@quick
@given(DATA)
def test_any_json_is_read_or_refused(data):
    try:
        entries = read_wordlist(json.dumps([data] if not isinstance(data, dict) else data)).entries
    except Refusal:
        return
    assert not any(set(entry.text) & set('[]{}"') for entry in entries)


@quick
@given(st.data())
def test_a_spoilt_sheet_is_read_or_refused(data):
    content = bytearray(case("sheet.xlsx"))
    content[data.draw(st.integers(4, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    try:
        assert len(read_wordlist(bytes(content)).entries) == len(EN)
    except Refusal as refusal:
        assert "spreadsheet" in str(refusal) or "file" in str(refusal) or "short" in str(refusal)
