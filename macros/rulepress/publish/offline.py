"""What lets a finished site be installed on a home screen, and its games be kept offline."""

from collections.abc import Mapping
from pathlib import Path

from rulepress.browser.packing import home_screen
from rulepress.browser.packing.archives import Files
from rulepress.browser.packing.offline import offline_list
from rulepress.game_html.templates import Templates
from rulepress.load.game import Game

from .addresses import SiteMap
from .browser_play import FOLDER, game_folder, list_path

MANIFEST = "manifest.webmanifest"

_NEVER_KEPT = (".pdf", ".epub", ".js.map", ".css.map", "sitemap.xml", "sitemap.xml.gz", "service-worker.js")
# What a host reads, and may not serve as it is.
_FOR_THE_HOST = (
    *("404.html", "CNAME", "_headers", "_redirects", "_routes.json", "_worker.js", "netlify.toml"),
    *("robots.txt", "staticwebapp.config.json", "vercel.json", "web.config"),
)
_PLAIN_COLOUR = "#16161d"


def home_screen_files(site: SiteMap, name: str, language: str) -> Files:
    """The manifest of the site in one language, and its icons, by their paths from that language's root."""
    colour = next((game.manifest.accent for game in site.checked.games), None) or _PLAIN_COLOUR
    icons = {size: f"assets/icon-{size}.png" for size in home_screen.ICON_SIZES}
    drawn = {path: home_screen.icon(size, colour) for size, path in icons.items()}
    return drawn | {MANIFEST: home_screen.manifest(name, language, colour, icons)}


def offline_lists(site: SiteMap, files: Mapping[str, Path | bytes]) -> Files:
    """For each game, the list of `files` to keep: all but the PDFs and what belongs to other games.

    `files` is the whole site as it will be served, by path from its root.
    """
    contents = {
        path: file.read_bytes() if isinstance(file, Path) else file
        for path, file in files.items()
        if not path.endswith(_NEVER_KEPT) and path.rpartition("/")[2] not in _FOR_THE_HOST
        if not any(part.startswith(".") for part in path.split("/"))
    }
    return {list_path(game): _list(site, game, contents) for game in site.checked.games}


def _list(site: SiteMap, game: Game, files: Files) -> bytes:
    others = [other for other in site.checked.games if other is not game]
    left_out = (
        list_path(game),
        *map(game_folder, others),
        *(f"{site.prefix(language)}{other.name}/" for other in others for language in site.languages),
        *([] if any(path.startswith(game_folder(game)) for path in files) else [f"{FOLDER}/python-"]),
    )
    not_kept = {
        site.prefix(language): Templates(None, language).fill(
            "browser/not-kept.html", language=language, home=site.url("index", language)
        )
        for language in site.languages
    }
    return offline_list(
        {path: data for path, data in files.items() if not path.startswith(left_out)}, not_kept
    )
