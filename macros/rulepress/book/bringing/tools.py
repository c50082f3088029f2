"""What another tool's own files say of a book: where its pages are, its title, its language and its order."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from rulepress.load.files import read_text, real
from rulepress.problems import InputError, Problems

_SCRIPTS = (".vuepress/config.*", ".vitepress/config.*")


@dataclass
class OtherTool:
    """The settings of the tool that a book was written for."""

    folder: Path  # of the pages
    title: str | None = None
    language: str | None = None
    menu_file: str = ""  # the name of the file that `menu` comes from
    menu: list[Any] = field(default_factory=list)  # in the form of MkDocs's `nav`
    roots: list[Path] = field(default_factory=list)  # of the files that it serves at `/`
    vault: Path | None = None  # Obsidian's settings


def tool_of(folder: Path, *, for_one_file: bool) -> OtherTool:
    """`folder` is the top of the tool's project, or its folder of pages."""
    vaults = (above / ".obsidian" for above in (folder, *folder.parents))
    tool = OtherTool(folder, vault=next(filter(Path.is_dir, vaults), None))
    for read in () if for_one_file else (_mkdocs, _mdbook, _vuepress):
        for top in (folder, folder.parent):
            # A file that cannot be read says nothing: its book is still worth bringing.
            with suppress(InputError, yaml.YAMLError, ValueError, AttributeError, TypeError):
                if (
                    (found := read(top))
                    and folder in (top, found.folder)
                    and found.folder.is_relative_to(top)
                ):
                    found.vault = tool.vault
                    return found if found.folder.is_dir() else tool
    return tool


def _mkdocs(top: Path) -> OtherTool:
    config = yaml.load(read_text(top / "mkdocs.yml", Problems()), yaml.BaseLoader)
    theme = config.get("theme")
    return OtherTool(
        real(top / config.get("docs_dir", "docs")),
        config.get("site_name"),
        theme.get("language") if isinstance(theme, dict) else None,
        "mkdocs.yml",
        config.get("nav") or [],
    )


def _mdbook(top: Path) -> OtherTool:
    config = tomllib.loads(read_text(top / "book.toml", Problems())).get("book", {})
    return OtherTool(real(top / config.get("src", "src")), config.get("title"), config.get("language"))


def _vuepress(top: Path) -> OtherTool | None:
    """Its settings are a script, which is not run: the strings of its `sidebar` are taken in order."""
    scripts = (file for pattern in _SCRIPTS for under in ("", "docs/") for file in top.glob(under + pattern))
    if (file := next(scripts, None)) is None:
        return None
    script, folder = read_text(file, Problems()), file.parent.parent
    head, _, sidebar = script.partition("sidebar:")
    title, language = (re.search(rf"""\b{key}:\s*(["'`])(.+?)\1""", head) for key in ("title", "lang"))
    menu, under = [], ""
    for found in re.finditer(r"""(?<!text: )(?<!title: )(?<![\w])(["'])([^"'\n]*)\1(\s*:)?""", sidebar):
        if found[3]:  # a sidebar for one folder, whose pages are named from there
            under = found[2]
        else:
            menu.append(found[2] if found[2].startswith("/") else under + found[2])
    return OtherTool(
        folder,
        title[2] if title else None,
        language[2] if language else None,
        file.relative_to(folder).as_posix(),
        menu,
        [file.parent / "public", folder / "public"],
    )
