"""Draw what each macro asks for, as HTML."""

from collections.abc import Iterator, Sequence
from functools import singledispatch

from markupsafe import Markup, escape

from rulepress.book import macros
from rulepress.book.documents import pdf_file, pdfs, saved_name, sheet_name
from rulepress.check.checked import Target, character_anchor, example_anchor
from rulepress.game_html.pictures import Drawing
from rulepress.game_html.portraits import portrait
from rulepress.game_html.profile import profile
from rulepress.game_html.strip import strip_html
from rulepress.game_html.templates import Templates
from rulepress.load.example import Example

from . import charts
from .context import PageContext
from .on_paper import is_shown


@singledispatch
def macro_html(display: macros.Display, context: PageContext) -> Markup:
    """The HTML of what a macro shows. Each kind of `Display` registers its own function."""
    raise NotImplementedError(f"nothing is registered to draw {type(display).__name__}")


@macro_html.register
def _text(display: macros.ShowText, context: PageContext) -> Markup:
    return escape(display.text)


@macro_html.register
def _label(display: macros.ShowLabel, context: PageContext) -> Markup:
    return escape(context.narrator.label(display.key))


@macro_html.register
def _ref(display: macros.ShowRef, context: PageContext) -> Markup:
    return context.ref(display.id)


@macro_html.register
def _dice(display: macros.ShowDice, context: PageContext) -> Markup:
    return Drawing(context.templates).dice(*display.faces, kind=display.kind)


@macro_html.register
def _example(display: macros.ShowExample, context: PageContext) -> Markup:
    return strip(context, display.example, display.only, display)


@macro_html.register
def _character(display: macros.ShowCharacter, context: PageContext) -> Markup:
    return character(context, display.stem)


@macro_html.register
def _odds(display: macros.ShowOdds, context: PageContext) -> Markup:
    columns = display.table
    rows = context.checked.odds(context.game, display)
    if display.column:
        return escape(charts.spell(rows[0], display.column, columns, context.language))
    chart = charts.chart(rows, columns, display, context.narrator)
    return context.templates.fill(
        "odds.html", chart=chart, settings=context.narrator.settings(display.choices)
    )


@macro_html.register
def _sources(display: macros.ShowSources, context: PageContext) -> Markup:
    return context.templates.fill("sources.html", manifest=context.game.manifest)


@macro_html.register
def _games(display: macros.ShowGames, context: PageContext) -> Markup:
    return games(context)


def strip(
    context: PageContext, example: Example, only: Sequence[str] = (), display: macros.Display | None = None
) -> Markup:
    """An example's strip. Of several in a page, the one that shows the most of it takes the anchor."""
    anchor = None
    if context.page and example in context.showings and context.showings[example].display is display:
        anchor = context.take_anchor(example_anchor(example))
    if not is_shown(context, example):
        return Markup('<span id="{}"></span>').format(anchor) if anchor else Markup()
    return strip_html(
        context.templates, context.checked.replays[example], only=only, anchor=anchor, cite=context.ref
    )


def character(context: PageContext, stem: str, *, heading: bool = False) -> Markup:
    """A character's profile, with links to its sheets. With a `heading`, it has an anchor too."""
    shown = context.game.characters[stem]
    return context.templates.fill(
        "character.html",
        name=context.narrator.text(shown.name),
        colour=list(context.game.characters).index(stem) % len(context.templates.theme.tints),
        portrait=portrait(context.templates, stem),
        anchor=context.take_anchor(character_anchor(stem)) if heading else None,
        profile=profile(context.templates, context.game, shown),
        sheets=dict(_sheets(context, stem)),
    )


def _sheets(context: PageContext, stem: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """For each paper that a character's sheet is printed on: its address, and the name to save it under."""
    if context.templates.output == "site":
        for paper in pdfs(context.checked.books[context.game]).get(sheet_name(stem), ()):
            file = pdf_file(sheet_name(stem), paper)
            if address := context.generated(file):
                yield paper, (address, saved_name(context.game, context.narrator.language, file))


def games(context: PageContext) -> Markup:
    """A tile for each game of the site, with links to its main pages."""
    first_pages = {
        game: context.medium.href(Target(pages[0]))
        for game in context.checked.games
        if (pages := context.checked.books[game].pages_in(context.language))
    }
    worded = context.checked.wording_game(context.language)
    templates = Templates(worded, context.language, context.medium.output) if worded else context.templates
    return templates.fill("games.html", games=first_pages, generated=context.generated)
