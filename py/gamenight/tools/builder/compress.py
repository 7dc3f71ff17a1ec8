"""Compressed copies of the site's files, for hosts that serve them."""

import gzip
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import brotli

from gamenight.tools.builder import cache
from gamenight.tools.builder.archive import Files
from gamenight.tools.layout import ENCODINGS, SETTINGS

COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda content: brotli.compress(content, lgwin=24),
    "gzip": lambda content: gzip.compress(content, mtime=0),
}
WORTHWHILE = 0.95


def compressed_copies(site: Files, encodings: Sequence[str]) -> Files:
    def compress(job: tuple[str, str]) -> bytes:
        encoding, content = job[1], site[job[0]]
        return cache.cached((encoding, content), lambda: COMPRESSORS[encoding](content))

    # A copy of the settings would go on being served after their owner has changed them.
    jobs = [(path, encoding) for path in site if path != SETTINGS for encoding in encodings]
    with ThreadPoolExecutor() as pool:
        return {
            path + ENCODINGS[encoding]: copy
            for (path, encoding), copy in zip(jobs, pool.map(compress, jobs), strict=True)
            if len(copy) < WORTHWHILE * len(site[path])
        }
