"""A look: its templates, styles, fonts and ink. The site, paper and drawings all ask it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from rulepress.load.files import read_text
from rulepress.load.game import Game
from rulepress.load.shapes import ShapeContext, read_as
from rulepress.load.yaml import read_yaml
from rulepress.problems import Problems

THEMES = Path(__file__).parents[1] / "themes"

Output: TypeAlias = Literal["site", "paper", "epub"]

_SHARED = ("properties", "pictures", "book")
_ON_THE_SITE = ("frame", "figures", "pages", "search", "table", "try-it")
_STYLES: dict[Output, tuple[str, ...]] = {
    "site": (*_SHARED, *(f"site/{name}" for name in _ON_THE_SITE)),
    "paper": (*_SHARED, "paper/paper", "paper/figures"),
    "epub": (*_SHARED, "epub/epub"),
}


class Stylesheet(NamedTuple):
    """Some CSS, and the folder that it came from."""

    text: str
    folder: Path  # where the addresses in it start from


@dataclass(frozen=True)
class Theme:
    """A folder of `themes/`, over `themes/base/`: its templates replace those, and its styles follow them.

    A game's theme also has that game's accent, and its own stylesheet if `game.yml` names one.
    """

    name: str
    ink: str
    highlight: str
    tints: tuple[str, ...]  # a colour for each member of a cast
    families: tuple[tuple[str, str], ...]  # each font's name, and how the names of its files begin
    form_fonts: tuple[Path, Path]  # regular and bold
    title_font: Path
    bursts: bool  # whether a title stands in a comic's burst
    accent: str | None = None
    own_style: Path | None = None

    @property
    def folders(self) -> tuple[Path, Path]:
        return THEMES / "base", THEMES / self.name

    @property
    def fonts(self) -> list[Path]:
        """With their licences. Stylesheets look for them in `fonts/`, beside themselves."""
        return sorted((THEMES / self.name / "fonts").iterdir())

    def template(self, name: str, output: Output) -> Path:
        """One that is made for this output wins over the shared one. An e-book falls back on paper's."""
        return _template(self.folders, name, output)

    def stylesheets(self, output: Output, *more: str) -> list[Stylesheet]:
        """The rules made from `theme.yml`; the styles of every page of this output; a document's own."""
        rules = [_font_faces(self.name, *family) for family in self.families]
        rules += (f".rp-who-{index} {{ --rp-tint: {tint}; }}\n" for index, tint in enumerate(self.tints))
        texts = (
            "".join(rules),
            self._joined(_STYLES[output]),
            self._joined(f"{output}/{name}" for name in more),
        )
        return [Stylesheet(text, THEMES / self.name) for text in texts]

    def game_stylesheets(self) -> list[Stylesheet]:
        """What comes after all of the theme's: the game's accent, then its own style."""
        sheets = [Stylesheet(f":root {{ --rp-accent: {self.accent}; }}\n", THEMES)] if self.accent else []
        if self.own_style:
            sheets.append(Stylesheet(read_text(self.own_style, Problems()), self.own_style.parent))
        return sheets

    def _joined(self, names: Iterable[str]) -> str:
        files = (folder / "styles" / f"{name}.css" for name in names for folder in self.folders)
        return "".join(file.read_text(encoding="utf-8") for file in files if file.is_file())


@dataclass(frozen=True, kw_only=True)
class _ThemeFile:
    ink: str
    highlight: str
    tints: tuple[str, ...]
    fonts: Mapping[str, str]
    form_fonts: Mapping[str, str]
    title_font: str
    bursts: bool = False


@cache
def load_theme(name: str = "comic") -> Theme:
    """A theme as it comes, for pages that belong to no game."""
    file = read_as(
        _ThemeFile, read_yaml(THEMES / name / "theme.yml", Problems()), "theme.yml", ShapeContext()
    )
    regular, bold = (THEMES / name / "fonts" / file.form_fonts[weight] for weight in ("regular", "bold"))
    families, title = tuple(file.fonts.items()), THEMES / name / "fonts" / file.title_font
    return Theme(name, file.ink, file.highlight, file.tints, families, (regular, bold), title, file.bursts)


def theme_of(game: Game) -> Theme:
    """A game's theme, with its own accent and stylesheet."""
    return replace(load_theme(game.manifest.theme), accent=game.manifest.accent, own_style=game.style)


@cache
def _template(folders: tuple[Path, ...], name: str, output: Output) -> Path:
    paths = [f"{output}/{name}", name, *([f"paper/{name}"] if output == "epub" else [])]
    files = (folder / "templates" / path for path in paths for folder in folders[::-1])
    return next(file for file in files if file.is_file())


def _font_faces(theme: str, family: str, stem: str) -> str:
    rules = ""
    for file in sorted((THEMES / theme / "fonts").glob(f"{stem}-?00-*.woff2")):
        *_, weight, style = file.stem.split("-")
        rules += (
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-style: {style}; '
            f'font-display: swap; src: url("fonts/{file.name}"); }}\n'
        )
    return rules
