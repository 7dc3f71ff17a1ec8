"""The web app manifest and the service worker."""

import base64
import hashlib
import json

from gamenight.tools.builder.checkout import ASSETS
from gamenight.tools.builder.site import Site, filled
from gamenight.tools.layout import HASHED, LICENCES, SERVICE_WORKER, STAMP

APP_MANIFEST = "app.webmanifest"
THEME_COLOUR = "#1b1c42"


def add_app_manifest(site: Site) -> None:
    icons = [
        {"src": f"../{site.url(f'icon-{size}.png')}", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Game Night",
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    }
    site.add_asset(APP_MANIFEST, json.dumps(manifest).encode())


def add_service_worker(site: Site, version: str) -> None:
    """List every file that a player needs, in a way that tells it from another build's."""
    stamp = f"{STAMP} {version}"
    # Hosts add to pages, so a page is known by its stamp and not by a hash.
    pages = sorted(path for path in site.files if path.endswith(".html"))
    for path in pages:
        site.files[path] += f'<meta name="generator" content="{stamp}">\n'.encode()
    site.files[LICENCES] += f"\n{stamp}\n".encode()
    hashes = {
        path: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for path, content in sorted(site.files.items())
        if path.startswith(HASHED)
    }
    build = {"version": version, "stamp": stamp, "pages": [*pages, LICENCES], "hashes": hashes}
    source = (ASSETS / "scripts" / SERVICE_WORKER).read_text("utf-8")
    site.files[SERVICE_WORKER] = filled(source, {"build": json.dumps(build)}).encode()
