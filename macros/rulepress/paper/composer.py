"""What every printed document shares: its title, its imprint, and what to say if a part overflows."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from rulepress.draw.canvas import Canvas
from rulepress.load.game import MANIFEST, OWN_PROFILE, Game
from rulepress.load.problems import Place, Problem

from .job import Job, Manuscript

# The bundled fonts lack these, and have their near twins.
_STAND_INS = {"\u202f": "\u00a0", "\u2007": "\u00a0", "\u2010": "-", "\u2011": "-"}


class Composer:
    """Puts one document together, for one game in one language. It may show files from under `root`."""

    def __init__(self, game: Game, language: str, root: Path | None) -> None:
        self.game, self.language, self._root = game, language, root
        self.canvas = Canvas(game, language, "paper")
        self.narrator = self.canvas.narrator
        self.title = self.narrator.text(game.manifest.title)
        self.version = self.narrator.phrase("version", version=game.manifest.version)
        self.house_rules = self.narrator.settings(game.house_rules())
        self._overflows: list[Problem] = []

    def fill(self, template: str, /, **data: object) -> Markup:
        return self.canvas.fill(template, composer=self, **data)

    def overflow(self, place: Place, message: str) -> int:
        """The `data-overflow` of an element that may turn out not to fit."""
        self._overflows.append(Problem(place, "overflow", message))
        return len(self._overflows) - 1

    def manuscript(self, name: str, body: Markup, sources: Sequence[Path]) -> Manuscript:
        """`name` follows the game's in the PDF's title."""
        html = str(self.fill("document.html", name=name, body=body))
        for lacking, twin in _STAND_INS.items():
            html = html.replace(lacking, twin)
        folder, root = self.game.folder, self._root
        every_source = (
            *sources,
            folder / self.language / "words.yml",
            folder / MANIFEST,
            *map(self.game.character_path, self.game.characters),
            *sorted(folder.glob("tables/*")),
            folder / OWN_PROFILE,
        )
        job = Job(html, self.canvas.theme, folder, (folder, root) if root else (folder,))
        return Manuscript(job, tuple(self._overflows), every_source)
