"""All that Rulepress replaces inside WeasyPrint, in one place. Check each when its version is raised."""

from functools import cache

from weasyprint import css, draw, images, svg
from weasyprint.layout import inline
from weasyprint.pdf.stream import Stream

from . import font_files, foreign_objects, line_breaks, page_references, rasters, speedups


@cache
def patch_weasyprint() -> None:
    """Put each of our replacements in WeasyPrint, for this process."""
    inline.split_first_line = line_breaks.split_first_line
    Stream.add_font = font_files.add_font
    images.RasterImage = rasters.PrintedImage
    draw.draw_text = page_references.draw_text
    svg.TAGS["foreignObject"] = foreign_objects.draw
    svg.DEF_TYPES |= {"foreignObject"}  # so that its HTML is not taken for SVG
    svg.Node.__iter__ = foreign_objects.children
    css.ComputedStyle.__missing__ = speedups.style_value
    images.SVGImage.draw = speedups.draw_svg
