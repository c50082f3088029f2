"""The deck: cards for rules, pages, the rows of tables and characters, and those that are played."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book_html.context import PageContext
from rulepress.book_html.markdown import page_html, table_rows
from rulepress.book_html.reference import RuleEntry, entries, unlisted
from rulepress.game.text import fold
from rulepress.game_html.card import FORMATS, card_html, character_card
from rulepress.game_html.style_elements import without_styles
from rulepress.load.manifest import PlayCard, RuleCard
from rulepress.play.grammar import typeset
from rulepress.problems import Place, quoted, start_of

from . import ornaments
from .composer import Composer
from .entries import RuleTexts, entry_html
from .imposition import CardGrid
from .job import Manuscript, SingleJob
from .team import TeamMember, own_member

_TITLE = re.compile(r"<h1\b.*?</h1>", re.DOTALL)


class PrintedCard(NamedTuple):
    """One card of the deck, as HTML.

    Cards of one `family` share a type size. Those that are dealt face down have no `title` on their back.
    """

    kind: str
    front: Markup
    deck: str = ""  # on its back
    title: str = ""
    family: str = ""
    copies: int = 1


def cards(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The game's whole deck. A game with nothing to put on cards gets a sheet of blank ones."""
    game, maker = book.game, _CardMaker(composer, book, context)
    copies = {fold(card.character): card.copies for card in game.manifest.cards if card.character}
    deck = [
        *maker.rule_cards(),
        *(maker.character(own_member(game, stem), copies.get(stem, 1)) for stem in game.characters),
        *map(maker.play, game.manifest.play_cards),
    ]
    blank = PrintedCard(
        "rule", card_html(composer.templates, game, "rule", "", Markup()), copies=maker.grid.capacity
    )
    return maker.manuscript(deck or [blank], book.files(context.language))


def team_cards(
    composer: Composer, book: Book, context: PageContext, team: Sequence[TeamMember]
) -> Manuscript:
    """The cards of these characters alone."""
    maker = _CardMaker(composer, book, context)
    return maker.manuscript(list(map(maker.character, team)), [member.file for member in team])


class _CardMaker:
    """Makes each kind of card for one game, in one language."""

    def __init__(self, composer: Composer, book: Book, context: PageContext) -> None:
        self._composer, self._book, self._context = composer, book, context
        self._game, self._narrator = book.game, context.narrator
        wanted = self._game.manifest.print
        self.grid = CardGrid(FORMATS[wanted.card].width, FORMATS[wanted.card].height, wanted.bleed or 0)

    def manuscript(self, deck: Sequence[PrintedCard], sources: Sequence[Path]) -> Manuscript:
        body = self._composer.fill("cards.html", deck=deck, grid=self.grid, burst=ornaments.burst)
        html = self._composer.html(self._narrator.phrase("card-deck"), body)
        return self._composer.manuscript_of(
            SingleJob(html, self._composer.resources, cards=self.grid), sources
        )

    def rule_cards(self) -> Iterator[PrintedCard]:
        """The cards listed under `cards` in `game.yml`, then one for each rule that is not among them."""
        chosen = self._game.manifest.cards
        rest = unlisted(self._book, (name for card in chosen for name in card.rules))
        for card in (*chosen, *(RuleCard(rules=(name,)) for name in rest)):
            if card.table:
                yield from self._rows(card, fold(card.table))
            elif card.pages:
                yield from self._pages(card, card.pages)
            elif held := entries(self._book, card.rules, self._context.language, lambda rule: rule.on_card):
                title = self._narrator.text(card.title) or self._context.title(held[0].rule)
                front = self._front("rule", title, self._text(held, title), held[0].rule.place)
                yield PrintedCard("rule", front, self._narrator.phrase("rule"), title, "rule", card.copies)

    def character(self, member: TeamMember, copies: int = 1) -> PrintedCard:
        name = self._narrator.text(member.character.name)
        overflow = self._overflow(start_of(member.file), name)
        front = character_card(
            self._composer.templates,
            self._game,
            member.character,
            RuleTexts(self._context),
            member.portrait,
            overflow=overflow,
        )
        return PrintedCard("character", front, self._narrator.phrase("character-card"), name, copies=copies)

    def play(self, card: PlayCard) -> PrintedCard:
        """A card that is played at the table. It shows the rules that it names, even with `card=no`."""
        named, title = set(map(fold, card.rules)), self._narrator.text(card.title)
        held = entries(self._book, card.rules, self._context.language, lambda r: r.on_card or r.id in named)
        text = self._text(held, self._context.title(held[0].rule) if len(held) == 1 else title)
        emblem = self._composer.fill("card-emblem.html", title=title, name=card.icon, burst=ornaments.burst)
        front = self._front("play", title, text, self._game.place_of(card), emblem)
        return PrintedCard("play", front, family="play", copies=card.copies)

    def _rows(self, card: RuleCard, name: str) -> Iterator[PrintedCard]:
        """A card for each row of a table."""
        table, context = self._game.tables[name], self._context
        deck = self._narrator.text(card.title or table.title) or self._narrator.label(name)
        for row in table_rows(context, name):
            cells = list(zip(table.headings, row, strict=True))
            # A roll is no title, unless there is nothing else.
            _, title = cells.pop(1 if table.die and cells[1:] else 0)
            text = self._composer.fill("card-row.html", cells=cells)
            front = self._front("row", title, text, self._game.place_of(card))
            yield PrintedCard("row", front, deck, family=f"table-{name}", copies=card.copies)

    def _pages(self, card: RuleCard, folder: str) -> Iterator[PrintedCard]:
        """A card for each page of a folder, under the page's title."""
        lookups, language, links = self._context.lookups, self._context.language, self._context.medium
        deck = self._narrator.text(card.title) or self._narrator.label(folder.strip("/").rpartition("/")[2])
        for page in self._book.pages_under(folder, language):
            html = page_html(PageContext(lookups, self._book, language, links, page), page)
            text = self._composer.fill("card-page.html", html=Markup(without_styles(_TITLE.sub("", html, 1))))
            front = self._front("row", typeset(language, page.title), text, page.place)
            yield PrintedCard("row", front, deck, family=f"pages-{folder}", copies=card.copies)

    def _text(self, held: list[RuleEntry], heading: str) -> Markup:
        context = self._context
        return Markup().join(entry_html(context, e, titled=context.title(e.rule) != heading) for e in held)

    def _front(
        self, kind: str, title: str, text: Markup, place: Place, picture: Markup | None = None
    ) -> Markup:
        overflow = self._overflow(place, title)
        return card_html(
            self._composer.templates, self._game, kind, title, text, picture=picture, overflow=overflow
        )

    def _overflow(self, place: Place, title: str) -> int:
        """Register what to say if a card overflows, which only a part that cannot be divided does."""
        cause = f"{quoted(title)} overflows its card in `{self._context.language}`"
        return self._composer.overflow(place, f"{cause}; shorten its title, or narrow its widest part")
