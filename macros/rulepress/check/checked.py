"""What checking a project found: all that rendering needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.book.book import Book
from rulepress.book.macros import Display, ShowExample, ShowOdds
from rulepress.book.page import Page
from rulepress.book.project import Project
from rulepress.book.prose import Claim, Link, Macro
from rulepress.book.scope import Scope
from rulepress.game.text import slug
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.words import built_in
from rulepress.play.odds import Row, odds_rows, rows_key
from rulepress.play.replay import Replay
from rulepress.problems import Place, Problems

from .stamps import translations


class GeneratedPage(NamedTuple):
    """Names a page that the toolkit makes for a game, or with `pdf/…` one of its PDFs, as a link's target."""

    game: Game
    name: str


class Target(NamedTuple):
    """What a link leads to."""

    to: Page | GeneratedPage | Path | None  # `None` for what is not published, so that only its words are
    anchor: str = ""


class Excerpt(NamedTuple):
    """The piece of a page that another page embeds."""

    page: Page
    tokens: list[Token]
    is_whole: bool


class Showing(NamedTuple):
    """Where a page shows an example: by a macro's display, or else in its own fence."""

    place: Place
    display: ShowExample | None = None


@dataclass
class Checked:
    """A project after its check: each example's replay, each macro's display and each link's target."""

    project: Project
    games: list[Game] = field(default_factory=list)  # those that the site shows
    docs: list[Page] = field(default_factory=list)
    draft_docs: list[Page] = field(default_factory=list)
    scopes: dict[Page, Scope] = field(default_factory=dict)
    replays: dict[Example, Replay] = field(default_factory=dict)
    displays: dict[Macro, Display] = field(default_factory=dict)
    subjects: dict[Claim, list[Display]] = field(default_factory=dict)  # what each claim is about
    figures: int | None = None  # how many were checked, if a game has any patterns for them
    stale: set[Page] = field(default_factory=set)  # translations whose original has changed since their stamp
    targets: dict[Link, Target] = field(default_factory=dict)
    excerpts: dict[Link, Excerpt] = field(default_factory=dict)  # what each embed of a page shows
    unprintable: set[Path] = field(default_factory=set)  # pictures that paper goes without
    cell_targets: dict[tuple[Game, str, str], Target] = field(default_factory=dict)  # by language and address

    known_odds: dict[object, list[Row]] = field(default_factory=dict)

    def odds(self, game: Game, display: ShowOdds) -> list[Row]:
        """The rows that a macro or a claim names. Each table is worked out once."""
        key = game.folder, rows_key(game, display.name, display.choices, display.where)
        if key not in self.known_odds:
            self.known_odds[key] = odds_rows(
                game, display.name, display.choices, self.project.cache, display.where
            )
        return display.selected(self.known_odds[key])

    @property
    def books(self) -> dict[Game, Book]:
        return self.project.books

    @property
    def problems(self) -> Problems:
        return self.project.problems

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(language for game in self.games for language in game.languages))

    @property
    def drafts(self) -> list[Page]:
        return [*self.draft_docs, *(page for book in self.books.values() for page in book.drafts)]

    @property
    def originals(self) -> dict[Page, Page]:
        """The page that each translation of the site translates."""
        found = dict(translations(self.docs, None))
        for game in self.games:
            found.update(translations(self.books[game].pages, game.languages[0]))
        return found

    def wording_game(self, language: str) -> Game | None:
        """The game whose `words.yml` words the site's own parts, in a language that the toolkit lacks."""
        games = (game for game in self.games if language in game.words and not built_in(language).phrases)
        return next(games, None)

    def showings(self, page: Page) -> dict[Example, Showing]:
        """Each example that a page shows, with the fence or macro that shows the most of it."""
        whole = {example: Showing(example.place) for example in page.examples if not example.options.hidden}
        pieces: dict[Example, Showing] = {}
        for macro in page.macros:
            if isinstance(display := self.displays.get(macro), ShowExample):
                (pieces if display.only else whole).setdefault(display.example, Showing(macro.place, display))
        return pieces | whole

    def embedded_in(self, pages: Sequence[Page]) -> dict[str, tuple[Page, str]]:
        """For each page that these embed whole, by name: the first that does, and the anchor there."""
        found: dict[str, tuple[Page, str]] = {}
        for host in pages:
            waiting = [(link, "") for link in host.links]
            for link, outer in waiting:
                if (
                    (excerpt := self.excerpts.get(link))
                    and excerpt.is_whole
                    and excerpt.page.name not in found
                ):
                    anchor = outer or embed_anchor(excerpt.page)
                    found[excerpt.page.name] = host, anchor
                    waiting += ((inner, anchor) for inner in excerpt.page.links)
        return found

    def anchors(self, to: Page | GeneratedPage) -> set[str]:
        """The anchors that a link can name on a page."""
        if isinstance(to, Page):
            examples = {example_anchor(example) for example in self.showings(to)}
            return to.anchors | examples | {rule_anchor(rule.id) for rule in to.rules}
        if to.name == "gallery":
            return set(map(character_anchor, to.game.characters))
        book = self.books[to.game]
        in_force = (name for name in book.rule_ids() if book.in_force(name, None))
        return set(map(rule_anchor, in_force)) if to.name == "quick-reference" else set()


def rule_anchor(name: str) -> str:
    """The anchor of the rule with this id."""
    return f"rule-{name}"


def example_anchor(example: Example) -> str:
    """The anchor of an example: by its id, or else by its number in the page."""
    return f"example-{example.id or example.number}"


def character_anchor(stem: str) -> str:
    """The anchor of a character in the gallery."""
    return f"character-{slug(stem)}"


def embed_anchor(page: Page) -> str:
    """The anchor of a page's text, where another page embeds the whole of it."""
    return f"embed-{slug(page.name)}"
