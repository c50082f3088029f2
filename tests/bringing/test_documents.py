"""Documents from Word and LibreOffice."""

import io
import re
import subprocess
from zipfile import ZipFile

import pytest

from bringing.brought import Brought, zipped
from bringing.office import PICTURE, docx, field, odt, paragraph, run, table, text_box

BOLD, HIDDEN = "<w:b/>", "<w:vanish/>"


def mark(name):
    return f'<w:bookmarkStart w:id="1" w:name="{name}"/><w:bookmarkEnd w:id="1"/>'


@pytest.fixture(scope="module")
def word(tmp_path_factory):
    document = docx(
        paragraph("Dunes", style="Title"),
        paragraph("Ana Ruiz", style="Author"),
        paragraph("Contents"),
        paragraph("Heroes ....... 2"),
        paragraph(
            f'<w:hyperlink w:anchor="_Toc1">{run("Fights ")}{field(" PAGEREF _Toc1 ", "7")}</w:hyperlink>'
        ),
        paragraph(run("Heroes", BOLD), style="H1"),
        paragraph(
            "At 1", run("st", '<w:vertAlign w:val="superscript"/>'), " level—", run("Cost:", BOLD), "2"
        ),
        paragraph("1. *Not* a [list], {{ or }} 50%% of &lt;b>", '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        paragraph(
            "See ", field(" REF _Ref2 \\h ", "shields"), " on page ", field(" PAGEREF _Ref2 \\h ", "9")
        ),
        paragraph(PICTURE, text_box("In the margin"), field(' XE "Camel" ', "")),
        paragraph("", style="H1"),
        paragraph(mark("_Toc1"), "Fights", style="H1"),
        paragraph(mark("_Ref2"), "A shield stops a blow."),
        table(
            ["Wounds"],
            [run("d6", BOLD), "Wound"],
            ["1–5", paragraph("A cut") + paragraph("a | b")],
            ["6", "A break"],
        ),
        table(["Arm", "Cost"], ["Bows"], [run("Long", BOLD), "3"]),
        footnote="A note.",
        footer="All rights kept",
    )
    return Brought(tmp_path_factory.mktemp("word"), {"book.docx": document}, pages="book.docx")


def test_the_title_goes_to_the_cover_and_the_typed_contents_go(word):
    assert (word.manifest.title, word.manifest.authors, word.paper) == (
        "Dunes",
        ("Ana Ruiz",),
        "Heroes Fights",
    )


def test_text_stays_text(word):
    assert word.shown("heroes").startswith(
        "Heroes At 1<sup>st</sup> level—<strong>Cost:</strong>2 1. *Not* a [list], {{ or }} 50%% of <b> "
    )


def test_references_pictures_notes_and_boxes_survive(word):
    assert word.leads("heroes") == ["fights#ref2", "fights#ref2", "image1.png"]
    assert word.shown("heroes").endswith("See shields in Fights In the margin A note.")
    assert "{width=2in}" in word.text("heroes")
    assert [entry.term for entry in word.pages["heroes"].index_entries] == ["Camel"]


def test_a_table_of_dice_can_be_rolled_and_merged_cells_stay_merged(word):
    assert word.rolled("fights") == ["Wound"] and '<td colspan="2">Bows</td>' in word.text("fights")
    assert "<thead>\n<tr>\n<th>Arm</th>" in word.text("fights")
    assert "Wounds d6 Wound 1–5 A cut<br>a | b 6 A break" in word.shown("fights")


def test_words_that_have_no_place_are_in_a_named_draft(word):
    [draft] = word.book.drafts
    assert draft.path.read_text().endswith("docx\n\nAll rights kept\n") and draft.path.name in word.said


@pytest.mark.parametrize(
    "private",
    [
        paragraph("DC 15", run("the but", HIDDEN), run("ler", HIDDEN + BOLD)),
        paragraph("DC 15", run("butler", '<w:rStyle w:val="Aside"/>')),
        paragraph(run("DC 15", '<w:vanish w:val="0"/>'), "butler", style="Plot"),
        paragraph("DC 15", f'<w:hyperlink w:anchor="x">{run("butler", HIDDEN)}</w:hyperlink>'),
        paragraph("DC 15", "<w:del><w:r><w:delText>butler</w:delText></w:r></w:del>"),
        paragraph("DC 15", '<w:r><w:commentReference w:id="2"/></w:r>'),
        paragraph("DC 15") + paragraph(run("butler", HIDDEN), style="H1"),
        paragraph("DC 15", text_box("butler").replace("<w:r>", f"<w:r><w:rPr>{HIDDEN}</w:rPr>", 1)),
        paragraph("DC 15", f"<w:del>{text_box('butler')}</w:del>"),
        table(["DC", "15"], [run("butler", HIDDEN), ""]),
    ],
    ids=[
        "a run",
        "a style",
        "its base",
        "a link",
        "deleted",
        "a comment",
        "a heading",
        "a box",
        "a deleted box",
        "a row",
    ],
)
def test_what_word_does_not_print_is_a_comment(tmp_path, private):
    document = docx(paragraph("A", style="H1"), private, comment="butler" * ("Reference" in private))
    brought = Brought(tmp_path, {"a.docx": document}, pages="a.docx")
    assert brought.shown(*brought.pages) == "A DC 15" and "butler" in brought.text("a")
    assert "tracked deletions" in brought.said


def test_hidden_text_in_code_goes_to_a_draft(tmp_path):
    document = docx(paragraph("A", style="H1"), paragraph("DC 15", run("butler", HIDDEN), style="Code"))
    brought = Brought(tmp_path, {"a.docx": document}, pages="a.docx")
    assert brought.shown("a") == "A DC 15" and "butler" in brought.book.drafts[0].path.read_text()


def test_scores_are_no_contents_and_a_table_needs_no_grid(tmp_path):
    gridless = re.sub("<w:tblGrid>.*</w:tblGrid>", "", table(["Arm", "Cost"], ["Bow", "3"]))
    headings = (paragraph(name, style="H2") for name in ("Might", "Wits", "Luck"))
    scores = map(paragraph, ("Might 2", "Wits 3", "Luck 9"))
    document = docx(paragraph("A", style="H1"), *scores, gridless, *headings)
    brought = Brought(tmp_path, {"a.docx": document}, pages="a.docx")
    assert brought.shown("index") == "A Might 2 Wits 3 Luck 9 Arm Cost Bow 3"


def test_libreoffice(tmp_path):
    def row(*cells):
        inside = "".join(f"<table:table-cell><text:p>{text}</text:p></table:table-cell>" for text in cells)
        return f"<table:table-row>{inside}</table:table-row>"

    body = f"""
<text:tracked-changes><text:changed-region text:id="c"><text:deletion><text:p>butler0</text:p></text:deletion>
</text:changed-region></text:tracked-changes>
<text:p text:style-name="Title">Dunes</text:p>
<text:table-of-content><text:index-body><text:p>Heroes 1</text:p></text:index-body></text:table-of-content>
<text:h text:outline-level="1">Heroes</text:h>
<text:p>Ride<text:change text:change-id="c"/><text:span text:style-name="Hid">butler1</text:span> on
<office:annotation><dc:creator>Bo</dc:creator><text:p>butler2</text:p></office:annotation>
<text:date>Monday</text:date><text:note><text:note-body><text:p>A note.</text:p></text:note-body></text:note>
to <text:bookmark-ref text:ref-name="war">war</text:bookmark-ref>.
<draw:frame><draw:image xlink:href="Pictures/map.png"/></draw:frame>
<draw:frame><draw:text-box><text:p>In the margin</text:p></draw:text-box></draw:frame></text:p>
<text:section text:display="none"><text:p>butler3</text:p></text:section>
<text:p><text:hidden-paragraph/>butler4</text:p>
<text:section><text:h text:outline-level="1"><text:bookmark-start text:name="war"/>Fights</text:h>
</text:section><table:table><table:table-header-rows>{row("d4", "Foe")}</table:table-header-rows>
{row("1-4", "Rat")}</table:table>
"""
    brought = Brought(tmp_path, {"a.odt": odt(body)}, pages="a.odt")
    assert (brought.manifest.title, brought.paper, brought.rolled("fights")) == (
        "Dunes",
        "Heroes Fights",
        ["Foe"],
    )
    assert brought.shown("heroes") == "Heroes Ride on Monday to war. In the margin A note."
    assert [to.partition("#")[0] for to in brought.leads("heroes")] == ["fights", "map.png"]
    assert all(f"butler{number}" in brought.text("heroes") for number in range(5)) and not brought.book.drafts


def test_a_caption_stands_under_its_picture_and_no_two_chapters_are_the_introduction(tmp_path):
    picture = '<draw:frame><draw:image xlink:href="Pictures/map.png"/></draw:frame>'
    box = f"<draw:text-box><text:p>{picture}The dunes</text:p></draw:text-box>"
    body = f"<text:p><draw:frame>{box}</draw:frame></text:p>"
    body += "".join(
        f'<text:h text:outline-level="1">{name}</text:h><text:p>Go.</text:p>'
        for name in ("Introduction", "War")
    )
    brought = Brought(tmp_path, {"a.odt": odt(body)}, pages="a.odt")
    assert "map.png)\n\nThe dunes" in brought.text("index") and brought.paper == "Mine Introduction War"


def test_a_folder_of_documents_is_a_book_but_beside_markdown_they_are_handouts(tmp_path):
    files = {f"{name}.docx": docx(paragraph(name, style="H1"), paragraph(PICTURE)) for name in ("a", "in/b")}
    assert Brought(tmp_path / "alone", files).paper == "a In(in/b)"
    beside = Brought(tmp_path / "beside", files | {"c.md": "# c\n\n[Handout](a.docx)"})
    assert beside.paper == "c" and "links to them: in/b.docx." in beside.said


def test_an_indented_item_is_no_quotation_and_opening_links_are_contents(tmp_path):
    def items(*texts):
        return "".join(f"<li><blockquote><p>{text}</p></blockquote></li>" for text in texts)

    names = ("Land", "Sea", "Air")
    links = items(*(f'<a href="#{name}">{name}</a>' for name in names))
    chapters = "".join(f'<h1 id="{name}">{name}</h1><p>Go.</p>' for name in names)
    html = f'<ol type="I">{links}</ol>{chapters}<ol type="a">{items("Wind")}</ol><ul>{items("Pawns")}</ul>'
    made = subprocess.run(
        ["pandoc", "--from=html", "--to=docx", "-o-"], input=html.encode(), capture_output=True, check=True
    )
    brought = Brought(tmp_path, {"book.docx": made.stdout}, pages="book.docx")
    assert brought.paper == "Land Sea Air"
    assert "a. Wind\n\n- Pawns" in brought.text("air")


def test_a_property_that_documents_share_is_told_once(tmp_path):
    with ZipFile(io.BytesIO(docx(paragraph("Heroes", style="H1")))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    document = zipped(parts | {"docProps/core.xml": "<core><creator>Ana Ruiz</creator></core>"})
    assert Brought(tmp_path, {"a.docx": document, "b.docx": document}).said.count("Ana Ruiz") == 1


def test_each_document_of_a_folder_opens_with_its_own_title(tmp_path):
    files = {
        f"{name}.docx": docx(
            paragraph(name, style="Title"),
            paragraph("Ana Reed", style="Author"),
            paragraph("Summary", style="H1"),
            paragraph("Go."),
        )
        for name in ("Escape", "Raid")
    }
    brought = Brought(tmp_path, files | {"hero.pptx": b"PK"})
    assert brought.paper == "Escape Raid" and brought.shown("Raid") == "Raid Ana Reed Summary Go."
    assert "hero.pptx" in brought.said


def test_a_symbol_is_shown_or_else_named(tmp_path):
    symbols = (("Wingdings 3", "F087"), ("Webdings", "F021"), ("Wingdings", "F0FC"), ("Symbol", "F0B1"))
    runs = (f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>' for font, code in symbols)
    brought = Brought(tmp_path, {"a.docx": docx(paragraph("Fire", *runs))}, pages="a.docx")
    assert brought.shown().endswith("Fire(Wingdings 3 F087)(Webdings F021)✓±")
    assert "(Wingdings 3 F087), (Webdings F021)" in brought.said
