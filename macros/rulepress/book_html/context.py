"""One page, written or generated, as it is being rendered for the site or for paper."""

from typing import Protocol

from markupsafe import Markup

from rulepress.book.documents import saved_name
from rulepress.book.page import Page
from rulepress.book.prose import Link
from rulepress.book.rule import Rule
from rulepress.book.scope import Scope
from rulepress.check.checked import GeneratedPage, Target, rule_anchor
from rulepress.game_html.templates import Templates
from rulepress.game_html.theme import Output
from rulepress.load.game import Game
from rulepress.play.grammar import typeset

from .lookups import Lookups


class Medium(Protocol):
    """How the site, or a PDF, spells its links."""

    output: Output

    def href(self, target: Target, *, embeds: bool = False) -> str | None:
        """The address of a target, or `None` where the medium cannot lead there."""

    def after_link(self, target: Target) -> Markup:
        """What follows a link's words, such as a page number."""

    def element_id(self, page: Page | None, anchor: str) -> str: ...


class PageContext:
    """The language, links and anchors of one page. A generated one, such as the gallery, has no `page`."""

    def __init__(
        self, lookups: Lookups, scope: Scope, language: str, medium: Medium, page: Page | None = None
    ) -> None:
        self.lookups, self.checked, self.scope = lookups, lookups.checked, scope
        self.language, self.medium, self.page = language, medium, page
        self.templates = Templates(
            scope.game, language, medium.output, address=lambda file: medium.href(Target(file), embeds=True)
        )
        self.narrator = self.templates.narrator
        self.showings = self.checked.showings(page) if page else {}
        self._anchors = set(page.anchors) if page else set()

    @property
    def game(self) -> Game:
        assert self.scope.game, "the checker lets through nothing that needs a game and has none"
        return self.scope.game

    def within(self, page: Page) -> "PageContext":
        """The context of another page's text, where this one embeds it."""
        scope, language = self.checked.scopes[page], page.language or self.language
        return PageContext(self.lookups, scope, language, self.medium)

    def element_id(self, anchor: str) -> str:
        return self.medium.element_id(self.page, anchor)

    def take_anchor(self, anchor: str) -> str | None:
        """The element id for `anchor`, the first time that it is asked for."""
        if anchor in self._anchors:
            return None
        self._anchors.add(anchor)
        return self.element_id(anchor)

    def address(self, link: Link) -> str | None:
        target = self.checked.targets.get(link)
        if target is None:
            return link.outside or link.address
        if link.embeds and self.medium.output != "site" and target.to in self.checked.unprintable:
            return None
        return self.medium.href(target, embeds=link.embeds)

    def after_link(self, link: Link) -> Markup:
        target = self.checked.targets.get(link)
        return self.medium.after_link(target) if target and link.address.strip("#") else Markup()

    def saved_name(self, link: Link) -> str | None:
        """What a browser calls the file, if the link leads to one of a game's downloads."""
        to = target.to if (target := self.checked.targets.get(link)) else None
        if isinstance(to, GeneratedPage) and to.name.startswith(("pdf/", "epub/")):
            return saved_name(to.game, self.language, to.name)
        return None

    def link(self, target: Target, text: str) -> Markup:
        if not (href := self.medium.href(target)):
            return text + self.medium.after_link(target)
        return Markup('<a class="rp-ref" href="{}">{}{}</a>').format(
            href, text, self.medium.after_link(target)
        )

    def generated(self, name: str, anchor: str = "", game: Game | None = None) -> str | None:
        """The address of one of a game's generated pages or PDFs."""
        return self.medium.href(Target(GeneratedPage(game or self.game, name), anchor))

    def rule(self, name: str) -> Rule:
        """The block in force with this id, or else the first."""
        return self.scope.in_force(name, self.language) or self.scope.readings(name, self.language)[0]

    def title(self, rule: Rule) -> str:
        return typeset(self.language, rule.title)

    def ref(self, name: str) -> Markup:
        """A link to a rule."""
        rule = self.rule(name)
        return self.link(Target(self.scope.home(rule), rule_anchor(name)), self.title(rule))
