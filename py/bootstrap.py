"""The local virtual environment that `serve.py` and `tests/run.py` set up and run in.

This file uses the standard library alone, and an old Python can read far enough to say so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def check_machine() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Game Night needs Python 3.11 or later, and this is " + sys.version.split()[0])
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit(
            "Game Night needs Node 20 or later, with npm, to build its page. Install it first."
        )


def prepare(extra: str) -> None:
    """Install the project with one of its extras, unless that is done and nothing has changed."""
    check_machine()
    stamp = VENV / (extra + ".installed")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing the Python packages into .venv, once...", file=sys.stderr)
    if not (PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version")):
        _create()
    pip = (PYTHON, "-m", "pip", "install", "--no-compile")
    must("Installing", *pip, "--editable", ".[" + extra + "]")
    stamp.write_text(wanted)


def hand_over(*arguments: str) -> None:
    """Go on as the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # where exec would leave the console behind
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0


def must(task: str, *command: "str | Path") -> None:
    """Run a command quietly. If it fails, end with one line."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = (done.stderr.strip() or done.stdout.strip() or "no reason given").splitlines()
        errors = [line for line in lines if line.lower().startswith(("error", "e:"))]
        sys.exit(task + " failed: " + (errors or lines)[-1][:300])


def _create() -> None:
    if succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        return
    # Debian's Python makes an environment without pip, until python3-venv is installed.
    bare = succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    if not (bare and succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")):
        sys.exit("Python could not create .venv here. On Debian or Ubuntu, install python3-venv.")
