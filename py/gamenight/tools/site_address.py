"""The site's own address. Only Open Graph tags need it, since crawlers take no relative one."""

import re
from collections.abc import Mapping
from contextlib import suppress
from html import escape
from urllib.parse import urljoin, urlsplit

from gamenight.engine.data import read_json
from gamenight.engine.refusal import Refusal
from gamenight.tools.compression import compress
from gamenight.tools.layout import ENCODINGS, SETTINGS, SETTINGS_LIMIT

LONGEST = 300
_ADDRESS = re.compile(
    r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?(/[\w.~%/-]*)?", re.A | re.I
)
_RELATIVE = re.compile(rb'(<meta property="og:(?:image|url)" content=")([\w./-]+)')


def read_address(text: str) -> str | None:
    """With a closing slash, or None if it is no plain web address."""
    if len(text) > LONGEST or not _ADDRESS.fullmatch(text):
        return None
    try:
        urlsplit(text)
    except ValueError:  # in its brackets is no IPv6 address
        return None
    return text.removesuffix("index.html").rstrip("/") + "/"


def address_in_settings(site: Mapping[str, bytes]) -> str | None:
    with suppress(Refusal):
        match read_json(site.get(SETTINGS, b"{}"), limit=SETTINGS_LIMIT):
            case {"address": str(address)}:
                return read_address(address)
    return None


def page_at(address: str, path: str, page: bytes) -> bytes:
    def absolute(tag: re.Match[bytes]) -> bytes:
        return tag[1] + escape(urljoin(address + path, tag[2].decode())).encode()

    return _RELATIVE.sub(absolute, page)


def site_at(address: str, site: Mapping[str, bytes]) -> dict[str, bytes]:
    """The site with that address in its pages, and in their compressed copies."""
    pages = {path: page_at(address, path, site[path]) for path in site if path.endswith(".html")}
    copies = {
        path + suffix: compress(page, encoding)
        for path, page in pages.items()
        for encoding, suffix in ENCODINGS.items()
        if path + suffix in site
    }
    return {**site, **pages, **copies}
