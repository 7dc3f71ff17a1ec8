"""Installed outside the checkout, `gamenight serve` plays a game with no Node on the PATH."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from gamenight.tools.builder.checkout import ROOT
from gamenight.tools.site_address import page_at
from gamenight.tools.site_files import read_site

NOT_SOURCES = shutil.ignore_patterns(".*cache", ".git", ".venv", "node_modules", "dist", "__pyc*")
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
QUICK = {
    "GAMENIGHT_QUICK_BUILD": "1",
    "PIP_COMPILE": "0",  # a build imports few of the modules that it installs
    "npm_config_prefer_offline": "true",
    "npm_config_audit": "false",
}
PIP = (sys.executable, "-m", "pip")


def run(*command, cwd, env=CLEAN):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The sources as they are now, committed in a repository of their own."""
    folder = shutil.copytree(ROOT, tmp_path / "repository", ignore=NOT_SOURCES)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Test")):
        run("git", *command, cwd=folder)
    return folder


def test_a_wheel_that_is_built_from_git_installs_and_plays_a_game(repository, tmp_path, visit):
    """`pip install git+…` takes the same two steps."""
    run(*PIP, "wheel", "--no-deps", f"git+{repository.as_uri()}", cwd=tmp_path, env=CLEAN | QUICK)
    [package] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    scripts = tmp_path / "venv/bin"
    run(*PIP, "--python", scripts / "python", "install", "--no-compile", package, cwd=tmp_path)
    repository.rename(tmp_path / "gone")
    bare = {"PATH": str(scripts), "GAMENIGHT_CACHE": str(tmp_path / "empty")}

    run("gamenight", "build", "site", cwd=tmp_path, env=bare)
    built = read_site(tmp_path / "site")
    assert {"index.html", "index.html.br", "index.html.gz", "licences.txt"} <= built.keys()

    record = ROOT / "tests/samples/zoo-record.json"
    words = run("gamenight", "picture", record, "zoo.png", "--lang", "be", cwd=tmp_path, env=bare)
    assert "Раўнд" in words and (tmp_path / "zoo.png").read_bytes().startswith(b"\x89PNG")

    command = ("gamenight", "serve", "--port", "0")
    with subprocess.Popen(
        command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            [home] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            assert urllib.request.urlopen(home).read() == page_at(
                home, "index.html", built["index.html"]
            )
            page = visit(home + "?game=zoo&bots=easy&hints=1&pace=instant")
            start = page.get_attribute("[data-ply]", "data-ply")
            for _ in range(5):
                page.click("[data-hint]")
            assert int(page.get_attribute("[data-ply]", "data-ply")) > int(start)
            assert not page.locator("#toast").count()
        finally:
            server.terminate()
