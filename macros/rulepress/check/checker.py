"""Run the checks on a whole project, or on some of its pages."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rulepress.book.audiences import mark_pages
from rulepress.book.book import Book
from rulepress.book.calls import resolve
from rulepress.book.macros import ShowExample, ShowOdds, ShowTable
from rulepress.book.page import Page
from rulepress.book.project import Project
from rulepress.book.rolling import stray_outcomes
from rulepress.book.scope import Scope, gather
from rulepress.game_html.own_style import own_style_files
from rulepress.load.catalog import UnknownGame
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, as_text
from rulepress.play.replay import Replay
from rulepress.problems import Place, Problems, error, start_of
from rulepress.runtime.collector import collector_paused

from .addresses import address_problems
from .checked import Checked
from .claims import claim_problems
from .coverage import excerpt_problems, layout_problems, uncited_rules
from .edition import edition_problems
from .embeds import check_embeds
from .figures import check_figures
from .left_out import left_out
from .links import Links
from .pictures import lfs_problems
from .replays import replay_in_book
from .rolls import check_rolls
from .rule_figures import figure_problems
from .stamps import changed_since_stamp, stale_problem
from .templates import narration_problems, template_problems
from .translations import translation_problems
from .unread import unread_in_game, unread_in_page, untagged_problems


def check_project(root: Path, assignments: Sequence[str] = ()) -> Checked:
    """Check a whole project, and that each of its editions can be made."""
    checker = Checker(Project(root, Problems(), assignments))
    with collector_paused():
        checker.check_whole(root)
    return checker.checked


class Checker:
    """Runs the checks, and gathers what they find in `checked`."""

    def __init__(self, project: Project) -> None:
        self.project, self.problems = project, project.problems
        self.checked = Checked(project)

    def check_whole(self, root: Path) -> None:
        self.open_site()
        pages = [page for game in self.checked.games for page in self.checked.books[game].pages]
        self.check_pages([*pages, *self.checked.docs], start_of(root / "rules"))
        for game in self.checked.games:
            self.check_book(game)
        self._check_stamps()
        self.problems.add(left_out(self.checked, root))
        self.problems.add(address_problems(self.checked, root))
        self.problems.add(lfs_problems(self.checked))
        self.problems.add(edition_problems(self.checked))

    def open_site(self) -> None:
        """Read all that the site shows, as links may lead anywhere in it."""
        checked = self.checked
        checked.games = [self._enter(book).game for book in self.project.own_books()]
        checked.docs, checked.draft_docs = self.project.docs(checked.languages)
        for page in checked.docs:
            self.adopt(page, None)
        mark_pages(checked.docs, checked.draft_docs, checked.books, self.problems)

    def _enter(self, book: Book) -> Book:
        self.checked.scopes |= dict.fromkeys(book.pages, book)
        return book

    def adopt(self, page: Page, game_name: str | None) -> None:
        """Give a page outside the games its scope, unless the game that it names is unknown or broken."""
        with self.problems.gathering():
            game_name = self.game_named(page.front_matter, game_name)
            book = self.project.book(game_name) if game_name else None
            if book or not game_name:
                scope = Scope(self._enter(book).game if book else None, [page], book)
                gather(scope, self.problems)
                self.problems.add(stray_outcomes([page]))
                for rule in (rule for rule in page.rules if rule.formula is not None):
                    remedy = "move it to a page of its game"
                    self.problems.error(
                        rule.place, "rule-block", f"only a game's own rules can roll; {remedy}"
                    )
                self.checked.scopes[page] = scope

    def game_named(self, fields: Fields, default: str | None) -> str | None:
        """The name of the game that a file is for: its own `game:`, or else `default`."""
        node = fields.get("game")
        if node is None:
            return default
        try:
            return self.project.locate(as_text(node))[0]
        except UnknownGame as unknown:
            raise error(node.place, "unknown-game", str(unknown)) from None

    def check_pages(self, pages: Sequence[Page], whole: Place) -> None:
        checked = self.checked
        for page in pages:
            if page in checked.scopes:
                self._check_page(page, checked.scopes[page])
        for book in checked.books.values():
            for cell in book.cells.values():
                self._check_cell(cell, book)
        for game in checked.books:
            if game.name in self.project.folders:  # an installed game's words are not the author's to mend
                self._check_words(game)
        if checked.games and self.project.root and len(checked.games) == len(self.project.folders):
            self._check_links(pages, self.project.root)
        engineless = checked.books and not any(game.has_engine for game in checked.books)
        if not (
            checked.replays
            or any(not claim.path.startswith("settings") for claim in checked.subjects)
            or engineless
            or self.problems.errors
        ):
            self.problems.error(
                whole, "no-example", "no example was found, so nothing is checked; add an ```example block"
            )

    def check_book(self, game: Game) -> None:
        book, replays = self.checked.books[game], self._replays_of(game)
        self.problems.add(layout_problems(book, self.checked.replays))
        self.problems.add(translation_problems(book, self.checked))
        self.problems.add(figure_problems(book, self.checked))
        self.problems.add(unread_in_game(game))
        check_rolls(game, self.problems)
        check_figures(self.checked, book)
        own_style_files(game, self.problems)
        # An example that stopped short would make the rules of its later steps look uncited.
        if game.has_engine and all(played.finished or played.refusal for played in replays):
            self.problems.add(uncited_rules(book, replays))

    def _check_stamps(self) -> None:
        for page, original in self.checked.originals.items():
            with self.problems.gathering():
                if changed := changed_since_stamp(page, original):
                    self.checked.stale.add(page)
                    self.problems.add([stale_problem(page, original, changed)])

    def _check_words(self, game: Game) -> None:
        self.problems.add(narration_problems(game, self._replays_of(game)))
        self.problems.add(template_problems(game, self.project.root or game.folder))

    def _replays_of(self, game: Game) -> list[Replay]:
        return [played for played in self.checked.replays.values() if played.game is game]

    def _check_page(self, page: Page, scope: Scope) -> None:
        self.problems.add(unread_in_page(page))
        for macro in page.macros:
            with self.problems.gathering():
                self.checked.displays[macro] = resolve(macro, scope)
        if scope.game is None:
            if needy := [
                *(example.place for example in page.examples),
                *(claim.place for claim in page.claims),
            ]:
                remedy = "name it with `game:` in the front matter, or with --game"
                self.problems.error(
                    min(needy), "no-game", f"this page does not say which game it plays; {remedy}"
                )
            return

        play = partial(replay_in_book, self.checked, scope.game, scope)
        for example in page.examples:
            play(example)
        for example in page.untagged:
            self.problems.add(untagged_problems(example, scope.game))
        for claim in page.claims:
            with self.problems.gathering():
                self.problems.add(claim_problems(claim, page.language, scope, self.checked, play))
        for macro in page.macros:
            if isinstance(display := self.checked.displays.get(macro), ShowExample):
                self.problems.add(excerpt_problems(play(display.example), display.only, macro.place))
            elif isinstance(display, ShowOdds) and display.name in scope.game.rolls:
                with self.problems.gathering():
                    self.checked.odds(scope.game, display)

    def _check_cell(self, cell: Page, book: Book) -> None:
        self._check_page(cell, book)
        for macro in cell.macros:
            if isinstance(self.checked.displays.get(macro), ShowTable):
                self.problems.error(
                    macro.place, "macro", "a table's cell cannot show a table; link to its page"
                )

    def _check_links(self, pages: Sequence[Page], root: Path) -> None:
        """Pages that these embed are checked too, since their text will be shown."""
        checked, links = self.checked, Links(self.checked, root)
        waiting = [page for page in pages if page.path in links.destinations.pages]
        seen = set(waiting)
        for page in waiting:
            links.check(page)
            for other in (checked.excerpts[link].page for link in page.links if link in checked.excerpts):
                if other not in seen and other in checked.scopes:
                    self._check_page(other, checked.scopes[other])
                    seen.add(other)
                    waiting.append(other)
        check_embeds(checked, waiting)
        for game in self.checked.games:
            for cell in checked.books[game].cells.values():
                links.check(cell)
            for language in game.languages:
                links.check_cells(self.checked.books[game], language)
