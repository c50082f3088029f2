"""What `mkdocs.yml` asks for and cannot have: each such thing is refused, or gets a warning."""

from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from mkdocs.config.defaults import MkDocsConfig

from rulepress.problems import Problem, Problems

from .config import place_of, root_of
from .material import enabled_plugins, instant_features

# Rulepress's own parser reads the syntax of these.
_BUILT_IN_EXTENSIONS = {
    *("admonition", "attr_list", "codehilite", "def_list", "fenced_code", "footnotes", "meta"),
    *("sane_lists", "tables", "toc"),
    *(
        f"pymdownx.{name}"
        for name in ("betterem", "details", "highlight", "superfences", "tasklist", "tilde")
    ),
}
_UNHEEDED_OPTIONS = {
    "toc": ("permalink", "anchorlink"),
    "pymdownx.superfences": ("custom_fences",),
    "pymdownx.highlight": ("linenums",),
    "codehilite": ("linenums",),
}
_MATERIALS_FONTS = {"text": "Roboto", "code": "Roboto Mono"}


def refuse_the_impossible(config: MkDocsConfig) -> None:
    """Raise a problem for a theme or a `docs_dir` that the site cannot have."""
    root, file, problems = root_of(config), config.config_file_path, Problems()
    if config.theme.name != "material":
        problems.error(place_of(file, "theme"), "mkdocs", "the site needs Material; write `theme: material`")
    if Path(config.docs_dir) != root / "docs":
        problems.error(place_of(file, "docs_dir"), "mkdocs", "Rulepress reads docs/ alone; remove `docs_dir`")
    problems.raise_errors()


def unheeded(config: MkDocsConfig) -> Iterator[Problem]:
    """A warning for each option that has no effect."""
    for words, message in _unheeded(config):
        yield Problem(place_of(config.config_file_path, *words), "mkdocs", message, "warning")


def _unheeded(config: MkDocsConfig) -> Iterator[tuple[tuple[str, ...], str]]:
    own_parser = "has no effect, as pages are rendered by the parser that checked them; remove it"
    for written in config.markdown_extensions:
        name = written.removeprefix("markdown.extensions.")
        if name not in _BUILT_IN_EXTENSIONS:
            yield ("markdown_extensions", written), f"`{name}` in `markdown_extensions` {own_parser}"
        for option in _UNHEEDED_OPTIONS.get(name, ()):
            if config.mdx_configs.get(written, {}).get(option):
                yield (
                    ("markdown_extensions", option),
                    f"`{name}: {option}` in `markdown_extensions` {own_parser}",
                )

    for full_name, plugin in enabled_plugins(config):
        name, list_name = (
            full_name.removeprefix("material/"),
            "hooks" if isinstance(plugin, ModuleType) else "plugins",
        )
        for event in ("on_page_read_source", "on_page_markdown"):
            if hasattr(plugin, event):
                what = f"`{event}` in the hook `{name}`" if list_name == "hooks" else f"the plugin `{name}`"
                yield (list_name, name), f"{what} {own_parser}"

    if config.theme.get("font") and config.theme["font"] != _MATERIALS_FONTS:
        cause = "`theme.font` has no effect, as the site asks nothing of other servers"
        yield ("theme", "font"), f"{cause}; remove it, and name your fonts in a game's `style`"
    for feature in instant_features(config):
        cause = f"`{feature}` has no effect, as each page brings its own game's styles and scripts"
        yield ("theme", feature), f"{cause}; remove it"
