"""The site's own files: its settings, its assets, and code that loads when first needed."""

import asyncio
import json
from collections.abc import Mapping
from pathlib import Path

import js
from pyodide.ffi import JsException

import packs
from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal

SETTINGS_LIMIT = 100_000

_PACKAGE = Path(__file__).parents[1]
_MANIFEST = json.loads((_PACKAGE / "site.json").read_bytes())
_installing: dict[str, asyncio.Task[None]] = {}

VERSION: str = _MANIFEST["version"]
LANGUAGES: Mapping[str, str] = _MANIFEST["languages"]
"""Each language's own name, by its code."""
ASSETS: Mapping[str, str] = _MANIFEST["assets"]
WORKER: str = _MANIFEST["worker"]


def settings() -> Json:
    """The site's `settings.json`. If it is damaged, the console says so and it counts as empty."""
    try:
        data = read_json(js.gamenight.settings, limit=SETTINGS_LIMIT)
    except Refusal as refusal:
        js.console.warn(f"settings.json is ignored. {refusal}")
        return {}
    return data if isinstance(data, dict) else {}


async def fetch_asset(name: str) -> bytes:
    """Raises OSError once the loader's retries are spent."""
    return await _download(ASSETS.get(name, name))


async def require(name: str) -> None:
    """Load a module, a library or a script, with all that it needs. Raises OSError."""
    bundles = _MANIFEST["bundles"]
    holders = [bundle for bundle in bundles if f"{name}.".startswith(f"{bundle}.")]
    paths = bundles[max(holders, key=len)] if holders else None
    if paths is None:
        raise OSError(f"No bundle of the site holds “{name}”.")
    for path in paths:
        if path not in _installing:
            _installing[path] = asyncio.ensure_future(_install(path))
    # Shielded, since another caller may be waiting for the same file.
    await asyncio.shield(asyncio.gather(*(_installing[path] for path in paths)))


async def _install(path: str) -> None:
    try:
        content = await _download(path)
        if path.endswith(".js"):
            js.eval(content.decode())
        else:
            packs.add(content)
    except (OSError, JsException, ValueError) as error:
        del _installing[path]
        raise OSError(f"{path} could not be loaded: {error}") from None


async def _download(path: str) -> bytes:
    try:
        response = await js.gamenight.download(path)
        if not response.ok:
            raise OSError(f"{path}: HTTP {response.status}")
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise OSError(str(error)) from None
    return content
