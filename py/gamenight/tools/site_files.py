"""The built site as files: taken from the wheel or built from the checkout, and written out."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from gamenight.tools.layout import HASHED, INDEX, SERVICE_WORKER, SETTINGS, STAMP

PACKED_SITE = Path(__file__).resolve().parents[1] / "site"


def the_site(encodings: Sequence[str] = ()) -> dict[str, bytes]:
    """Contents by path, with compressed copies in at least these encodings."""
    if PACKED_SITE.is_dir():
        return read_site(PACKED_SITE)
    try:
        from gamenight.tools.builder.build import build
        from gamenight.tools.builder.compress import compressed_copies
    except ModuleNotFoundError as error:
        if error.name not in ("babel", "rjsmin", "tinycss2"):
            raise
        raise OSError(f"Building needs {error.name}: pip install -e '.[build]'") from None
    site = build()
    return site | compressed_copies(site, encodings)


def read_asset(name: str) -> bytes:
    """A file that the site copies from `assets/`, word forms, a catalogue or a picture's kit.

    Raises OSError.
    """
    if PACKED_SITE.is_dir():
        plain = PACKED_SITE / HASHED / name
        return next(plain.parent.glob(f"{plain.stem}.*{plain.suffix}"), plain).read_bytes()
    if name.startswith("forms/"):
        from gamenight.tools.builder.forms.packing import forms_file

        return forms_file(name)
    if name.startswith("pictures/"):
        from gamenight.tools.builder.pictures import kit_file

        return kit_file(name)
    if name.startswith("locales/"):
        from gamenight.tools.builder.locales import FOLDER, compiled_catalogue

        return compiled_catalogue(FOLDER / f"{Path(name).stem}.po")
    return (PACKED_SITE.parents[2] / "assets" / name).read_bytes()


def read_site(folder: Path) -> dict[str, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def check_destination(folder: Path) -> None:
    """Raises OSError if the site would overwrite the page of another."""
    if folder.exists() and not folder.is_dir():
        raise OSError(f"{folder} is a file, and the site needs a folder.")
    for name in (INDEX, SERVICE_WORKER):
        file = folder / name
        if file.exists() and STAMP.encode() not in file.read_bytes():
            raise OSError(f"{file} is not Game Night’s. Build into a folder of its own.")


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    """Deletes nothing, since open tabs still load the last build's files. Keeps the settings."""
    # The files that name others come last, so a folder that is being served is always whole.
    for path in sorted(site, key=lambda path: path.startswith((INDEX, SERVICE_WORKER))):
        file = folder / path
        if file.exists() and (path == SETTINGS or file.read_bytes() == site[path]):
            continue
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_name(f".{file.name}.part")
        draft.write_bytes(site[path])
        draft.replace(file)
