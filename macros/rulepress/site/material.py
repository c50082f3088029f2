"""What Rulepress changes in Material: its language, its templates, and what it sends to the browser."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from rulepress.play.narration import Narrator
from rulepress.publish.looks import FOLDER

SEARCH, OFFLINE = "material/search", "material/offline"

_TEMPLATES = Path(__file__).parent / "overrides"
_SCRIPTS = Path(__file__).parent / "scripts"
_ELEMENTS = Path(__file__).parents[1] / "browser" / "scripts" / "elements.js"
_UNUSED = re.compile(r"assets/javascripts/(lunr|workers)/|assets/.*\.(js|css)\.map$")
# Rulepress does the work of the first two itself. The others would fail on pages that have no Markdown.
_SWITCHED_OFF = (SEARCH, OFFLINE, "material/blog", "material/tags")
_TOGGLES = ("to-dark", "to-light")


def enabled_plugins(config: MkDocsConfig) -> Iterator[tuple[str, Any]]:
    """The plugins and hooks that are switched on, each with its name."""
    for name, plugin in config.plugins.items():
        if isinstance(plugin, ModuleType) or plugin.config.get("enabled", True):
            yield name.partition(" #")[0], plugin


def uses(config: MkDocsConfig, plugin: str) -> bool:
    """Whether `mkdocs.yml` switches a plugin on."""
    return plugin in dict(enabled_plugins(config))


def instant_features(config: MkDocsConfig) -> list[str]:
    """The `navigation.instant` features that `mkdocs.yml` asks for, which cannot work here."""
    return [name for name in config.theme.get("features") or () if name.startswith("navigation.instant")]


def configure(config: MkDocsConfig, narrator: Narrator, translations: Mapping[str, str]) -> None:
    """Set Material up for the narrator's language."""
    language = narrator.language
    for name, plugin in enabled_plugins(config):
        if name in _SWITCHED_OFF:
            plugin.config.enabled = False
    theme = config.theme
    theme.dirs.insert(1 if theme.custom_dir else 0, str(_TEMPLATES))
    known = (code for code in (language, language.partition("-")[0]) if _has_language(theme.dirs, code))
    theme["language"] = next(known, "en")
    theme["font"] = False  # Material would fetch its fonts from Google
    theme["features"] = [name for name in theme.get("features") or () if name not in instant_features(config)]
    if not config.site_url:  # its links start at the root, wherever that is
        theme.static_templates.discard("404.html")
    # Any true value shows our part of the header. A list would make Material fetch a sitemap under each link.
    config.extra["alternate"] = True

    english = Narrator(None, "en")
    translations = {english.phrase(key): narrator.phrase(key) for key in _TOGGLES} | dict(translations)
    for option in ("site_name", "site_description", "copyright", "nav"):
        config[option] = _translated(config[option], translations)
    theme["palette"] = _translated(theme.get("palette"), translations)


def used(files: Iterable[File]) -> Iterator[File]:
    """The files that pages need: all but Material's own search, and source maps."""
    return (file for file in files if not _UNUSED.match(file.src_uri))


def scripts() -> dict[str, Path]:
    """Ours, by their paths from the site's root."""
    return {f"{FOLDER}/scripts/{file.name}": file for file in (*sorted(_SCRIPTS.glob("*.js")), _ELEMENTS)}


def _has_language(folders: Iterable[str], code: str) -> bool:
    return any(Path(folder, "partials", "languages", f"{code}.html").is_file() for folder in folders)


def _translated(value: Any, translations: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_translated(item, translations) for item in value]
    if isinstance(value, dict):
        return {translations.get(key, key): _translated(item, translations) for key, item in value.items()}
    return translations.get(value, value) if isinstance(value, str) else value
