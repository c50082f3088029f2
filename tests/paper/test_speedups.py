"""Each speed patch gives what WeasyPrint gives without it."""

import pypdfium2
import pytest
from weasyprint import CSS, HTML
from weasyprint.css import ComputedStyle, get_all_computed_styles
from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.images import SVGImage

from paper.reading import documents
from rulepress.paper.weasy import speedups

ODD_STYLES = """
<div dir="rtl" style="margin-inline-start: 2em; padding-inline: 1px 2px; text-decoration: underline">
  <p style="inset-inline-start: 1px; position: absolute; float: left; color: var(--rp-accent)">a <b>b</b></p>
  <p style="page: wide; border-block-start: 1px solid; margin: inherit"><i>c</i></p>
</div>
"""
DRAWINGS = {
    "flat": '<circle cx="5" cy="5" r="4" fill="red" stroke="blue" stroke-dasharray="1"/>',
    "see-through": '<rect width="6" height="6"/><circle r="6" fill="red" fill-opacity=".5"/>',
    "grouped": '<g opacity=".5"><rect width="6" height="6"/><rect x="3" width="6" height="6"/></g>',
    "shaded": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
    '<rect width="9" height="9" fill="url(#g)"/>',
    "lettered": '<text y="8" font-size="8">20</text>',
    "coloured by its text": '<rect width="9" height="9" fill="currentColor"/>',
}


def test_every_property_of_every_element_has_weasyprints_value(starter, monkeypatch):
    [reference] = documents(starter, "reference")
    theme = reference.job.resources.theme
    sheets = [CSS(string=sheet.text) for sheet in theme.stylesheets("paper", "entry", "reference")[1:]]
    html = HTML(string=reference.job.html.replace("</main>", f"{ODD_STYLES}</main>"))

    def values(compute):
        monkeypatch.setattr(ComputedStyle, "__missing__", compute)
        style_of = get_all_computed_styles(html, sheets)

        return [
            {name: style_of(element)[name] for name in INITIAL_VALUES}
            for element in html.etree_element.iter()
        ]

    own = values(speedups._compute)
    assert len(own) > 30 and values(speedups.style_value) == own


@pytest.mark.parametrize("shapes", DRAWINGS.values(), ids=DRAWINGS)
def test_a_drawing_shown_many_times_has_weasyprints_pixels(shapes, tmp_path, monkeypatch):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shapes}</svg>'
    (tmp_path / "d.svg").write_text(svg)
    styles = (
        "width:30px",
        "width:30px;color:green",
        "width:50px",
        "width:30px;opacity:.5",
        "width:30px;rotate:9deg",
    )
    row = "".join(f'<img src="d.svg" style="{style}"><b style="color:teal">x</b>' for style in styles)
    html = f'<style>@page {{ size: 300px 80px; margin: 5px }}</style>{row}<p style="break-before:page">{row}'

    def pixels(draw):
        monkeypatch.setattr(SVGImage, "draw", draw)
        pdf = HTML(string=html, base_url=f"{tmp_path.as_uri()}/").write_pdf()
        return [page.render(scale=3).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]

    own = pixels(speedups._draw_svg)
    assert len(own) == 2 and pixels(speedups.draw_svg) == own
