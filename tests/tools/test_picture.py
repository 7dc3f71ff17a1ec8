"""`gamenight picture`."""

import struct
from pathlib import Path

import pytest

from gamenight.tools.cli import main

SAMPLES = Path(__file__).parents[1] / "samples"


def picture(game, out, *flags):
    return main(["picture", str(SAMPLES / f"{game}-record.json"), str(out), *flags])


def test_it_writes_the_moment_and_prints_it_in_words(tmp_path, capsys):
    assert picture("zoo", tmp_path / "a.svg", "--at", "9", "--seat", "1", "--lang", "ru") == 0
    words = capsys.readouterr().out.strip()
    assert words.startswith("Ночь в зоопарке. Раунд 1 из 3")
    assert f"<desc>{words}</desc>" in (tmp_path / "a.svg").read_text("utf-8")


def test_a_png_has_the_width_that_is_asked_for(tmp_path):
    assert picture("hunt", tmp_path / "a.PNG", "--width", "200", "--theme", "dark") == 0
    content = (tmp_path / "a.PNG").read_bytes()
    assert content.startswith(b"\x89PNG") and struct.unpack(">I", content[16:20]) == (200,)


def test_the_hint_is_for_whoever_is_to_move_unless_a_seat_is_named(tmp_path, capsys):
    assert picture("hunt", tmp_path / "a.svg", "--at", "13", "--hint") == 0
    assert "a hint" in capsys.readouterr().out
    assert picture("hunt", tmp_path / "a.svg", "--at", "13", "--hint", "--seat", "0") == 0
    printed = capsys.readouterr()
    assert "a hint" not in printed.out and "seat 0 is not to move" in printed.err


def test_without_a_seat_no_task_is_shown(tmp_path, capsys):
    picture("activity", tmp_path / "a.svg", "--at", "20")
    assert "task 180" not in capsys.readouterr().out
    picture("activity", tmp_path / "a.svg", "--at", "20", "--seat", "2")
    assert "task 180" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("out", "flags", "cause"),
    [
        ("a.gif", (), "must end in .svg or .png"),
        ("a.svg", ("--at", "189"), "--at must be from 0 to 188, not 189"),
        ("a.svg", ("--at", "-1"), "--at must be from 0 to 188"),
        ("a.svg", ("--seat", "2"), "--seat must be from 0 to 1"),
        ("a.png", ("--width", "99999"), "--width must be from 100 to 4000"),
        ("a.svg", ("--lang", "xx"), "no language “xx”"),
        ("a.svg", ("--lang", "../ru"), "no language"),
        ("missing/a.svg", (), "No such file or directory"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(out, flags, cause, tmp_path, capsys):
    assert picture("zoo", tmp_path / out, *flags) == 1
    printed = capsys.readouterr()
    assert cause in printed.err and printed.err.count("\n") == 1 and not printed.out
    assert not list(tmp_path.iterdir())
