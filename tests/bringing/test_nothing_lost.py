"""Titles, pictures, boxes and links that the old tool showed are shown, or named."""

import pytest

from bringing.brought import Brought
from bringing.office import PICTURE, docx, odt, paragraph, png
from rulepress.check.checker import check_project

CALLOUTS = "callouts: {feat: {title: Great Feat}, plain: {color: red}}"


@pytest.mark.parametrize(
    ("files", "name"),
    [({"a.docx": docx(paragraph("A"))}, "image1.png"), ({"a.odt": odt("<text:p>A</text:p>")}, "map.png")],
)
def test_a_picture_that_no_page_shows_is_among_the_drafts(tmp_path, files, name):
    brought = Brought(tmp_path, files)
    assert f"backgrounds, are in: _drafts/{name}." in brought.said
    assert (brought.project / "rules/mine/en/_drafts" / name).read_bytes() == png()


def test_a_picture_anchored_to_a_heading_goes_below_it(tmp_path):
    brought = Brought(tmp_path, {"a.docx": docx(paragraph(PICTURE, "Tests", style="H1"))})
    assert "# Tests\n\n![](images/image1.png)" in brought.text("a") and "backgrounds" not in brought.said


@pytest.mark.parametrize(
    ("cover", "title"), [("Oak,\n\na Game\n\nBy Ana", "Oak, a Game"), ("Oak, a Game\n\nWar", "Mine")]
)
def test_a_first_heading_that_the_cover_repeats_is_the_title(tmp_path, cover, title):
    brought = Brought(tmp_path, {"a.md": f"{cover}\n\n# Oak, a Game\n\nA.\n\n# War\n\nB."}, pages="a.md")
    assert brought.manifest.title == title


@pytest.mark.parametrize(
    "callout",
    [
        "{: .feat}\n> One\n>\n> two",
        "> One\n>\n> two\n{: .feat }",
        "{: .feat }\nOne\ntwo",
        "One two\n{:.feat}",
        "{: .plain-title }\n> Great Feat\n>\n> One two",
    ],
)
def test_a_callout_of_just_the_docs_is_a_box_with_its_title(tmp_path, callout):
    brought = Brought(tmp_path, {"_config.yml": CALLOUTS, "a.md": f"# A\n\n{callout}\n\nEnd"})
    assert brought.shown("a") == "A Great Feat One two End"
    assert "admonition_open" in [token.type for token in brought.pages["a"].tokens]


def test_jekylls_web_pages_are_named_and_its_readme_is_a_draft(tmp_path):
    files = {"_config.yml": "exclude: [old.html]", "index.md": "# Home", "README.md": "# Run make"}
    brought = Brought(tmp_path, files | dict.fromkeys(("terms.html", "old.html", "_layouts/a.html"), "<p>"))
    assert "copy their words into a page: terms.html.\n" in brought.said
    assert brought.site == "Home" and "Run make" in brought.sources


@pytest.mark.parametrize("is_enabled", [True, False])
def test_mkdocs_extensions_are_written_out_if_they_were_on(tmp_path, is_enabled):
    extensions = "[pymdownx.caret, pymdownx.tilde, {pymdownx.emoji: {a: b}}]" if is_enabled else "[]"
    page = "# A\n\n1^st^ H~2~O ^^new^^ :smirk: `^a^`\n\n_by_ me _cited_{: .right }"
    files = {"mkdocs.yml": f"markdown_extensions: {extensions}", "docs/a.md": page}
    text = Brought(tmp_path, files, clean=is_enabled).text("a")
    assert ("1<sup>st</sup> H<sub>2</sub>O <ins>new</ins> \N{SMIRKING FACE} `^a^`" in text) == is_enabled
    assert "_by_ me [_cited_]{: .right }" in text


def test_a_dead_link_is_mended_if_only_one_page_has_its_name(tmp_path):
    links = "[a](../x/y/z/elf.md#ears) [b](x/y/Elf) [c](x/y/orc.md)"
    files = {"a.md": f"# A\n\n{links}", "b/elf.md": "# Elf\n\n## Ears", "b/orc.md": "# B", "c/orc.md": "# C"}
    brought = Brought(tmp_path, files, clean=False)
    assert brought.leads("a") == ["b/elf#ears", "b/elf"] and "has their name: 2, in a.md" in brought.said
    assert ["orc.md" in problem for problem in brought.problems] == [True]
    page = brought.pages["a"].path
    page.write_text(f"---\ndraft: true\n---\n{brought.text('a')}")
    assert not list(check_project(brought.project).problems)


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("<table><tr><td>The <i>Von</></td></tr></table>", "`</>` looks like a tag"),
        ("|English|Sylvan|Notes|", "makes no table"),
        (":smirk:", "an emoji"),
        ("| STR 12 | DEX 10 |", ""),
        ("|X|X|O|", ""),
    ],
)
def test_what_would_print_raw_is_called_by_its_name(tmp_path, line, warning):
    problems = Brought(tmp_path, {"a.md": f"# A\n\n{line}"}, clean=False).problems
    assert [warning in problem for problem in problems] == ([True] if warning else [])
