"""Manuscripts that lack a part, or lean on what their old tool forgave."""

import io
from zipfile import ZipFile

import pytest

from bringing.brought import Brought, zipped
from bringing.office import docx, paragraph

VAULT = {f"{name}.md": "Cost 2\nRange 3\n\nSee [[Combat]].\n" for name in ("Axe", "Bow", "Club")} | {
    "Content/Combat.md": "# Combat\n\n## Turns\n"
}


def test_headings_may_be_based_on_a_style_that_is_not_defined(tmp_path):
    blocks = (paragraph(title, style="H1") + paragraph("Words.") for title in ("Heroes", "Fights"))
    with ZipFile(io.BytesIO(docx(*blocks))) as whole:
        parts = {name: whole.read(name) for name in whole.namelist()}
    name = b'<w:name w:val="heading 1"/>'
    parts["word/styles.xml"] = parts["word/styles.xml"].replace(name, name + b'<w:basedOn w:val="Normal"/>')
    brought = Brought(tmp_path, {"a.docx": zipped(parts)}, pages="a.docx")
    assert {"Heroes", "Fights"} <= {page.title for page in brought.pages.values()}
    assert "no heading styles" not in brought.said


@pytest.mark.parametrize("settings", [{}, {"_config.yml": "title: Dunes\n"}])
def test_a_vault_is_known_by_its_links_unless_it_is_a_site(tmp_path, settings):
    brought = Brought(tmp_path, VAULT | settings)
    assert bool(brought.manifest.line_breaks) == ("line_breaks" in brought.said) == (not settings)


def test_a_link_by_name_loses_the_folders_that_are_gone(tmp_path):
    links = "[[old/Content/Combat|Fight]], [[old/Combat#Turns]], [[Content/Combat]]\n"
    brought = Brought(tmp_path, VAULT | {"Dart.md": links})
    assert brought.leads("Dart") == ["Content/Combat", "Content/Combat#turns", "Content/Combat"]
    assert "one page has their name: 2," in brought.said


def test_a_link_by_name_that_may_mean_two_pages_is_left(tmp_path):
    files = VAULT | {"Sea/Combat.md": "Ships.\n", "Dart.md": "[[old/Combat]]\n"}
    assert "[[old/Combat]]" in Brought(tmp_path, files, clean=False).text("Dart")


def test_a_readme_that_opens_the_book_is_told(tmp_path):
    files = {".github/x": "", "README.md": "# Dunes\n\n[Axe](axe.md)\n", "axe.md": "A.\n", "bow.md": "B.\n"}
    assert "README.md is the opening page" in Brought(tmp_path, files).said


def test_a_jekyll_site_with_a_logo_for_a_description(tmp_path):
    logo = '<a href="https://dunes.example"><img src="logo.png"></a>'
    files = {
        "_config.yml": f"url: https://dunes.example\nbaseurl: /srd\ndescription: '{logo}'\n",
        "index.md": "[a]({{ site.url }}) [b]({{site.url}}{{site.baseurl}}) [c]({{ site.url }}/maps)\n",
        "maps.md": '<img src="\\public\\x.png" alt="X">\n\n![Y](public\\y.png)\n',
        "404.md": "# Not found\n",
        "public/x.png": None,
        "public/y.png": None,
        ".github/x": "",
    }
    brought = Brought(tmp_path, files)
    assert "[a](https://dunes.example) [b](https://dunes.example/srd) [c](maps.md)" in brought.text("index")
    assert 'src="public/x.png"' in brought.text("maps") and "(public/y.png)" in brought.text("maps")
    assert len(list(brought.project.glob("rules/*/en/public/*.png"))) == 2
    assert "Not found" not in brought.shown() and "404.md" in brought.said
    assert "blurb" not in brought.sources and "no words: blurb" in brought.said
