"""Bytes as text for a link: compressed with zlib, in URL-safe base64."""

import zlib
from base64 import b64decode, urlsafe_b64encode


def deflated(content: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")


def inflated(text: str, limit: int) -> bytes:
    """Stops one byte past `limit`, which is enough to refuse a bomb.

    Raises ValueError if the text is damaged or cut short.
    """
    packed = b64decode(text + "=" * (-len(text) % 4), "-_", validate=True)
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(packed, limit + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    if not stream.eof and len(content) <= limit:
        raise ValueError("cut short")
    return content
