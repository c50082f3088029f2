"""The measures of a book for a print shop, which depend on its number of pages."""

from rulepress.load.manifest import Printing
from rulepress.load.papers import paper_size
from rulepress.load.shops import BLEED, INCH, SHOPS

from .formats import MM, SAFETY, SHEET, PaperFormat

FOLD = 0.0625 * INCH  # how far a spine's text keeps from each fold
SPINE_TYPE = 3.5, 16  # points, the smallest and the largest


def interior_format(wanted: Printing, paper: str, pages: int) -> PaperFormat:
    """The shop's rules give what the game does not."""
    shop = SHOPS[wanted.shop] if wanted.shop else None
    bleed, gutter = (BLEED, max(0, round(shop.inner_margin(pages) - SAFETY, 3))) if shop else (0, 0)
    return PaperFormat(
        paper,
        bleed=bleed if wanted.bleed is None else wanted.bleed,
        gutter=gutter if wanted.gutter is None else wanted.gutter,
        for_a_shop=True,
        shop=shop,
    )


def cover_format(wanted: Printing, paper: str, pages: int) -> PaperFormat:
    """The sheet that goes round an interior of so many pages."""
    shop = SHOPS[wanted.shop] if wanted.shop else None
    spine = shop.spine(pages) if shop and wanted.spine is None else wanted.spine
    return PaperFormat(paper, bleed=BLEED, for_a_shop=True, shop=shop, spine=spine)


def cover_css(on: PaperFormat, pages: int) -> str:
    """The measures that a cover's styles go by. A spine that is too thin for text has none."""
    (width, height), spine = paper_size(on.paper), on.spine or 0
    barcode = INCH * max(shop.barcode_top for shop in ([on.shop] if on.shop else SHOPS.values()))
    lengths = {"width": width, "height": height, "spine": spine, "bleed": on.bleed, "barcode": barcode}
    size = min((spine - 2 * FOLD) * MM, SPINE_TYPE[1])
    is_lettered = size >= SPINE_TYPE[0] and pages >= (on.shop.lettered_from if on.shop else 0)
    scale = min(width / SHEET.width, height / SHEET.height)
    return (
        f":root {{ {''.join(f'--cover-{name}: {length:.3f}mm;' for name, length in lengths.items())}"
        f" --rp-cover-type: {9.2 * scale:.2f}pt; --spine-type: {size:.2f}pt }}"
        f"{'' if is_lettered else '.spine { display: none }'}"
    )
