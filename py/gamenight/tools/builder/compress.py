"""Compressed copies of the site's files, for hosts that serve them."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from gamenight.tools.builder import cache
from gamenight.tools.builder.archive import Files
from gamenight.tools.compression import compress
from gamenight.tools.layout import ENCODINGS, SETTINGS

QUICK = "GAMENIGHT_QUICK_BUILD"
"""If this variable is set, the copies are made in seconds instead of a minute, and are larger."""
WORTHWHILE = 0.95


def compressed_copies(site: Files, encodings: Sequence[str]) -> Files:
    quick = bool(os.environ.get(QUICK))

    def copy_for(job: tuple[str, str]) -> bytes:
        encoding, content = job[1], site[job[0]]
        key = (encoding, str(quick), content)
        return cache.cached(key, lambda: compress(content, encoding, quick=quick))

    # A copy of the settings would go on being served after their owner has changed them.
    jobs = [(path, encoding) for path in site if path != SETTINGS for encoding in encodings]
    with ThreadPoolExecutor() as pool:
        return {
            path + ENCODINGS[encoding]: copy
            for (path, encoding), copy in zip(jobs, pool.map(copy_for, jobs), strict=True)
            if len(copy) < WORTHWHILE * len(site[path])
        }
