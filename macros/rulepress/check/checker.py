"""Runs the checks: on a whole project, or on just some files."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rulepress.read.example import Example
from rulepress.read.files import start_of
from rulepress.read.game import Game
from rulepress.read.nodes import Fields, as_text
from rulepress.read.page import Page
from rulepress.read.problems import Place, Problems, error
from rulepress.read.project import Project, UnknownGame

from .checked import Checked
from .claims import claim_problems
from .coverage import citation_problems, cited_rules, layout_problems, uncited_rules
from .figures import ShowExample
from .links import Links
from .replay import Replay, replay
from .scope import Scope, gather_scope
from .tally import NO_EXAMPLE
from .translations import translation_problems


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Reading makes many objects and frees few, so looking for cycles would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def check_project(root: Path, assignments: Sequence[str] = ()) -> Checked:
    checker = Checker(Project(root, Problems(), assignments))
    with garbage_collection_paused():
        checker.check_whole(root)
    return checker.checked


class Checker:
    def __init__(self, project: Project) -> None:
        self.project, self.problems = project, project.problems
        self.checked = Checked(project)

    def check_whole(self, root: Path) -> None:
        self.open_site()
        pages = [page for game in self.checked.games for page in self.checked.books[game].pages]
        self.check_pages([*pages, *self.checked.docs], start_of(root / "rules"))
        for game in self.checked.games:
            self.check_book(game)

    def open_site(self) -> None:
        """Read all that the site shows, as links may lead anywhere in it."""
        checked = self.checked
        checked.games = self.project.own_books()
        for game in checked.games:
            self.book(game)
        checked.docs = list(self.project.docs(checked.languages))
        for page in checked.docs:
            self.adopt(page, None)

    def book(self, game: Game) -> Scope:
        if game not in self.checked.books:
            pages = [page for pages in game.pages.values() for page in pages]
            scope = self.checked.books[game] = gather_scope(game, pages, None, self.problems)
            self.checked.scopes |= dict.fromkeys(pages, scope)
        return self.checked.books[game]

    def adopt(self, page: Page, game_name: str | None) -> None:
        """Give a page outside the games its scope, unless the game that it names is unknown or broken."""
        with self.problems.gathering():
            game_name = self.game_named(page.front_matter, game_name)
            game = self.project.book(game_name) if game_name else None
            if game or not game_name:
                book = self.book(game) if game else None
                self.checked.scopes[page] = gather_scope(game, [page], book, self.problems)

    def game_named(self, fields: Fields, default: str | None) -> str | None:
        """A file's own `game:` wins over `--game`."""
        node = fields.get("game")
        if node is None:
            return default
        try:
            return self.project.locate(as_text(node))[0]
        except UnknownGame as unknown:
            raise error(node.place, str(unknown)) from None

    def check_pages(self, pages: Sequence[Page], whole: Place) -> None:
        checked = self.checked
        for page in pages:
            if page in checked.scopes:
                self._check_page(page, checked.scopes[page])
        for game in checked.books:
            if game.name in self.project.folders:  # an installed game's words are not the author's to mend
                self._check_words(game)
        if checked.games and self.project.root and len(checked.games) == len(self.project.folders):
            self._check_links(pages, self.project.root)
        if not checked.replays and not self.problems.errors:
            self.problems.error(whole, NO_EXAMPLE)

    def check_book(self, game: Game) -> None:
        book, replays = self.checked.books[game], self._replays_of(game)
        self.problems.add(layout_problems(game, book))
        self.problems.add(translation_problems(game, self.checked))
        # An example that stopped short would make the rules of its later steps look uncited.
        if all(played.finished or played.refusal for played in replays):
            self.problems.add(uncited_rules(book, replays))

    def _check_words(self, game: Game) -> None:
        from .words import narration_problems, template_problems  # Jinja is slow to import

        self.problems.add(narration_problems(game, self._replays_of(game)))
        self.problems.add(template_problems(game))

    def _resolve_macros(self, page: Page, scope: Scope) -> None:
        from .macros import resolve  # Jinja again

        for macro in page.macros:
            with self.problems.gathering():
                self.checked.figures[macro] = resolve(macro, scope)

    def _replays_of(self, game: Game) -> list[Replay]:
        return [played for played in self.checked.replays.values() if played.game is game]

    def _replay(self, game: Game, scope: Scope, example: Example) -> Replay:
        if example not in self.checked.replays:
            played = self.checked.replays[example] = replay(game, example)
            played.problems += list(citation_problems(played, scope))
            self.problems.add(played.problems)
        return self.checked.replays[example]

    def _check_page(self, page: Page, scope: Scope) -> None:
        if page.macros:
            self._resolve_macros(page, scope)
        if scope.game is None:
            if needy := [
                *(example.place for example in page.examples),
                *(claim.place for claim in page.claims),
            ]:
                remedy = "name it with `game:` in the front matter, or with --game"
                self.problems.error(min(needy), f"this page does not say which game it plays; {remedy}")
            return

        play = partial(self._replay, scope.game, scope)
        for example in page.examples:
            play(example)
        for claim in page.claims:
            with self.problems.gathering():
                self.problems.add(claim_problems(claim, page.language, scope.game, scope, play))
        for macro in page.macros:
            figure = self.checked.figures.get(macro)
            if isinstance(figure, ShowExample) and (played := play(figure.example)).passed:
                for name in sorted(set(figure.only) - set(cited_rules(played))):
                    cited = ", ".join(cited_rules(played))
                    self.problems.error(
                        macro.place, f"no step of this example cites `{name}`; choose from {cited}"
                    )

    def _check_links(self, pages: Sequence[Page], root: Path) -> None:
        links = Links(self.checked, root)
        for page in pages:
            for link in page.links if page.path in links.destinations else ():
                with self.problems.gathering():
                    if target := links.resolve(link, page):
                        self.checked.targets[link] = target
