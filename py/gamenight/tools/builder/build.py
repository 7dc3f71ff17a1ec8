"""The whole site, from its sources."""

import tomllib
from typing import TypeAlias

from gamenight.engine.data import Json
from gamenight.games.registry import GAMES, Entry
from gamenight.tools.builder import art, bundles, cache, posters
from gamenight.tools.builder.archive import Files, packed
from gamenight.tools.builder.checkout import ASSETS, PACKAGE, ROOT
from gamenight.tools.builder.forms import packing as forms
from gamenight.tools.builder.licences import licences
from gamenight.tools.builder.locales import add_locales, own_name
from gamenight.tools.builder.offline import APP_MANIFEST, add_app_manifest, add_service_worker
from gamenight.tools.builder.pages import home_templates, index_page, rules_pages
from gamenight.tools.builder.pictures import add_pictures
from gamenight.tools.builder.previews import add_previews
from gamenight.tools.builder.runtime import Runtime, add_runtime, scripts, with_standard_modules
from gamenight.tools.builder.site import Site, fingerprint
from gamenight.tools.builder.sketch_lines import LINES_ASSET, lines_file
from gamenight.tools.builder.styles import add_styles
from gamenight.tools.builder.task_pictures import PICTURES_ASSET, pictures_file
from gamenight.tools.layout import INDEX, LICENCES, SETTINGS
from gamenight.ui.widgets import SHARED, sprite_file

SOURCE_FOLDERS = ("art", "licences", "locales", "scripts", "styles")
"""Folders of `assets/` that are worked into other files. The rest is copied."""
UNHASHED = ("embed.js", SETTINGS)

Needs: TypeAlias = dict[str, list[str]]
"""For each bundle, the paths of the files to load."""


def build() -> Files:
    site = Site()
    _copy_assets(site)
    for name in forms.LANGUAGES:
        site.add_asset(name, forms.forms_file(name))
    site.add_asset(PICTURES_ASSET, pictures_file())
    site.add_asset(LINES_ASSET, lines_file())
    art.add_art(site)
    add_pictures(site)
    posters.add_posters(site)
    add_styles(site)
    add_app_manifest(site)
    locales = add_locales(site)
    languages = [locale.code for locale in locales]
    site.add_asset("homes.txt", home_templates(locales))
    add_previews(site, locales)
    site.files |= rules_pages(locales)
    site.files[LICENCES] = licences()

    code = with_standard_modules(bundles.gather())
    runtime = add_runtime(site, code)
    needs = _add_bundles(site, code)
    main, worker = (
        site.add(f"{name}.py", (PACKAGE.parent / f"{name}.py").read_bytes())
        for name in bundles.ENTRY_POINTS
    )
    spoken = {code: own_name(code) for code in languages}
    manifest = {"languages": spoken, "assets": site.assets, "bundles": needs, "worker": worker}

    def add_page(site: Site, version: str) -> None:
        core = site.add_archive("core", code.core(manifest | {"version": version}))
        plan = _loading_plan(site, runtime, needs, languages, [core, main])
        site.files[INDEX] = index_page(locales, plan, _pyscript_config(runtime, core), main)
        add_service_worker(site, version)

    # The version is a hash of the whole site, which holds the version: so a draft comes first.
    draft = Site({**site.files, SETTINGS: b""}, site.assets)
    add_page(draft, "")
    add_page(site, fingerprint(draft.files))
    cache.prune()
    return site.files


def _loading_plan(
    site: Site, runtime: Runtime, needs: Needs, languages: list[str], own_code: list[str]
) -> Json:
    """What `loader.js` needs to know. The sizes are for its progress bar."""
    catalogues = {code: site.url(f"locales/{code}.mo") for code in languages[1:]}
    return {
        "languages": languages,
        "links": {"manifest": site.url(APP_MANIFEST), "apple-touch-icon": site.url("icon-192.png")},
        "styles": site.url("styles.css"),
        "covers": {game: site.url(f"posters/{game}.svg") for game in GAMES},
        "poster": site.url(posters.SCRIPT),
        "homes": site.url("homes.txt"),
        "pyscript": runtime.pyscript,
        "interpreter": runtime.interpreter,
        "morph": needs["idiomorph"][0],
        "modules": _sizes(site, runtime.modules),
        "downloads": _sizes(site, [*runtime.downloads, *own_code]),
        "games": {
            game: _sizes(site, _files_of(entry, site, needs)) for game, entry in GAMES.items()
        },
        "catalogues": {code: _sizes(site, [path]) for code, path in catalogues.items()},
    }


def _copy_assets(site: Site) -> None:
    for file in sorted(ASSETS.rglob("[!.]*")):
        name = file.relative_to(ASSETS).as_posix()
        if name in UNHASHED:
            site.files[name] = file.read_bytes()
        elif file.is_file() and name.partition("/")[0] not in SOURCE_FOLDERS:
            site.add_asset(name, file.read_bytes())


def _files_of(entry: Entry, site: Site, needs: Needs) -> list[str]:
    """With its art, or on a slow line the first screen would have no pieces."""
    code = (path for name in (f"gamenight.games.{entry.id}", *entry.needs) for path in needs[name])
    return [*code, *(site.url(sprite_file(folder)) for folder in (SHARED, entry.id))]


def _add_bundles(site: Site, code: bundles.Code) -> Needs:
    paths = {
        bundle: site.add_archive(bundle.rpartition(".")[2], packed(code.contents[bundle]))
        for bundle in code.bundles
    }
    needs = {bundle: [paths[name] for name in code.needed_for(bundle)] for bundle in paths}
    return needs | {name: [site.add(f"{name}.js", text)] for name, text in scripts().items()}


def _pyscript_config(runtime: Runtime, core: str) -> Json:
    """`pyscript.toml`, with each name replaced by its file in the site."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return config | {
        "interpreter": f"./{runtime.interpreter}",
        "packages": [f"./{runtime.wheels[name]}" for name in config["packages"]],
        "files": {f"./{core}": config["files"]["core"]},
    }


def _sizes(site: Site, paths: list[str]) -> dict[str, int]:
    return {path: len(site.files[path]) for path in paths}
