"""Small documents, as Word and LibreOffice write them."""

import io

from PIL import Image

from bringing.brought import zipped

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_WORD = " ".join(
    f'xmlns:{prefix}="{_SCHEMAS}/{path}"'
    for prefix, path in {
        "w": "wordprocessingml/2006/main",
        "r": "officeDocument/2006/relationships",
        "mc": "markup-compatibility/2006",
        "wp": "drawingml/2006/wordprocessingDrawing",
        "a": "drawingml/2006/main",
        "pic": "drawingml/2006/picture",
    }.items()
)
_STYLES = """
<w:style w:type="paragraph" w:styleId="H1"><w:name w:val="heading 1"/></w:style>
<w:style w:type="paragraph" w:styleId="H2"><w:name w:val="heading 2"/></w:style>
<w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/></w:style>
<w:style w:type="paragraph" w:styleId="Author"><w:name w:val="Author"/></w:style>
<w:style w:type="paragraph" w:styleId="Code"><w:name w:val="Source Code"/></w:style>
<w:style w:type="paragraph" w:styleId="Note"><w:name w:val="Note"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Plot"><w:name w:val="Plot"/><w:basedOn w:val="Note"/></w:style>
<w:style w:type="character" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr><w:vanish/></w:rPr></w:style>
"""
PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:extent cx="1828800" cy="914400"/><wp:docPr id="1" name="P"/><a:graphic>'
    '<a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="map"/></pic:blipFill></pic:pic></a:graphicData>'
    "</a:graphic></wp:inline></w:drawing></w:r>"
)
_OASIS = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name or prefix}:1.0"'
    for prefix, name in {"office": "", "text": "", "style": "", "table": "", "draw": "drawing"}.items()
)
_ODT_STYLES = """
<style:style style:name="Hid" style:family="text"><style:text-properties text:display="none"/></style:style>
<style:style style:name="Title" style:family="paragraph"/>
"""


def png():
    Image.new("RGB", (9, 9)).save(data := io.BytesIO(), "png")
    return data.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="Normal"):
    inside = "".join(piece if piece.startswith("<w:") else run(piece) for piece in runs)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{inside}</w:p>'


def table(*rows):
    """A cell that is alone in its row spans the table."""
    width = max(map(len, rows))

    def cell(text, span):
        inside = text if text.startswith("<w:p>") else paragraph(text)
        return f'<w:tc><w:tcPr><w:gridSpan w:val="{span}"/></w:tcPr>{inside}</w:tc>'

    cells = ("".join(cell(text, width if len(row) == 1 else 1) for text in row) for row in rows)
    grid = '<w:gridCol w:w="900"/>' * width
    return f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def field(code, shown):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate + run(shown) if shown else ''}{end}"


def text_box(text):
    box = f"<w:drawing><w:txbxContent>{paragraph(text)}</w:txbxContent></w:drawing>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    return f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"


def docx(*blocks, footnote="", comment="", footer=""):
    """The footnote and the comment have the id 2."""

    def relations(kind, target):
        one = f'<Relationship Id="map" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{one}</Relationships>'

    def notes(kind, text):
        return f'<w:{kind}s {_WORD}><w:{kind} w:id="2">{paragraph(text)}</w:{kind}></w:{kind}s>'

    return zipped(
        {
            "_rels/.rels": relations("officeDocument", "word/document.xml"),
            "word/_rels/document.xml.rels": relations("image", "media/image1.png"),
            "word/document.xml": f"<w:document {_WORD}><w:body>{''.join(blocks)}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {_WORD}>{_STYLES}</w:styles>",
            "word/footnotes.xml": notes("footnote", footnote),
            "word/comments.xml": notes("comment", comment),
            "word/footer1.xml": f"<w:ftr {_WORD}>{paragraph(footer)}</w:ftr>",
            "word/media/image1.png": png(),
        }
    )


def odt(body):
    spaces = (
        f'{_OASIS} xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/"'
    )
    text = f"<office:body><office:text>{body}</office:text></office:body>"
    styles = f"<office:styles>{_ODT_STYLES}</office:styles>"
    return zipped(
        {
            "content.xml": f"<office:document-content {spaces}>{text}</office:document-content>",
            "styles.xml": f"<office:document-styles {spaces}>{styles}</office:document-styles>",
            "Pictures/map.png": png(),
        }
    )
