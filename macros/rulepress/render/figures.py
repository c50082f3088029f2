"""Draw the figure that each macro asks for."""

from collections.abc import Iterator, Sequence
from functools import singledispatch

from markupsafe import Markup, escape

from rulepress.book import macros
from rulepress.book.documents import pdf_file, pdfs, saved_name, sheet_name
from rulepress.check.checked import Target, character_anchor, example_anchor
from rulepress.draw.pictures import Drawing
from rulepress.draw.portraits import portrait
from rulepress.draw.profile import profile
from rulepress.draw.strip import strip_html
from rulepress.load.example import Example

from . import charts
from .tables import table_html
from .view import View


@singledispatch
def draw(figure: macros.Figure, view: View) -> Markup:
    raise NotImplementedError(f"nothing is registered to draw {type(figure).__name__}")


@draw.register
def _text(figure: macros.ShowText, view: View) -> Markup:
    return escape(figure.text)


@draw.register
def _label(figure: macros.ShowLabel, view: View) -> Markup:
    return escape(view.narrator.label(figure.key))


@draw.register
def _ref(figure: macros.ShowRef, view: View) -> Markup:
    return view.ref(figure.id)


@draw.register
def _dice(figure: macros.ShowDice, view: View) -> Markup:
    return Drawing(view.canvas).dice(*figure.faces, kind=figure.kind)


@draw.register
def _example(figure: macros.ShowExample, view: View) -> Markup:
    return strip(view, figure.example, figure.only, figure)


@draw.register
def _character(figure: macros.ShowCharacter, view: View) -> Markup:
    return character(view, figure.stem)


@draw.register
def _table(figure: macros.ShowTable, view: View) -> Markup:
    return table_html(view, figure.name)


@draw.register
def _odds(figure: macros.ShowOdds, view: View) -> Markup:
    columns = view.game.manifest.odds[figure.name]
    rows = charts.selected(view.lookups.odds(view.game, figure), figure)
    if figure.column:
        return escape(charts.spell(rows[0], figure.column, columns, view.language))
    chart = charts.chart(rows, columns, figure, view.narrator)
    return view.canvas.fill("odds.html", chart=chart, settings=view.narrator.settings(figure.choices))


@draw.register
def _sources(figure: macros.ShowSources, view: View) -> Markup:
    return view.canvas.fill("sources.html", manifest=view.game.manifest)


@draw.register
def _games(figure: macros.ShowGames, view: View) -> Markup:
    return games(view)


def strip(
    view: View, example: Example, only: Sequence[str] = (), figure: macros.Figure | None = None
) -> Markup:
    """An example's strip. Of several in a page, the one that shows the most of it takes the anchor."""
    anchor = None
    if view.page and view.showings[example].figure is figure:
        anchor = view.take_anchor(example_anchor(example, view.page))
    return strip_html(view.canvas, view.checked.replays[example], only=only, anchor=anchor, cite=view.ref)


def character(view: View, stem: str, *, heading: bool = False) -> Markup:
    shown = view.game.characters[stem]
    return view.canvas.fill(
        "character.html",
        name=view.narrator.text(shown.name),
        colour=list(view.game.characters).index(stem) % len(view.canvas.theme.tints),
        portrait=portrait(view.canvas, stem),
        anchor=view.take_anchor(character_anchor(stem)) if heading else None,
        profile=profile(view.canvas, view.game, shown),
        sheets=dict(_sheets(view, stem)),
    )


def _sheets(view: View, stem: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """For each paper that a character's sheet is printed on: its address, and the name to save it under."""
    if view.canvas.output == "site":
        for paper in pdfs(view.checked.books[view.game]).get(sheet_name(stem), ()):
            file = pdf_file(sheet_name(stem), paper)
            if address := view.generated(file):
                yield paper, (address, saved_name(view.game, view.narrator.language, file))


def games(view: View) -> Markup:
    first_pages = {
        game: view.medium.href(Target(pages[0]))
        for game in view.checked.games
        if (pages := view.checked.books[game].pages_in(view.language))
    }
    return view.canvas.fill("games.html", games=first_pages, generated=view.generated)
