"""What every printed document shares: its title, its imprint, and what to say if a part overflows."""

import re
from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from rulepress.game_html.imprint import byline, edition_notice
from rulepress.game_html.templates import Templates
from rulepress.game_html.theme import Output
from rulepress.load.game import MANIFEST, OWN_PROFILE, Game
from rulepress.load.isbn import bare_isbn
from rulepress.play.grammar import locale
from rulepress.problems import Place, Problem

from .job import Manuscript, PrintJob, PrintResources, SingleJob
from .links import with_addresses

# The bundled fonts lack these, and have their near twins.
_STAND_INS = {"\u202f": "\u00a0", "\u2007": "\u00a0", "\u2010": "-", "\u2011": "-"}
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")


def without_controls(text: str) -> str:
    """The text, less the characters that no font draws and that XML forbids."""
    return _CONTROLS.sub("", text)


class Composer:
    """Writes one printed document as HTML, for one game and language. It may show files under `root`."""

    def __init__(
        self, game: Game, language: str, root: Path | None, site_url: str = "", output: Output = "paper"
    ) -> None:
        self.game, self.language, self.site_url = game, language, site_url
        self.templates = Templates(game, language, output)
        self.narrator = self.templates.narrator
        self.title = self.narrator.text(game.manifest.title)
        version = game.manifest.version
        said = (
            version and self.narrator.phrase("version", version=version),
            edition_notice(game, self.narrator),
        )
        self.version = " · ".join(filter(None, said))
        self.authors = [self.narrator.text(author) for author in game.manifest.authors]
        self.byline = byline(game, self.narrator)
        self.isbn = bare_isbn(self.narrator.text(game.manifest.isbn))
        self.house_rules = self.narrator.settings(game.house_rules())
        self.direction = locale(language).text_direction
        self.resources = PrintResources(
            self.templates.theme, game.folder, (game.folder, root) if root else (game.folder,)
        )
        self._overflows: list[Problem] = []

    def fill(self, template: str, /, **data: object) -> Markup:
        return self.templates.fill(template, composer=self, **data)

    def overflow(self, place: Place, message: str) -> int:
        """Register what to say if an element does not fit, and return its `data-overflow`."""
        self._overflows.append(Problem(place, "overflow", message))
        return len(self._overflows) - 1

    @property
    def imprint(self) -> str:
        """The line at the foot of each page."""
        changed = self.narrator.phrase("house-rules") if self.house_rules else ""
        return " · ".join(filter(None, (self.title, self.version, changed)))

    def html(self, name: str, body: Markup) -> str:
        """A whole HTML document around `body`. `name` follows the game's in the PDF's title."""
        html = without_controls(str(self.fill("document.html", name=name, body=body)))
        for lacking, twin in _STAND_INS.items():
            html = html.replace(lacking, twin)
        return with_addresses(html) if self.templates.output == "paper" else html

    def manuscript(self, name: str, body: Markup, sources: Sequence[Path]) -> Manuscript:
        """The manuscript of a document that is laid out in one piece."""
        return self.manuscript_of(SingleJob(self.html(name, body), self.resources), sources)

    def manuscript_of(self, job: PrintJob, sources: Sequence[Path]) -> Manuscript:
        """The manuscript of any job. `sources` are the pages and other files that it alone draws on."""
        folder = self.game.folder
        every_source = (
            *sources,
            folder / self.language / "words.yml",
            folder / MANIFEST,
            *map(self.game.character_path, self.game.characters),
            *sorted(folder.glob("tables/*")),
            folder / OWN_PROFILE,
            *filter(None, [self.game.style]),
        )
        return Manuscript(job, tuple(self._overflows), every_source)
