"""What `new` makes up, cannot bring or cannot choose, it says."""

import pytest

from bringing.brought import Brought, write_all
from bringing.office import docx, odt, paragraph
from rulepress.book.bringing.pandoc.writer import Writer
from support import run

TWO_SITES = {
    "mkdocs.yml": "site_name: Old",
    "docs/index.md": "# Stale",
    "astro.config.mjs": "starlight({title: 'New'})",
    "src/content/docs/index.md": "# Live",
}


def test_a_title_that_is_made_up_is_named_and_titles_no_page(tmp_path):
    brought = Brought(tmp_path, {"a.md": "By Ana.\n\n# War\n\nA.\n\n# Peace\n\nB."}, pages="a.md")
    assert brought.paper == "Introduction War Peace"
    assert "titled “Introduction”" in brought.said and "called “Mine”" in brought.said


def test_two_sites_are_refused_and_either_can_be_named(tmp_path):
    write_all(tmp_path / "old", TWO_SITES)
    result = run(tmp_path, "new", "mine", "--pages", "old")
    assert result.exit_code == 1 and not (tmp_path / "mine").exists()
    assert "two sites here, Starlight in src/content/docs/ and MkDocs in docs/" in result.output
    brought = Brought(tmp_path, {}, pages="src/content/docs")
    assert (brought.manifest.title, brought.paper) == ("New", "Live")
    assert "is empty" not in brought.said and "no title" not in brought.said


def test_a_page_between_two_sites_is_a_draft(tmp_path):
    sites = {
        f"old/{code}/{name}": "site_name: A" for code in ("en", "fr") for name in ("mkdocs.yml", "docs/a.md")
    }
    write_all(tmp_path, sites | {"old/notes.md": "# Notes"})
    assert "in none of these sites" in run(tmp_path, "new", "mine", "--pages", "old").output
    assert "draft: true" in (tmp_path / "mine/rules/mine/en/notes.md").read_text(encoding="utf-8")


def test_a_book_of_drafts_alone_is_said_to_be_empty(tmp_path):
    write_all(tmp_path, {"old/a.md": "---\ndraft: true\n---\n# A"})
    assert (
        run(tmp_path, "new", "mine", "--pages", "old").output.splitlines()[-1].startswith("The book is empty")
    )


@pytest.mark.parametrize(
    ("line", "is_prose"),
    [
        ("**Bold** words", True),
        ("Of [the rules](a.md).", True),
        ("Un jet d'[attribut](a.md)", True),
        ("x**2 + y**2", False),
        ("f(a, **more, **rest)", False),
        ("calls[name](a.b)", False),
        ("print('**Bold**')", False),
        ("STR 12  Plate**  [melee](2)", False),
    ],
)
def test_indented_prose_is_warned_of_and_code_is_not(tmp_path, line, is_prose):
    brought = Brought(tmp_path, {"a.md": f"# A\n\n    {line}\n\n```\n{line}\n```\n"}, clean=False)
    assert ["a.md:3: warning: this is indented" in problem for problem in brought.problems] == (
        [True] if is_prose else []
    )


@pytest.mark.parametrize("files", [{"a.mdx": ""}, {"docs/a.md": "", "docusaurus.config.js": "x"}])
def test_mdx_has_no_indented_code(tmp_path, files):
    page = "# A\n\n      **Bold** words\n\n- Item\n\n      *more*\n\n```\n    **kept**\n```\n"
    brought = Brought(tmp_path, {name: text or page for name, text in files.items()})
    assert brought.shown("a") == "A Bold words Item more **kept**" and "\n    **kept**" in brought.text("a")


def test_pages_with_scripts_are_named(tmp_path):
    brought = Brought(tmp_path, {"a.md": "# A\n\n<script>fill()</script>", "b.md": "# B\n\n`<script>`"})
    assert "that they make in: a.md.\n" in brought.said


def test_a_folder_keeps_its_place_in_starlights_sidebar(tmp_path):
    sidebar = "{slug: 'z'}, {label: 'L\\'art', open: 1, autogenerate: {directory: 'm'}}, {slug: 'a'}"
    files = {f"src/content/docs/{name}.md": f"# {name[-1]}" for name in ("a", "z", "m/b", "m/sub/d")}
    files["src/content/docs/m/c.md"] = "---\nsidebar: {order: 1}\n---\n# c"
    brought = Brought(tmp_path, files | {"astro.config.mjs": f"starlight({{sidebar: [{sidebar}]}})"})
    assert brought.paper == "z L'art(c b Sub(d)) a"


def test_hugos_menu_gives_the_order_and_its_theme_is_left_out(tmp_path):
    menu = "[[menus.main]]\npageref = '/a'\nweight = 10\n[[menus.main]]\npageref = '/z'\nweight = 9\n"
    files = {"hugo.toml": menu, "content/a.md": "# A", "content/z/_index.md": "# Z", "content/z/b.md": "# B"}
    theme = {"themes/t/site/hugo.toml": "", "themes/t/site/content/x.md": "# Sample", "themes/t/x.html": ""}
    brought = Brought(tmp_path, files | theme)
    assert brought.paper == brought.site == "Z(B) A" and "Sample" not in brought.sources
    assert "another tool: themes/.\n" in brought.said and brought.said.count("themes/") == 1


@pytest.mark.parametrize(
    "files",
    [
        {"a.docx": docx(paragraph("Prices"), paragraph("<w:r><w:object/></w:r>"))},
        {"a.odt": odt("<text:p>Prices</text:p><text:p><draw:frame><draw:object-ole/></draw:frame></text:p>")},
    ],
)
def test_an_embedded_object_is_named(tmp_path, files):
    assert "as tables or pictures: one at “Prices”." in Brought(tmp_path, files).said


@pytest.mark.parametrize(
    ("start", "style", "stop", "text"),
    [
        (1, "LowerAlpha", "OneParen", "a) x\n\nb) x"),
        (26, "UpperAlpha", "Period", "Z. x\n\nAA. x"),
        (13, "LowerRoman", "TwoParens", "(xiii) x\n\n(xiv) x"),
    ],
)
def test_a_lettered_list_keeps_its_letters(start, style, stop, text):
    item = [{"t": "Plain", "c": [{"t": "Str", "c": "x"}]}]
    node = {"t": "OrderedList", "c": [[start, {"t": style}, {"t": stop}], [item, item]]}
    assert Writer(str, bool).blocks([node]) == text
