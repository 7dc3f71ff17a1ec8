"""Where the sources are, and how the pinned packages that they need are fetched."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gamenight.tools.builder.cache import cached

PACKAGE = Path(__file__).resolve().parents[2]
ROOT = PACKAGE.parents[1]
ASSETS = ROOT / "assets"
OLDEST_NODE = 20
BROWSER_PYTHON = "3.14"
_ERROR_LINE = re.compile(r"(npm )?\S*error\b", re.IGNORECASE)


class BuildError(OSError):
    """The site cannot be built. The message says why, in one line."""


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """A program's output. Raises BuildError, with one line of its error output."""
    program = shutil.which(command[0])
    if program is None:
        needed = "git" if command[0] == "git" else f"Node {OLDEST_NODE} or later"
        raise BuildError(f"{command[0]} is missing: building needs {needed}.")
    done = subprocess.run(
        [program, *command[1:]], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"status {done.returncode}"]
        cause = next(filter(_ERROR_LINE.match, lines), lines[-1])
        raise BuildError(f"{' '.join(map(str, command[:3]))} failed: {cause[:300]}")
    return done.stdout


def node(*arguments: str | Path) -> str:
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old: building needs {OLDEST_NODE} or later.")
    return run("node", *arguments)


@cache
def npm_pins(root: Path = ROOT, *, for_tests: bool = False) -> dict[str, str]:
    package = json.loads((root / "package.json").read_bytes())
    return {**package["dependencies"], **(package["devDependencies"] if for_tests else {})}


@cache
def node_modules(*, for_tests: bool = False) -> Path:
    """The folder of npm packages, installed first if any is absent or not at its pin."""
    folder = ROOT / "node_modules"

    def installed(name: str) -> object:
        description = folder / name / "package.json"
        return description.is_file() and json.loads(description.read_bytes())["version"]

    if any(installed(name) != version for name, version in npm_pins(for_tests=for_tests).items()):
        node("--version")
        print("Installing the npm packages…", file=sys.stderr)
        run("npm", "ci", "--ignore-scripts", "--include=dev" if for_tests else "--omit=dev")
    return folder


def group_pins(group: str) -> list[str]:
    """The requirements of one of the project's dependency groups."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return list(project["dependency-groups"][group])


@contextmanager
def installed(group: str) -> Iterator[Path]:
    """A dependency group that is seldom needed, importable from a temporary folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        bare = ("--no-deps", "--no-compile", "--target", folder)
        run(sys.executable, "-m", "pip", "install", *bare, *group_pins(group))
        sys.path.insert(0, folder)
        try:
            yield Path(folder)
        finally:
            sys.path.remove(folder)


@cache
def wheel_pins() -> dict[str, str]:
    """The versions of the Python packages that run in the browser, by name."""
    return dict(pin.split("==") for pin in group_pins("browser"))


def wheel(name: str) -> bytes:
    pin = f"{name}=={wheel_pins()[name]}"

    def download() -> bytes:
        print(f"Downloading {pin}…", file=sys.stderr)
        only_pure: tuple[str, ...] = (
            "--no-deps",
            "--python-version",
            BROWSER_PYTHON,
            "--only-binary",
            ":all:",
        )
        only_pure += ("--platform", "any")
        with tempfile.TemporaryDirectory() as folder:
            run(sys.executable, "-m", "pip", "download", *only_pure, "--dest", folder, pin)
            return next(Path(folder).glob("*.whl")).read_bytes()

    return cached(("wheel", pin), download)
