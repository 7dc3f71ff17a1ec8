"""The build cache: results on disk, each under a hash of its inputs."""

import hashlib
import os
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

Key: TypeAlias = Iterable[str | bytes]

MAX_IDLE_SECONDS = 30 * 24 * 3600


def digest(parts: Key) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()


def folder() -> Path:
    if chosen := os.environ.get("GAMENIGHT_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gamenight"


def read(key: Key) -> bytes | None:
    path = folder() / digest(key)
    try:
        os.utime(path)
        return path.read_bytes()
    except OSError:
        return None


def write(key: Key, content: bytes) -> None:
    """Atomic, since builds may run side by side. A failure only costs time."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder(), delete=False) as draft:
            draft.write(content)
        Path(draft.name).replace(folder() / digest(key))


def cached(key: Key, make: Callable[[], bytes]) -> bytes:
    content = read(key)
    if content is None:
        content = make()
        write(key, content)
    return content


def prune() -> None:
    for path in folder().glob("[0-9a-f]" * 64):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - MAX_IDLE_SECONDS:
                path.unlink()
