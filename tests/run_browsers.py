#!/usr/bin/env python3
"""Plays whole games and the example article in Firefox and WebKit, which it installs if it can."""

import os
import shutil
import subprocess
import sys

from run import PYTHON, ROOT, apt_install, must, prepare

DEBIAN = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}
GECKO = ROOT / ".venv/geckodriver"


def install_programs():
    for program, package in DEBIAN.items():
        if not shutil.which(program) and not apt_install(package):
            sys.exit(f"{program} is missing. On Debian it is in the package {package}.")
    os.environ["PATH"] += os.pathsep + str(GECKO / "bin")
    if shutil.which("geckodriver"):
        return
    if not shutil.which("micromamba"):
        sys.exit("geckodriver is missing. Put it on the PATH, or install micromamba to fetch it.")
    create = ("create", "--yes", "--prefix", GECKO, "--channel", "conda-forge", "geckodriver")
    must("Installing geckodriver", "micromamba", *create)


if __name__ == "__main__":
    prepare("browsers")
    install_programs()
    pytest = (PYTHON, "-m", "pytest", "tests/engines/whole_games.py", *sys.argv[1:])
    sys.exit(subprocess.call(("xvfb-run", "--auto-servernum", *pytest), cwd=ROOT))
