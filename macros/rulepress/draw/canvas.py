"""What everything is drawn with: a language, a theme and an output."""

from pathlib import Path

from markupsafe import Markup

from rulepress.load.game import Game
from rulepress.play.narration import Narrator

from . import icons
from .templating import fill
from .theme import Output, Theme, load_theme, theme_of


class Canvas:
    """Without a game it has the toolkit's own words alone, in the `theme` given or the default one."""

    def __init__(
        self, game: Game | None, language: str, output: Output = "site", theme: Theme | None = None
    ) -> None:
        self.game, self.narrator, self.output = game, Narrator(game, language), output
        self.theme = theme or (theme_of(game) if game else load_theme())

    def icon(self, name: str, width: float = 2.4) -> Markup:
        return icons.icon(name, width, self.theme.ink)

    def fill(self, template: str, /, **data: object) -> Markup:
        """Fill one of the theme's templates, which can in turn `fill` another."""
        file = self.theme.template(template, self.output)
        return self.fill_file(file, fill=self.fill, theme=self.theme, on_paper=self.output == "paper", **data)

    def fill_file(self, file: Path, /, **data: object) -> Markup:
        """Fill any template, such as a game's own. All can use `label`, `text`, `phrase` and `icon`."""
        words = {"label": self.narrator.label, "text": self.narrator.text, "phrase": self.narrator.phrase}
        return fill(file, data | words | {"icon": self.icon})
