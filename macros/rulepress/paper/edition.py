"""One document of one game in one language, while it is being composed."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from rulepress.check.scope import Scope
from rulepress.read.game import MANIFEST, Game
from rulepress.read.problems import Place, Problem
from rulepress.render.library import Library, pages_in
from rulepress.render.reference import Entry

from .document import Job, Manuscript
from .medium import Leaflet, PaperRenderer

# The bundled fonts lack these, and have their near twins.
_STAND_INS = {"\u202f": "\u00a0", "\u2007": "\u00a0", "\u2010": "-", "\u2011": "-"}


class Edition:
    def __init__(self, library: Library, game: Game, language: str) -> None:
        self.library, self.game, self.language = library, game, language
        self.scope = library.checked.books.get(game) or Scope(game, ())
        self.pages = pages_in(self.scope, language)
        self.book = PaperRenderer(library, self.scope, language, Leaflet(game))
        self.narrator = self.book.narrator
        self.title = self.narrator.text(game.manifest.title)
        self.version = self.narrator.phrase("version", version=game.manifest.version)
        self.house_rules = self.book.house_rules()
        self._misfits: list[Problem] = []

    def fill(self, template: str, /, **data: object) -> Markup:
        return self.book.fill(template, edition=self, **data)

    def entry(self, entry: Entry, *, titled: bool = True) -> Markup:
        return self.fill("entry.html", rule=entry.rule, rulings=entry.rulings, titled=titled)

    def masthead(self, name: str) -> Markup:
        return self.fill("masthead.html", name=name)

    def misfit(self, place: Place, message: str) -> int:
        """The `data-misfit` of an element that may turn out not to fit."""
        self._misfits.append(Problem(place, message))
        return len(self._misfits) - 1

    def character_file(self, stem: str) -> Path:
        return Path(self.game.character_files[stem].place.file).absolute()

    def manuscript(self, name: str, body: Markup, sources: Sequence[Path] = ()) -> Manuscript:
        """`name` follows the game's in the PDF's title."""
        html = str(self.fill("document.html", name=name, body=body))
        html = html.replace(' href="#"', "")  # a link in raw HTML that paper cannot follow
        for lacking, twin in _STAND_INS.items():
            html = html.replace(lacking, twin)
        folder, root = self.game.folder, self.library.checked.project.root
        every_source = (
            *sources,
            *(page.path for page in self.pages),
            folder / self.language / "words.yml",
            folder / MANIFEST,
            *map(self.character_file, self.game.characters),
            *sorted(folder.glob("tables/*")),
            folder / "profile.html",
        )
        job = Job(html, folder, (folder, root) if root else (folder,))
        return Manuscript(job, tuple(self._misfits), every_source)
