"""What every command needs of a project's `mkdocs.yml`, read without MkDocs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from pathspec import GitIgnoreSpec
from yaml_env_tag import construct_env_tag

from rulepress.problems import Problems, error, start_of

from .files import PAGE_SUFFIXES, read_text, real
from .shapes.scalars import LANGUAGE
from .yaml_advice import explain

CONFIG = "mkdocs.yml"

_ALWAYS_EXCLUDED = (".*", "/templates/")  # as MkDocs has it


@dataclass(frozen=True)
class ProjectSettings:
    """A project's address, the files that it excludes, and what its frame is made from."""

    root: Path | None = None
    site_url: str = ""
    texts: frozenset[str] = frozenset()  # such as the path of a logo
    overrides: Path | None = None  # the folder of its own templates
    _exclusions: list[GitIgnoreSpec] = field(default_factory=list)

    def excludes(self, path: Path) -> bool:
        """Whether `exclude_docs` or `draft_docs` names a file. They know a game's page as `GAME/page.md`."""
        if not (self.root and path.is_relative_to(self.root)):
            return False
        match path.relative_to(self.root).parts:
            case "rules", game, _, *inside if path.suffix.lower() in PAGE_SUFFIXES:
                return self._matches(game, *inside)
            case "docs", first, *inside:
                translates = (
                    LANGUAGE.fullmatch(first.lower()) and self.root.joinpath("docs", *inside).is_file()
                )
                return self._matches(first, *inside) or bool(translates and self._matches(*inside))
        return False

    def _matches(self, *parts: str) -> bool:
        return any(patterns.match_file("/".join(parts)) for patterns in self._exclusions)


class _ConfigLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads `!ENV` as MkDocs does, and any other tag as nothing."""


_ConfigLoader.add_constructor("!ENV", construct_env_tag)
_ConfigLoader.add_constructor(None, lambda loader, node: None)


def read_project_settings(root: Path) -> ProjectSettings:
    """Raises a problem if the file cannot be read, since what it excludes is then unknown."""
    file = root / CONFIG
    options = _options(file, ()) if file.is_file() else {}
    excluded, drafts = (_patterns(file, options, key) for key in ("exclude_docs", "draft_docs"))
    exclusions = [GitIgnoreSpec.from_lines(lines) for lines in ([*_ALWAYS_EXCLUDED, *excluded], drafts)]
    site_url, theme = str(options.pop("site_url", None) or ""), options.get("theme")
    overrides = (
        root / str(theme["custom_dir"]) if isinstance(theme, dict) and theme.get("custom_dir") else None
    )
    frame = {key: value for key, value in options.items() if key not in ("nav", "exclude_docs", "draft_docs")}
    return ProjectSettings(root, site_url, frozenset(_texts(frame)), overrides, exclusions)


def _options(file: Path, heirs: tuple[Path, ...]) -> dict[str, Any]:
    """A file's options, over those that it inherits."""
    text = read_text(file, Problems())
    try:
        options = yaml.load(text, _ConfigLoader) or {}
    except yaml.YAMLError as failure:
        raise explain(failure, text, start_of(file)) from None
    if not isinstance(options, dict) or real(file) in heirs:
        raise error(
            start_of(file), "mkdocs", "this is no configuration; copy one that `rulepress new` writes"
        )
    if parent := options.pop("INHERIT", None):
        return _options(file.parent / str(parent), (*heirs, real(file))) | options
    return options


def _patterns(file: Path, options: dict[str, Any], key: str) -> list[str]:
    if not isinstance(patterns := options.get(key) or "", str):
        raise error(
            start_of(file), "mkdocs", f"`{key}` is no text; write `{key}: |`, then a name on each line"
        )
    return patterns.splitlines()


def _texts(value: object) -> list[str]:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] if isinstance(value, str) else [text for part in parts for text in _texts(part)]
