"""The built site as files: taken from the wheel or built from the checkout, and written out."""

from collections.abc import Mapping, Sequence
from pathlib import Path

HASHED = "static/"
"""The folder of files whose names change with their content."""
ENCODINGS = {"br": ".br", "gzip": ".gz"}
PACKED_SITE = Path(__file__).resolve().parents[1] / "site"


def the_site(encodings: Sequence[str] = ()) -> dict[str, bytes]:
    """Contents by path, with compressed copies in at least these encodings."""
    if PACKED_SITE.is_dir():
        return read_site(PACKED_SITE)
    try:
        from gamenight.tools.builder.build import build
        from gamenight.tools.builder.compress import compressed_copies
    except ModuleNotFoundError as error:
        if error.name not in ("babel", "brotli"):
            raise
        raise OSError(f"Building needs {error.name}: pip install -e '.[build]'") from None
    site = build()
    return site | compressed_copies(site, encodings)


def read_site(folder: Path) -> dict[str, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    for path, content in site.items():
        file = folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
