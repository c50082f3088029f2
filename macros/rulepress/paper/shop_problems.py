"""What a print shop would refuse in a book, which is an error, and what it advises against."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor

from rulepress.check.pictures import shape_of_picture
from rulepress.load.papers import paper_size
from rulepress.load.shops import BLEED, INCH, Shop
from rulepress.problems import Place, Problem, quoted, start_of

from .clues import find_clue
from .formats import DOTS_PER_INCH
from .job import CoarsePicture, Document, Proof, RulebookJob

LEAST_KEPT = 0.9  # of a cover picture's width or height


def shop_problems(document: Document, proof: Proof) -> Iterator[Problem]:
    """The problems of an interior or a cover. Most are only known if its game names a shop."""
    if document.name == "cover":
        yield from _cropping(document)
    if shop := document.format.shop:
        yield from (_coarse(document, picture, shop) for picture in proof.coarse)
        if document.name == "interior":
            yield from _length(document, proof.printed.pages, shop)
            yield from _measures(document, proof.printed.pages, shop)


def _length(interior: Document, pages: int, shop: Shop) -> Iterator[Problem]:
    if shop.fewest_pages <= pages <= shop.most_pages:
        return
    if pages < shop.fewest_pages:
        remedy = f"add {shop.fewest_pages - pages} pages, choose a smaller paper, or print a `booklet`"
    else:
        remedy = "choose a larger paper or `columns: 2`, or leave pages out with `print: false`"
    cause = f"the interior has {pages} pages on {interior.paper} in `{interior.language}`"
    rule = f"{shop.name} binds {shop.fewest_pages} to {shop.most_pages}"
    yield Problem(_line_of(interior, "shop"), "printing", f"{cause}, and {rule}; {remedy}")


def _measures(interior: Document, pages: int, shop: Shop) -> Iterator[Problem]:
    on, wanted = replace(interior, pages=pages).format, shop.inner_margin(pages)
    if (inner := on.layout.side + on.gutter) < wanted:
        cause = f"the inner margin is {inner:g} mm, and {shop.name} wants {wanted:.1f} for {pages} pages"
        remedy = f"remove `gutter`, or make it {ceil(wanted - on.layout.side)}"
        yield _warning(_line_of(interior, "gutter"), f"{cause}; {remedy}")
    if on.bleed and abs(on.bleed - BLEED) > 0.05:
        cause = f"{shop.name} wants a bleed of {BLEED:g} mm, and knows a book's size by it"
        yield _warning(_line_of(interior, "bleed"), f"{cause}; remove `bleed`")
    if shop.trims and not all(
        least <= round(side / INCH, 2) <= most
        for side, least, most in zip(paper_size(interior.paper), *shop.trims, strict=True)
    ):
        least, most = (f"{width:g}x{height:g}in" for width, height in shop.trims)
        cause = f"{shop.name} has no book of {interior.paper}"
        yield _warning(_line_of(interior, "papers"), f"{cause}; choose a paper from {least} to {most}")


def _coarse(document: Document, picture: CoarsePicture, shop: Shop) -> Problem:
    job, sources = document.manuscript.job, document.manuscript.sources
    chapters = job.chapters if isinstance(job, RulebookJob) else ()
    likeliest = [one.source for one in chapters if one.name == picture.chapter and one.source]
    place = find_clue(picture.name, [*likeliest, *sources]) or start_of([*likeliest, *sources][0])
    cause = (
        f"{quoted(picture.name)} prints at {picture.dots_per_inch:.0f} dots to the inch on {document.paper},"
        f" and {shop.name} advises {DOTS_PER_INCH}"
    )
    pixels = round(picture.pixels * DOTS_PER_INCH / picture.dots_per_inch)
    remedy = f"use a picture {pixels} pixels wide"
    if picture.chapter:
        remedy += f", or narrow it with `{{width={max(1, floor(picture.pixels / DOTS_PER_INCH * INCH))}mm}}`"
    return _warning(place, f"{cause}; {remedy}")


def _cropping(cover: Document) -> Iterator[Problem]:
    """Warn if filling the front cuts enough from the game's picture to take a part of its title."""
    game, (width, height) = cover.game, paper_size(cover.paper)
    if not (game.cover and (shape := shape_of_picture(game.cover))):
        return
    width, height = width + BLEED, height + 2 * BLEED
    kept, side = min((width / height / shape, "width"), (shape * height / width, "height"))
    if kept < LEAST_KEPT:
        cause = (
            f"{quoted(game.cover.name)} loses {1 - kept:.0%} of its {side} to fill a cover of {cover.paper}"
        )
        pixels = " × ".join(str(ceil(length / INCH * DOTS_PER_INCH)) for length in (width, height))
        yield _warning(game.place_of(game.manifest.cover), f"{cause}; make it {pixels} pixels")


def _line_of(document: Document, key: str) -> Place:
    return document.game.place_of(document.game.manifest.print, key)


def _warning(place: Place, message: str) -> Problem:
    return Problem(place, "printing", message, "warning")
