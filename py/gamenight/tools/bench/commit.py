"""Another commit's site, built by its own code in a temporary folder."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gamenight.tools.builder.archive import Files
from gamenight.tools.builder.checkout import ROOT, BuildError, node_modules, npm_pins, run
from gamenight.tools.site_files import read_site

GAMENIGHT = (sys.executable, "-Eum", "gamenight")
"""Runs the package in the working directory, whatever is installed or on PYTHONPATH."""


@contextmanager
def built_commit(name: str, repository: Path = ROOT) -> Iterator[tuple[Path, Files]]:
    """The commit's files and its site. Raises BuildError."""
    with tempfile.TemporaryDirectory() as folder:
        source, archive, site = (Path(folder, part) for part in ("source", "source.zip", "site"))
        try:
            run("git", "archive", "-o", archive, "--end-of-options", name, cwd=repository)
            shutil.unpack_archive(archive, source)
            if not (source / "py/gamenight/tools/build.py").is_file():
                raise BuildError("It has no build command.")
            if npm_pins(source).items() <= npm_pins().items():  # or it installs its own
                (source / "node_modules").symlink_to(node_modules())
            run(*GAMENIGHT, "build", site, cwd=source / "py")
        except OSError as error:
            raise BuildError(f"The commit “{name}” cannot be built. {error}") from None
        yield source, read_site(site)
