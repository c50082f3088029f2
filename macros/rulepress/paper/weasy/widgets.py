"""Form fields that look the same in every viewer.

WeasyPrint leaves viewers to draw the values, in a font whose encoding several of them misread. Here each
field brings its own appearance, line for line as it was laid out, and a font that all can type in.
"""

from collections import Counter

import pydyf
from weasyprint import Document

from rulepress.game_html.form import ENCODING
from rulepress.game_html.theme import Theme

from .boxes import Box, texts
from .form_font import embed_font

_POINTS = 0.75  # to a CSS pixel
_MULTILINE, _NO_SPELLCHECK, _NO_SCROLL = 1 << 12, 1 << 22, 1 << 23
# Chrome takes `œ` and `’` for Eastern European and Chinese, and types them in some other font, unless the
# field's font goes by one of these names. It reads the first font that a field names, and others the last.
_FOR_CHROME = {"Regular": "Wingdings2", "Bold": "Wingdings3"}


def finish_form(document: Document, pdf: pydyf.PDF, theme: Theme) -> None:
    """Give each field of the PDF its appearance, its font and its tooltip."""
    boxes = [box for page in document.pages for inputs in page.forms.values() for box, _ in inputs]
    if not boxes:
        return
    # Viewers that redraw a ticked box take its mark from this standard font.
    marks = pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/ZapfDingbats"})
    fonts = {
        name: embed_font(pdf, file) for name, file in zip(("Regular", "Bold"), theme.form_fonts, strict=True)
    }
    fonts |= {alias: fonts[name] for name, alias in _FOR_CHROME.items()}
    ink = " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(theme.ink[1:]))
    form = pdf.catalog["AcroForm"]
    form["DR"] = pydyf.Dictionary({"Font": pydyf.Dictionary({**fonts, "ZaDb": marks})})
    del form["NeedAppearances"]
    pieces, seen = Counter(box.element for box in boxes), Counter[object]()
    for box in boxes:
        widget = box.widget_annotation
        left, top, right, bottom = widget["Rect"]
        # Typed text takes its size from the field's height, so the field takes in its padding.
        bottom, top = bottom - box.padding_bottom * _POINTS, top + box.padding_top * _POINTS
        widget["Rect"] = pydyf.Array([left, bottom, right, top])
        widget["TU"] = pydyf.String(box.element.get("title", ""))
        if box.element.get("type") == "checkbox":
            _finish_box(pdf, widget, right - left, top - bottom, ink)
        elif box.element.tag == "textarea":
            if pieces[box.element] > 1:  # it runs over a page, and each piece is a field
                seen[box.element] += 1
                widget["T"] = pydyf.String(f"{box.element.get('name')}~{seen[box.element]}")
                widget["V"] = pydyf.String("\n".join(line.text.rstrip() for line in texts(box)))
            _finish_text(pdf, widget, box, fonts, ink)


def _finish_box(pdf: pydyf.PDF, widget: pydyf.Dictionary, width: float, height: float, ink: str) -> None:
    left, right, low, high = 0.22 * width, 0.78 * width, 0.22 * height, 0.78 * height
    strokes = (
        f"{left:.2f} {low:.2f} m {right:.2f} {high:.2f} l {left:.2f} {high:.2f} m {right:.2f} {low:.2f} l"
    )
    cross = f"{ink} RG 1 J {width / 7:.2f} w {strokes} S"
    states = {"Yes": _appearance(pdf, width, height, cross), "Off": _appearance(pdf, width, height, "")}
    widget["AP"] = pydyf.Dictionary({"N": pydyf.Dictionary(states)})
    widget["V"] = widget["AS"] = "/Off" if widget["AS"] == "/Off" else "/Yes"
    widget["DA"] = pydyf.String(f"/ZaDb 0 Tf {ink} rg")
    widget["MK"] = pydyf.Dictionary({"CA": pydyf.String("8")})


def _finish_text(
    pdf: pydyf.PDF, widget: pydyf.Dictionary, box: Box, fonts: dict[str, bytes], ink: str
) -> None:
    lines, font = list(texts(box)), "Bold" if box.style["font_weight"] >= 600 else "Regular"
    pen = f"/{font} {box.style['font_size'] * _POINTS:.2f} Tf {ink} rg"
    several = len(lines) > 1 or box.element.get("rows") != "1"
    widget["DA"] = pydyf.String(f"/{_FOR_CHROME[font]} 0 Tf /{font} 0 Tf {ink} rg")  # size 0 shrinks to fit
    widget["Ff"] = _NO_SPELLCHECK | _NO_SCROLL | (_MULTILINE if several else 0)  # what scrolls does not print
    widget["Q"] = int(box.style["text_align_all"] == "center")
    drawn = ""
    if box.style["visibility"] == "visible":
        # The page itself shows the value. A viewer that draws a new one first paints it out.
        widget["MK"] = pydyf.Dictionary({"BG": pydyf.Array([1])})
    else:
        drawn = " ".join(_line(line, box) for line in lines)
    resources = pydyf.Dictionary({"Font": pydyf.Dictionary({font: fonts[font]})})
    content = f"/Tx BMC q BT {pen} {drawn} ET Q EMC"
    shown = _appearance(
        pdf, box.width * _POINTS, box.padding_height() * _POINTS, content, Resources=resources
    )
    widget["AP"] = pydyf.Dictionary({"N": shown})


def _line(line: Box, box: Box) -> str:
    x = line.position_x - box.content_box_x()
    y = box.padding_box_y() + box.padding_height() - line.position_y - line.baseline
    letters = line.text.expandtabs(4).encode(ENCODING)
    return f"1 0 0 1 {x * _POINTS:.2f} {y * _POINTS:.2f} Tm <{letters.hex()}> Tj"


def _appearance(pdf: pydyf.PDF, width: float, height: float, content: str, **extra: object) -> bytes:
    entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": pydyf.Array([0, 0, width, height]), **extra}
    pdf.add_object(stream := pydyf.Stream([content.encode()], entries))
    return bytes(stream.reference)
