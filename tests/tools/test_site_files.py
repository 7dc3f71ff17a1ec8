"""Writing the site into a folder that may hold other things."""

import pytest

from gamenight.tools import site_files
from gamenight.tools.layout import STAMP
from gamenight.tools.site_files import check_destination, read_asset, read_site, write_site


def site(version):
    return {
        "index.html": f"{STAMP} {version}".encode(),
        "settings.json": b"{}",
        f"static/decks/en.{version}.tsv": b"owl",
    }


def test_a_second_build_deletes_nothing_and_keeps_the_owners_settings(tmp_path):
    write_site(site(1), tmp_path)
    own = {"CNAME": b"example.org", "static/mine.txt": b"mine", "settings.json": b'{"a": 1}'}
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    check_destination(tmp_path)
    write_site(site(2), tmp_path)
    assert read_site(tmp_path) == site(1) | site(2) | own


@pytest.mark.parametrize("name", ["index.html", "service-worker.js"])
def test_another_sites_page_is_not_overwritten(tmp_path, name):
    (tmp_path / name).write_text("My blog")
    with pytest.raises(OSError, match=f"{name} is not Game Night’s"):
        check_destination(tmp_path)


def test_an_asset_is_read_from_the_checkout_or_from_the_wheel(tmp_path, monkeypatch):
    assert read_asset("icon-192.png").startswith(b"\x89PNG")
    write_site(site(1), tmp_path)
    monkeypatch.setattr(site_files, "PACKED_SITE", tmp_path)
    assert read_asset("decks/en.tsv") == b"owl"
    with pytest.raises(FileNotFoundError):
        read_asset("decks/xx.tsv")
