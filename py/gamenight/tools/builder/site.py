"""The site while it is being built: its files, and the hashed names of its assets."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from attrs import define, field

from gamenight.tools.builder.archive import Files
from gamenight.tools.builder.cache import digest
from gamenight.tools.layout import ARCHIVE, HASHED

HASH_LENGTH = 10


@define
class Site:
    files: Files = field(factory=dict)
    assets: dict[str, str] = field(factory=dict)
    """Paths by the names that the page's code knows."""

    def add(self, name: str, content: bytes) -> str:
        """Add a file under a name that changes with its content, and return its path."""
        plain = PurePosixPath(name)
        path = HASHED + str(plain.with_stem(f"{plain.stem}.{digest([content])[:HASH_LENGTH]}"))
        self.files[path] = content
        return path

    def add_asset(self, name: str, content: bytes) -> str:
        self.assets[name] = self.add(name, content)
        return self.assets[name]

    def add_archive(self, name: str, content: bytes) -> str:
        path = f"{HASHED}{name}.{digest([content])[:HASH_LENGTH]}{ARCHIVE}"
        self.files[path] = content
        return path

    def add_folder(self, name: str, files: Files) -> str:
        """Add files that find each other by name, and return their folder's path."""
        folder = f"{HASHED}{name}.{fingerprint(files)}/"
        self.files.update({folder + path: content for path, content in files.items()})
        return folder

    def url(self, name: str) -> str:
        return self.assets.get(name, name)


def fingerprint(files: Files) -> str:
    return digest(part for file in sorted(files.items()) for part in file)[:HASH_LENGTH]


def filled(template: str, values: Mapping[str, str]) -> str:
    """The template with each `{{name}}` replaced."""
    return re.sub(r"\{\{(\w+)\}\}", lambda hole: values[hole[1]], template)
