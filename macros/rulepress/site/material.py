"""What Rulepress changes in Material: its language, its look, and what it sends to the browser."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from rulepress.draw.theme import load_theme

_TEMPLATES = Path(__file__).parent / "overrides"
_ASSETS = Path(__file__).parent / "assets"
_FOLDER = "assets/rulepress"
_UNUSED = re.compile(r"assets/javascripts/lunr/|assets/.*\.(js|css)\.map$")


def configure(config: MkDocsConfig, language: str, translations: Mapping[str, str]) -> None:
    theme = config.theme
    theme.dirs.insert(1 if theme.custom_dir else 0, str(_TEMPLATES))
    known = (code for code in (language, language.partition("-")[0]) if _has_language(theme.dirs, code))
    theme["language"] = next(known, "en")
    theme["font"] = False  # Material would fetch its fonts from Google
    if theme.get("favicon") == "assets/images/favicon.png":
        theme["favicon"] = f"{_FOLDER}/die.svg"
    if not config.site_url:  # its links start at the root, wherever that is
        theme.static_templates.discard("404.html")
    config.extra_css.insert(0, f"{_FOLDER}/rulepress.css")
    # Any true value shows our language switch. A list would make Material fetch a sitemap under each link.
    config.extra["alternate"] = True

    for option in ("site_name", "site_description", "copyright", "nav"):
        config[option] = _translated(config[option], translations)
    theme["palette"] = _translated(theme.get("palette"), translations)


def assets(found: Iterable[File], config: MkDocsConfig) -> Iterator[File]:
    for file in found:
        if re.fullmatch(r"assets/javascripts/workers/search\..*\.js", file.src_uri):
            script = (_ASSETS / "fold.js").read_text(encoding="utf-8") + file.content_string
            yield File.generated(config, file.src_uri, content=script)
        elif not _UNUSED.match(file.src_uri):
            yield file
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in load_theme().styles("site"))
    yield File.generated(config, f"{_FOLDER}/rulepress.css", content=styles)
    yield File.generated(config, f"{_FOLDER}/die.svg", abs_src_path=str(_ASSETS / "die.svg"))
    for font in load_theme().fonts:
        yield File.generated(config, f"{_FOLDER}/fonts/{font.name}", abs_src_path=str(font))


def _has_language(folders: Iterable[str], code: str) -> bool:
    return any(Path(folder, "partials", "languages", f"{code}.html").is_file() for folder in folders)


def _translated(value: Any, translations: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_translated(item, translations) for item in value]
    if isinstance(value, dict):
        return {translations.get(key, key): _translated(item, translations) for key, item in value.items()}
    return translations.get(value, value) if isinstance(value, str) else value
