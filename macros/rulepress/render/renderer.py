"""One page's worth of rendering: its Markdown, and the figures that its macros ask for."""

from collections.abc import Sequence
from typing import Protocol

from markupsafe import Markup, escape

from rulepress.check import figures
from rulepress.check.checked import GeneratedPage, Target, character_anchor, example_anchor, rule_anchor
from rulepress.check.grammar import typeset
from rulepress.check.links import PAPERS, pdf_file, sheet_name
from rulepress.check.narration import Narrator
from rulepress.check.scope import Scope
from rulepress.game.play import Settings
from rulepress.game.text import fold
from rulepress.read.example import Example
from rulepress.read.game import Game
from rulepress.read.manifest import Source
from rulepress.read.page import Page
from rulepress.read.prose import Link, Macro
from rulepress.read.rule import Rule

from . import charts
from .drawing import COLOURS, Drawing
from .library import Library, pages_in
from .markdown import MarkdownRenderer
from .profile import profile
from .strip import tiers
from .templating import TEMPLATES, fill


class Medium(Protocol):
    """How the site, or a PDF, spells its links."""

    is_paper: bool

    def href(self, target: Target) -> str | None:
        """`None` where the medium cannot lead there."""

    def element_id(self, page: Page | None, anchor: str) -> str: ...


class Renderer:
    """With no `page`, it renders for a generated one, such as the quick reference."""

    def __init__(
        self, library: Library, scope: Scope, language: str, medium: Medium, page: Page | None = None
    ) -> None:
        self.library, self.checked, self.scope, self.medium, self.page = (
            library,
            library.checked,
            scope,
            medium,
            page,
        )
        self.language, self.narrator = language, Narrator(scope.game, language)
        self._markdown = MarkdownRenderer(self)
        self._showings = self.checked.showings(page) if page else {}
        self._anchors = set(page.anchors) if page else set()

    @property
    def game(self) -> Game:
        assert self.scope.game, "the checker lets through nothing that needs a game and has none"
        return self.scope.game

    def html(self, page: Page) -> Markup:
        return self._markdown.html(page.tokens)

    def fill(self, template: str, /, **data: object) -> Markup:
        return fill(TEMPLATES / template, self.narrator, book=self, **data)

    # Addresses

    def element_id(self, anchor: str) -> str:
        return self.medium.element_id(self.page, anchor)

    def take_anchor(self, anchor: str) -> str | None:
        """The element id for `anchor`, the first time that it is asked for."""
        if anchor in self._anchors:
            return None
        self._anchors.add(anchor)
        return self.element_id(anchor)

    def address(self, link: Link) -> str | None:
        return self.medium.href(self.checked.targets[link]) if link in self.checked.targets else link.address

    def link(self, target: Target, text: str, css_class: str = "rp-ref") -> Markup:
        href = self.medium.href(target)
        return (
            Markup('<a class="{}" href="{}">{}</a>').format(css_class, href, text) if href else escape(text)
        )

    def generated(self, name: str, anchor: str = "", game: Game | None = None) -> str | None:
        return self.medium.href(Target(GeneratedPage(game or self.game, name), anchor))

    # Rules

    def title(self, rule: Rule) -> str:
        return typeset(self.language, rule.title)

    def body(self, rule: Rule) -> Markup:
        """The rule's one text."""
        return self._markdown.html(rule.tokens, footnotes=self.scope.home(rule) is self.page)

    def ref(self, name: str) -> Markup:
        rule = self.scope.in_force(name, self.language) or self.scope.readings(name, self.language)[0]
        return self.link(Target(self.scope.home(rule), rule_anchor(name)), self.title(rule))

    def sources(self, rule: Rule) -> list[Source]:
        known = (
            {fold(key): source for key, source in self.game.manifest.sources.items()} if rule.sources else {}
        )
        return [known[fold(key)] for key in rule.sources]

    def readings(self, choices: Settings) -> list[str]:
        """Settings in words, such as "Dice left over: one box each"."""
        return [
            self.narrator.phrase(
                "setting", title=self.game.settings[name].title, value=self.narrator.label(value)
            )
            for name, value in choices.items()
        ]

    def house_rules(self) -> list[str]:
        return self.readings(self.game.house_rules())

    def rule_in_place(self, rule: Rule) -> Markup:
        in_force = self.scope.in_force(rule.id, self.language)
        return self._rule(rule, self.take_anchor(rule_anchor(rule.id)) if in_force in (rule, None) else None)

    def _rule(self, rule: Rule, anchor: str | None = None) -> Markup:
        condition = self.scope.condition(rule)
        in_force = self.scope.in_force(rule.id, self.language) is rule
        in_reference = in_force and self.scope in self.checked.books.values()
        return self.fill(
            "rule.html",
            rule=rule,
            anchor=anchor,
            in_force=in_force,
            reading=self.readings(dict([condition]))[0] if condition else None,
            permalink=self.generated("quick-reference", rule_anchor(rule.id)) if in_reference else None,
            examples=self._examples_of(rule) if in_force else [],
        )

    def _examples_of(self, rule: Rule) -> list[Markup]:
        """Those of this page first."""
        appearances = self.library.appearances(self.scope, self.language, rule.id)
        return [
            self.link(target, self.narrator.text(example.heading.title) or self.narrator.phrase("example"))
            for example, target in sorted(appearances, key=lambda shown: shown.target.to is not self.page)
        ]

    # Figures

    def macro(self, macro: Macro) -> Markup:
        match self.checked.figures[macro]:
            case figures.ShowText(text):
                return escape(text)
            case figures.ShowLabel(key):
                return escape(self.narrator.label(key))
            case figures.ShowRef(name):
                return self.ref(name)
            case figures.ShowDice(faces, kind):
                return Drawing(self.narrator).dice(*faces, kind=kind)
            case figures.ShowExample(example, only):
                return self.strip(example, only, macro)
            case figures.ShowRule(name):
                names = (name, *self.scope.rulings(name))
                return Markup().join(
                    self._rule(rule) for n in names for rule in self.scope.readings(n, self.language)
                )
            case figures.ShowCharacter(stem):
                return self.character(stem)
            case figures.ShowTable(name):
                return self.table(name)
            case figures.ShowOdds() as figure:
                return self._odds(figure, macro)
            case figures.ShowSources():
                return self.fill("sources.html", manifest=self.game.manifest)
            case _:
                return self.games()

    def strip(self, example: Example, only: Sequence[str], showing: Example | Macro) -> Markup:
        played, anchor = self.checked.replays[example], None
        if self.page and self._showings.get(example) is showing:
            anchor = self.take_anchor(example_anchor(example, self.page))
        return self.fill(
            "strip.html",
            example=example,
            anchor=anchor,
            whole=not only,
            readings=self.readings(played.choices),
            tiers=tiers(played, only, self.narrator, self.ref),
        )

    def character(self, stem: str, *, heading: bool = False) -> Markup:
        character = self.game.characters[stem]
        return self.fill(
            "character.html",
            name=self.narrator.text(character.name),
            colour=list(self.game.characters).index(stem) % COLOURS,
            anchor=self.take_anchor(character_anchor(stem)) if heading else None,
            profile=profile(self.game, character, self.narrator),
            sheets={paper: self.generated(pdf_file(sheet_name(stem), paper)) for paper in PAPERS},
        )

    def table(self, name: str) -> Markup:
        table = self.game.tables[name]
        rolls = [Drawing(self.narrator).roll(faces, table.die) for faces in table.rolls] if table.die else []
        return self.fill("table.html", table=table, rolls=rolls)

    def _odds(self, figure: figures.ShowOdds, macro: Macro) -> Markup:
        table = self.game.manifest.odds[figure.name]
        rows = charts.selected(self.library.odds(self.game, figure), figure, macro.place)
        if figure.column:
            return escape(charts.spell(rows[0], figure.column, table, self.language))
        chart = charts.chart(rows, table, figure, self.narrator)
        return self.fill("odds.html", chart=chart, readings=self.readings(figure.choices))

    def games(self) -> Markup:
        first_pages = {
            game: self.medium.href(Target(pages[0]))
            for game in self.checked.games
            if (pages := pages_in(self.checked.books[game], self.language))
        }
        return self.fill("games.html", games=first_pages)
