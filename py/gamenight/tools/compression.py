"""Compression in each of the site's encodings, for the builder, the server and the commands."""

import gzip

import brotli


def compress(content: bytes, encoding: str, *, quick: bool = False) -> bytes:
    """`encoding` is one of `layout.ENCODINGS`. The same content always gives the same bytes."""
    if encoding == "gzip":
        return gzip.compress(content, 4 if quick else 9, mtime=0)
    return bytes(brotli.compress(content, quality=4 if quick else 11, lgwin=24))
