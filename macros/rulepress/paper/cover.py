"""A book's outside: the game's own picture if it has one, a title page, and the cover for a print shop."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from markdown_it import MarkdownIt
from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book_html.context import PageContext
from rulepress.check.checked import Checked
from rulepress.game import Die
from rulepress.game.text import find
from rulepress.game_html.pictures import Drawing
from rulepress.game_html.portraits import portrait
from rulepress.load.game import MANIFEST
from rulepress.load.manifest import NO_SPINE
from rulepress.play.grammar import typeset
from rulepress.play.heroes import is_hero
from rulepress.problems import error

from . import ornaments
from .composer import Composer
from .job import Manuscript

COVER_DICE, COVER_HEROES = 5, 6


def cover_picture(composer: Composer) -> Markup | None:
    """The page that the game's `cover` picture fills, if it has one."""
    if not (file := composer.game.cover):
        return None
    return composer.fill("cover-picture.html", address=composer.templates.address(file))


def cover(composer: Composer, book: Book, checked: Checked) -> Markup:
    """The title page."""
    heroes = _heroes(composer)
    art = _title_art(composer, heroes, _dice(composer, book, checked))
    return composer.fill(
        "cover.html", art=art, heroes=heroes, site=_site(composer), overflow=_overflow(composer)
    )


def shop_cover(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The back, the spine and the front of a paperback, on one page."""
    game, manifest, heroes = book.game, book.game.manifest, _heroes(composer)
    if not manifest.print.has_spine:
        raise error(game.place_of(manifest, "print"), "printing", NO_SPINE)
    cause = f"the back cover overflows in `{composer.language}`; shorten the blurb or the tagline"
    body = composer.fill(
        "shop-cover.html",
        picture=game.cover and composer.templates.address(game.cover),
        art=_title_art(composer, heroes, _dice(composer, book, context.checked)),
        heroes=heroes,
        blurb=blurb_html(composer),
        site=_site(composer),
        front_overflow=_overflow(composer),
        back_overflow=composer.overflow(game.place_of(manifest, "blurb"), cause),
    )
    return composer.manuscript(composer.narrator.phrase("download-cover"), body, [game.folder / MANIFEST])


def blurb_html(composer: Composer) -> Markup:
    """The words of the back cover. They stand on no page, so their Markdown has no macros or pictures."""
    parser = MarkdownIt(options_update={"html": False}).enable("strikethrough").disable("image")
    return Markup(
        parser.render(typeset(composer.language, composer.narrator.text(composer.game.manifest.blurb)))
    )


def _title_art(composer: Composer, heroes: list[tuple[str, Markup]], dice: list[Markup]) -> Markup:
    return composer.fill(
        "title-art.html", heroes=heroes, dice=dice, burst=ornaments.burst, halftone=ornaments.halftone
    )


def front_matter(composer: Composer) -> Markup:
    """A title page and a page of credits, which stand in place of the cover in a print shop's interior."""
    return composer.fill("front-matter.html", site=_site(composer), overflow=_overflow(composer))


def _overflow(composer: Composer) -> int:
    cause = f"the rulebook's cover overflows in `{composer.language}`"
    place = composer.game.place_of(composer.game.manifest.title)
    return composer.overflow(place, f"{cause}; shorten the title, tagline, authors or credits")


def _heroes(composer: Composer) -> list[tuple[str, Markup]]:
    """The name and portrait of the first heroes that have one. Opponents would give the plot away."""
    game = composer.game
    heroes = (
        (stem, one) for stem, one in game.characters.items() if stem in game.portraits and is_hero(game, one)
    )
    return [
        (composer.narrator.text(hero.name), portrait(composer.templates, stem))
        for stem, hero in islice(heroes, COVER_HEROES)
    ]


def _site(composer: Composer) -> Markup:
    """The site's address with its QR code, if it has one."""
    if not composer.site_url:
        return Markup()
    import segno  # only now, since most books have no use for it

    code = segno.make_qr(composer.site_url).svg_data_uri(border=4, light="#fff", omitsize=True)
    return composer.fill("site-address.html", code=code)


def _dice(composer: Composer, book: Book, checked: Checked) -> list[Markup]:
    """Dice for the title page: the kinds that the game declares or rolls, showing their best faces."""
    dice, drawing = composer.game.dice, Drawing(composer.templates)
    steps = (step for page in book.pages for one in page.examples for step in checked.replays[one].steps)
    rolled = Counter(die.kind for step in steps for die in _dice_in(step.pictures))
    named = (*composer.game.manifest.dice, *(kind for kind, _ in rolled.most_common()))
    kinds = dict.fromkeys(filter(None, (find(name, dice) for name in named)))
    return [
        drawing.dice(dice[kind][-1 - abs(2 * index - COVER_DICE + 1) % len(dice[kind])], kind=kind)
        for index, kind in enumerate(islice(cycle(kinds), COVER_DICE))
    ]


def _dice_in(picture: object) -> Iterator[Die]:
    if isinstance(picture, Die):
        yield picture
    elif isinstance(picture, tuple | list):
        for part in picture:
            yield from _dice_in(part)
