"""Comparing this checkout with a commit: building it, taking turns, and the rows."""

import subprocess

import pytest

from gamenight.tools.bench.commit import built_commit
from gamenight.tools.bench.figure import Figure, Row, in_turns
from gamenight.tools.bench.start import sent_by_a_plain_host

BUILDS = """
import pathlib, sys
site = pathlib.Path(sys.argv[2])
site.mkdir()
(site / "index.html").write_text("as committed")
"""


def git(folder, *arguments):
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=no")
    return subprocess.check_output(["git", *who, *arguments], cwd=folder, text=True)


def commit(folder, main, builder="tools/build.py"):
    files = {"__init__.py": "", "__main__.py": main, builder: ""}
    for name, text in files.items():
        (folder / "py/gamenight" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "py/gamenight" / name).write_text(text)
    (folder / "package.json").write_text('{"dependencies": {}}')
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "A commit"]):
        git(folder, *command)


def test_a_commit_is_built_by_its_own_code_and_leaves_nothing_behind(tmp_path):
    commit(tmp_path, BUILDS)
    (tmp_path / "py/gamenight/__main__.py").write_text(BUILDS.replace("committed", "edited"))
    before = git(tmp_path, "status", "--porcelain", "--ignored")
    with built_commit("HEAD", tmp_path) as (source, site):
        assert site == {"index.html": b"as committed"}
    assert not source.exists()
    assert git(tmp_path, "status", "--porcelain", "--ignored") == before


@pytest.mark.parametrize(
    ("name", "main", "builder", "cause"),
    [
        ("f00", BUILDS, "tools/build.py", "not a valid object name"),
        ("--list", BUILDS, "tools/build.py", "not a valid object name"),
        ("HEAD", "error = 1 / 0", "tools/build.py", "ZeroDivisionError"),
        ("HEAD", BUILDS, "other.py", "no build command"),
    ],
    ids=["unknown", "flag", "broken", "too early"],
)
def test_a_commit_that_cannot_be_built_is_named_with_the_cause(
    tmp_path, name, main, builder, cause
):
    commit(tmp_path, main, builder)
    with pytest.raises(OSError, match=f"(?i)“{name}”.*{cause}"), built_commit(name, tmp_path):
        pass


def test_turns_cancel_a_steady_drift():
    clock = iter(range(100))

    def run(cost):
        samples = []
        for _ in range(4):
            samples.append(cost + next(clock))
            yield None
        yield Figure("Time", sum(samples) / 4, "s")

    (row,) = in_turns([run(20), run(10)])
    assert row.own.value - row.other.value == 10


def test_figures_are_paired_though_one_site_takes_more_samples():
    a, b, c, d = (Figure("Time", value, "s") for value in range(4))
    runs = [iter([a, b]), iter([None, None, None, c, None, d])]
    assert list(in_turns(runs)) == [Row(a, c), Row(b, d)]


def test_a_row_shows_both_values_their_ratio_and_the_goal():
    own = Figure("Click", 60, "ms", 50)
    row = Row(own, Figure("Click", 80, "ms", 50))
    assert str(row).split() == ["Click", "60", "80", "0.75", "ms", "MISSES", "50"]
    alone = {"name": "Click", "value": 60, "unit": "ms", "at_most": 50, "met": False}
    assert Row(own).as_json() == alone
    assert row.as_json() == alone | {"against": 80, "ratio": 0.75}
    assert Row(own, Figure("Click", 0, "ms")).ratio is None


@pytest.mark.parametrize(
    ("name", "compressed"),
    [("a.wasm", True), ("a.bin.txt", True), ("a.zip", False), ("a.whl", False), ("a.mo", False)],
)
def test_a_plain_host_gzips_text_and_wasm_and_takes_no_ready_copy(name, compressed):
    site = {name: bytes(10_000), f"{name}.gz": b"", f"{name}.br": b"", "unasked.zip": b"more"}
    sent = sent_by_a_plain_host(site, [name])
    assert 0 < sent < 100 if compressed else sent == 10_000
