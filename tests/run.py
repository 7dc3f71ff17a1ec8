#!/usr/bin/env python3
"""Installs what the tests need and runs every check. With arguments, runs pytest with them."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from bootstrap import PYTHON, ROOT, SCRIPTS, check_machine, must, prepare, succeeds

LINTERS = (("mypy",), ("ruff", "check"), ("ruff", "format", "--check"), ("lint-imports",))
# One worker more than two cores, since browser tests also wait. A file's tests share what they
# set up, so they stay together.
ALL_TESTS = ("--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder", "--durations=10")
SHELL = "chromium-headless-shell"
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Done once, before the workers would each install the npm packages and compile Python.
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


def install_programs(packages):
    # The shell opens a page for less than a whole Chromium does, so it is worth installing.
    found = os.environ.get("GAMENIGHT_CHROMIUM") or shutil.which(SHELL) or apt_install(SHELL)
    if not found and not any(map(shutil.which, CHROMIUMS)):
        packages.result()
        must("Installing Chromium", PYTHON, "-m", "playwright", "install", "chromium")
    if shutil.which("turnserver"):
        return
    if not apt_install("coturn"):
        print("coturn is missing, so the test of a relayed game will fail.", file=sys.stderr)
    elif shutil.which("systemctl"):
        # Debian starts it for the whole network. The tests start their own, on loopback.
        subprocess.run(("systemctl", "disable", "--now", "coturn"), capture_output=True)


def install_npm_packages():
    """For a fresh clone, while pip is at work. The builder sees to any later change."""
    if not (ROOT / "node_modules").exists():
        succeeds(shutil.which("npm"), "ci", "--ignore-scripts", "--include=dev")


def run(check, **options):
    return subprocess.run([SCRIPTS / check[0], *check[1:]], cwd=ROOT, **options)


def lint():
    """Keeps their output, since the tests may be printing theirs."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return [run(check, **options) for check in LINTERS]


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process would compile anew
    check_machine()
    os.environ["PATH"] = str(SCRIPTS) + os.pathsep + os.environ["PATH"]
    with ThreadPoolExecutor() as pool:
        packages = pool.submit(prepare, "test")
        programs = pool.submit(install_programs, packages)
        install_npm_packages()
        packages.result()
        linting = pool.submit(list if sys.argv[1:] else lint)
        must("Building the site", PYTHON, "-c", WARM_UP)
        programs.result()
        tests = run(("pytest", *(sys.argv[1:] or ALL_TESTS)))
    checks = [*linting.result(), tests]
    sys.stdout.buffer.write(b"".join(check.stdout or b"" for check in checks))
    failed = [
        " ".join([check.args[0].name, *check.args[1:2]]) for check in checks if check.returncode
    ]
    sys.exit("Failed: " + ", ".join(failed) if failed else 0)


if __name__ == "__main__":
    main()
