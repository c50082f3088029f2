"""The stylesheets, fonts and logo that each page takes, and where they stand in the site."""

from pathlib import Path
from typing import NamedTuple

from rulepress.check.checked import Checked
from rulepress.game_html.own_style import own_style_files
from rulepress.game_html.theme import Theme, theme_of
from rulepress.load.files import read_text
from rulepress.load.game import Game
from rulepress.problems import Problems

FOLDER = "assets/rulepress"


class Look(NamedTuple):
    """The stylesheets, logo and colour of a page. Its paths start at the site's root."""

    stylesheet: str
    logo: str
    accent: str | None = None
    own_style: str | None = None


def look_of(checked: Checked, game: Game | None) -> Look:
    """A game's look. A page of no game takes the first game's theme, or the whole look of an only game."""
    if game is None or game not in checked.games:
        game = checked.games[0]
        if checked.games[1:]:
            return _plain(theme_of(game))
    own_style = _own_folder(game) + game.style.relative_to(game.folder).as_posix() if game.style else None
    return _plain(theme_of(game))._replace(accent=game.manifest.accent, own_style=own_style)


def look_files(checked: Checked) -> dict[str, Path | bytes]:
    """The stylesheets, fonts and logos that the site needs, by their paths in it."""
    files: dict[str, Path | bytes] = {}
    for game in checked.games:
        theme = theme_of(game)
        look = _plain(theme)
        files[look.stylesheet] = "".join(sheet.text for sheet in theme.stylesheets("site")).encode()
        files[look.logo] = theme.template("logo.svg", "site")
        files |= {f"{FOLDER}/{theme.name}/fonts/{font.name}": font for font in theme.fonts}
        for name, file in own_style_files(game, Problems()).items():
            # A browser would not know a stylesheet's encoding as we do.
            is_style = file.suffix.lower() == ".css"
            files[_own_folder(game) + name] = read_text(file, Problems()).encode() if is_style else file
    return files


def _plain(theme: Theme) -> Look:
    return Look(f"{FOLDER}/{theme.name}/site.css", f"{FOLDER}/{theme.name}/logo.svg")


def _own_folder(game: Game) -> str:
    return f"{FOLDER}/games/{game.name}/"
