"""A look: its templates, styles, fonts and ink. The site, paper and drawings all ask it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import yaml

THEMES = Path(__file__).parents[1] / "themes"

Output: TypeAlias = Literal["site", "paper"]

_STYLES: dict[Output, tuple[str, ...]] = {
    "site": ("pictures", "book", "site/fonts", "site/frame", "site/figures", "site/pages"),
    "paper": ("pictures", "book", "paper/fonts", "paper/paper"),
}


@dataclass(frozen=True)
class Theme:
    """A folder of `themes/`, over `themes/base/`: its templates replace those, and its styles follow them."""

    name: str
    ink: str
    highlight: str
    form_fonts: tuple[Path, Path]  # regular and bold

    @property
    def folders(self) -> tuple[Path, Path]:
        return THEMES / "base", THEMES / self.name

    @property
    def fonts(self) -> list[Path]:
        return sorted((THEMES / self.name / "fonts").iterdir())

    def template(self, name: str, output: Output) -> Path:
        """One that is made for this output wins over the shared one of that name."""
        folders = [folder / "templates" for folder in reversed(self.folders)]
        files = (folder / path for path in (f"{output}/{name}", name) for folder in folders)
        return next(file for file in files if file.is_file())

    def styles(self, output: Output, *more: str) -> list[Path]:
        """The stylesheets of every page of this output, then those that one document names."""
        names = (*_STYLES[output], *(f"{output}/{name}" for name in more))
        files = (folder / "styles" / f"{name}.css" for name in names for folder in self.folders)
        return [file for file in files if file.is_file()]


@cache
def load_theme(name: str = "comic") -> Theme:
    data = yaml.safe_load((THEMES / name / "theme.yml").read_bytes())
    regular, bold = (THEMES / name / "fonts" / data["form_fonts"][weight] for weight in ("regular", "bold"))
    return Theme(name, data["ink"], data["highlight"], (regular, bold))
