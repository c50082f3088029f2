"""What everything is drawn with: a language, a theme and an output."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import get_args
from urllib.parse import quote

from markupsafe import Markup

from rulepress.game.pictures import Icon
from rulepress.load.game import Game
from rulepress.play.narration import Narrator

from . import icons
from .templating import fill
from .theme import Output, Theme, load_theme, theme_of


class Templates:
    """A theme's templates, filled in one language. Without a game, they have the toolkit's words alone.

    `address` says where a reader finds one of the game's files. By default, that is its path from the
    game's folder.
    """

    def __init__(
        self,
        game: Game | None,
        language: str,
        output: Output = "site",
        theme: Theme | None = None,
        address: Callable[[Path], str | None] | None = None,
    ) -> None:
        self.game, self.narrator, self.output = game, Narrator(game, language), output
        self.theme = theme or (theme_of(game) if game else load_theme())
        self.address = address or self._from_the_game

    def icon(self, name: str, width: float = 2.4) -> Markup:
        """One of the icons that engines all have, or else the game's own, or else one of the toolkit's."""
        if self.game and name not in get_args(Icon) and (own := self.game.icons.get(name)):
            return icons.own_icon(own)
        return self.sign(name, width)

    def sign(self, name: str, width: float = 2.4) -> Markup:
        """The toolkit's own icon, whatever the game calls by that name."""
        return icons.icon(name, width, self.theme.ink)

    def fill(self, template: str, /, **data: object) -> Markup:
        """Fill one of the theme's templates, which can in turn `fill` another."""
        file, on_paper = self.theme.template(template, self.output), self.output != "site"
        given = {"fill": self.fill, "sign": self.sign, "theme": self.theme}
        return self.fill_file(file, on_paper=on_paper, **given | data)

    def fill_file(self, file: Path, /, **data: object) -> Markup:
        """Fill any template, such as a game's own. All can use `label`, `text`, `phrase` and `icon`."""
        words = {"label": self.narrator.label, "text": self.narrator.text, "phrase": self.narrator.phrase}
        return fill(file, data | words | {"icon": self.icon})

    def _from_the_game(self, file: Path) -> str:
        return quote(Path(os.path.relpath(file, self.game.folder if self.game else ".")).as_posix())
