#!/usr/bin/env python3
"""Installs what the tests need and runs every check. With arguments, runs pytest with them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from bootstrap import PYTHON, ROOT, SCRIPTS, must, prepare, succeeds

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--numprocesses=2", "--dist=worksteal", "--durations=10"),
)
SHELL = "chromium-headless-shell"
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Done once, before two workers would each install the npm packages and compile Python.
WARM_UP = """
from gamenight.tools import site_files
from gamenight.tools.builder import checkout
checkout.node_modules(for_tests=True)
site_files.the_site()
"""


def apt_install(package):
    """Whether it could be installed, which takes root on Debian or one of its kin."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print("Installing " + package + "...", file=sys.stderr)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    must("Updating the list of packages", "apt-get", "update")
    return succeeds("apt-get", "install", "--yes", "--no-install-recommends", package)


def install_programs():
    # The shell opens a page for less than a whole Chromium does, so it is worth installing.
    found = os.environ.get("GAMENIGHT_CHROMIUM") or shutil.which(SHELL) or apt_install(SHELL)
    if not found and not any(map(shutil.which, CHROMIUMS)):
        must("Installing Chromium", PYTHON, "-m", "playwright", "install", "chromium")
    if shutil.which("turnserver"):
        return
    if not apt_install("coturn"):
        print("coturn is missing, so the test of a relayed game will fail.", file=sys.stderr)
    elif shutil.which("systemctl"):
        # Debian starts it for the whole network. The tests start their own, on loopback.
        subprocess.run(("systemctl", "disable", "--now", "coturn"), capture_output=True)


def main():
    prepare("test")
    install_programs()
    must("Building the site", PYTHON, "-c", WARM_UP)
    os.environ["PATH"] = str(SCRIPTS) + os.pathsep + os.environ["PATH"]
    checks = [("pytest", *sys.argv[1:])] if sys.argv[1:] else CHECKS
    failed = [
        " ".join(check[:2])
        for check in checks
        if subprocess.call([SCRIPTS / check[0], *check[1:]], cwd=ROOT)
    ]
    sys.exit("Failed: " + ", ".join(failed) if failed else 0)


if __name__ == "__main__":
    main()
