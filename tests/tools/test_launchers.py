"""`serve.py` and `tests/run.py` on a machine that lacks something."""

import subprocess
import sys

import pytest

import bootstrap


@pytest.mark.parametrize("launcher", ["serve.py", "tests/run.py"])
def test_missing_node_gets_one_line(launcher, tmp_path):
    command = [sys.executable, bootstrap.ROOT / launcher]
    done = subprocess.run(command, env={"PATH": ""}, cwd=tmp_path, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "needs Node 20" in line


def test_an_old_python_is_named(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 2))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        bootstrap.prepare("build")


def test_a_failed_installation_ends_with_its_error():
    noisy = "import sys; sys.exit('Looking\\nERROR: no such package\\nA notice')"
    with pytest.raises(SystemExit, match=r"^Installing failed: ERROR: no such package$"):
        bootstrap.must("Installing", sys.executable, "-c", noisy)
