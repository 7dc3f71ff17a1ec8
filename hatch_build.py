"""Puts the built site in the wheel, so that its user needs no Node. Editable installs skip it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from gamenight.tools.layout import ENCODINGS
        from gamenight.tools.site_files import the_site, write_site

        self._folder = tempfile.TemporaryDirectory()
        try:
            write_site(the_site(tuple(ENCODINGS)), Path(self._folder.name))
        except OSError as error:
            sys.exit(f"gamenight: {error}")
        build_data["force_include"][self._folder.name] = "gamenight/site"
