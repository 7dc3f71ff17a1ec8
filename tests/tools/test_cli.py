"""The command line: what it prints, and its one line for bad input."""

import json
import socket
from ipaddress import ip_network

import pytest

from gamenight.engine.match import Match
from gamenight.engine.record import MAX_SIZE, write_record
from gamenight.engine.seats import Seat
from gamenight.games.registry import game_named
from gamenight.tools.cli import main
from gamenight.tools.server.policy import Policy


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        assert (status != 0, printed.out, printed.err.count("\n")) == (True, "", 1)
        return printed.err

    return run


def saved(folder, match):
    (folder / "record.json").write_text(write_record(match), encoding="utf-8")
    return str(folder / "record.json")


def test_replay_prints_an_unfinished_match(tmp_path, capsys):
    match = Match.start(game_named("hunt"), [Seat(), Seat()])
    assert main(["replay", saved(tmp_path, match), "--json"]) == 0
    outcome = {"game": "hunt", "finished": False, "winners": [], "scores": None}
    assert json.loads(capsys.readouterr().out) == outcome


def test_replay_names_the_winner(tmp_path, capsys):
    match = Match.start(game_named("zoo"), [Seat("Аня"), Seat("Ben")]).settle(1).play(1, "resign")
    main(["replay", saved(tmp_path, match), "--json"])
    first, second = match.result.scores
    outcome = {"game": "zoo", "finished": True, "winners": [0], "scores": [first, second]}
    assert json.loads(capsys.readouterr().out) == outcome
    main(["replay", saved(tmp_path, match)])
    assert f"Аня: {first} (wins)\n  Ben: {second}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (b"\xff\x00\xfe", "not valid JSON"),
        (b"[]", "not a game record"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_SIZE + 1), "too large"),
    ],
    ids=["empty", "binary", "other", "deep", "huge"],
)
def test_replay_refuses_what_is_no_record(tmp_path, refusal, content, cause):
    (tmp_path / "file").write_bytes(content)
    assert cause in refusal("replay", tmp_path / "file")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "COMMAND"),
        (("dance",), "'dance'"),
        (("replay", "no\nsuch.json"), "no such.json: No such file"),
        (("replay", "."), "Is a directory"),
        (("serve", "--port", "65536"), "from 0 to 65535"),
        (("serve", "--port", "²"), "from 0 to 65535"),
        (("serve", "--per-address", "0"), "a whole number from 1"),
        (("serve", "--trusted-proxy", "proxy.example"), "an address or a network"),
        (("serve", "--settings", __file__), "not valid JSON"),
        (("build", __file__), "is a file"),
        (("bench", "--only", "nothing"), "'nothing'"),
        (("bench", "--against", "no-such-commit"), "“no-such-commit”"),
        (("deck", "absent.tsv"), "absent.tsv"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(refusal, arguments, cause):
    assert cause in refusal(*arguments)


def test_the_flags_of_serve_reach_the_server(monkeypatch):
    def stop(site, policy):
        chosen.append(policy)
        raise KeyboardInterrupt

    chosen = []
    monkeypatch.setattr("gamenight.tools.serve.the_site", lambda _: {})
    monkeypatch.setattr("gamenight.tools.server.application", stop)
    for flags in ("", "--no-relay --per-address 7 --trusted-proxy 10.0.0.0/8"):
        main(["serve", "--port", "0", *flags.split()])
    proxies = [ip_network("10.0.0.0/8")]
    assert chosen == [Policy(proxies=[]), Policy(relay=False, per_address=7, proxies=proxies)]


def test_a_busy_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is not available: it is in use" in refusal("serve", "--port", port)
