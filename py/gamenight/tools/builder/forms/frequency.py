"""The commonest words of a language, from wordfreq's data."""

import gzip
from itertools import chain, islice
from pathlib import Path


def commonest(folder: Path, language: str, count: int) -> list[str]:
    """The file holds a header, and then a list of words for each band of frequency."""
    import msgpack

    content = (folder / f"wordfreq/data/small_{language}.msgpack.gz").read_bytes()
    _, *bands = msgpack.unpackb(gzip.decompress(content))
    return list(islice(chain.from_iterable(bands), count))
