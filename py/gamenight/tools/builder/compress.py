"""Compressed copies of the site's files, for hosts that serve them."""

import gzip
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import brotli

from gamenight.tools.builder import cache
from gamenight.tools.builder.archive import Files
from gamenight.tools.layout import ENCODINGS, SETTINGS

QUICK = "GAMENIGHT_QUICK_BUILD"
"""If this variable is set, the copies are made in seconds instead of a minute, and are larger."""
COMPRESSORS: dict[str, Callable[[bytes, bool], bytes]] = {
    "br": lambda content, quick: brotli.compress(content, quality=4 if quick else 11, lgwin=24),
    "gzip": lambda content, quick: gzip.compress(content, 4 if quick else 9, mtime=0),
}
WORTHWHILE = 0.95


def compressed_copies(site: Files, encodings: Sequence[str]) -> Files:
    quick = bool(os.environ.get(QUICK))

    def compress(job: tuple[str, str]) -> bytes:
        encoding, content = job[1], site[job[0]]
        key = (encoding, str(quick), content)
        return cache.cached(key, lambda: COMPRESSORS[encoding](content, quick))

    # A copy of the settings would go on being served after their owner has changed them.
    jobs = [(path, encoding) for path in site if path != SETTINGS for encoding in encodings]
    with ThreadPoolExecutor() as pool:
        return {
            path + ENCODINGS[encoding]: copy
            for (path, encoding), copy in zip(jobs, pool.map(compress, jobs), strict=True)
            if len(copy) < WORTHWHILE * len(site[path])
        }
