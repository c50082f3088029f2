"""Each tool is recognised in a subfolder of what `--pages` names."""

import pytest

from bringing.brought import Brought
from bringing.test_kept_back import SECRET, assert_kept_back, book
from rulepress.book.bringing.tools import TOOLS
from rulepress.book.bringing.tools.tool import Tool

LOADER = """<meta name="viewport"><script src="//x.example/docsify.js"></script>
<script>window.$docsify = {loadSidebar: true, name: 'Ana\\'s Moon'}</script>"""
SUMMARY = "- [A](a.md)\n- [B](b.md)\n"
# The folder of the pages, and the files that show the tool.
SITES = {
    "MkDocs": ("docs/", {"mkdocs.yml": "site_name: Grim"}),
    "MdBook": ("src/", {"book.toml": "", "src/SUMMARY.md": SUMMARY}),
    "GitBook": ("", {"SUMMARY.md": SUMMARY}),
    "Jekyll": ("", {"_config.yml": "title: Grim"}),
    "Hugo": ("content/", {"hugo.toml": ""}),
    "Quartz": ("content/", {"quartz.config.ts": ""}),
    "Docusaurus": ("docs/", {"docusaurus.config.js": ""}),
    "VitePress": ("", {".vitepress/config.mts": ""}),
    "Starlight": ("src/content/docs/", {"astro.config.mjs": ""}),
    "Docsify": ("", {"index.html": LOADER}),
    "Nextra": ("pages/", {"next.config.js": ""}),
    "Framework": ("content/", {"nuxt.config.ts": ""}),
    "Unknown": ("", {"conf.py": ""}),
    "Obsidian": ("", {".obsidian/app.json": "{}"}),
    "Quarto": ("", {"_quarto.yml": "project: {type: website}"}),
    "Pandoc": ("", {"Makefile": "all:\n\tpandoc a.md b.md\n"}),
}


@pytest.mark.parametrize("below", ["docs", "site", "website", "src"])
@pytest.mark.parametrize(
    "tool", [tool.__name__ for tool in TOOLS if tool.marks != Tool.marks and tool.name != "git"]
)
def test_pages_beside_a_site_are_drafts(tmp_path, tool, below):
    folder, marks = SITES[tool]
    site = {f"{below}/{name}": text for name, text in (book(folder) | marks).items()}
    brought = Brought(tmp_path, site | {"notes.md": SECRET})
    assert_kept_back(brought, "notes.md")
    assert {"a", "b"} <= brought.pages.keys()


def test_a_script_with_no_pages_beside_it_is_no_site(tmp_path):
    files = book("") | {"tools/conf.py": "", "tools/README.md": "# Tools\n", "app/index.html": LOADER}
    assert {"a", "b"} <= Brought(tmp_path, files).pages.keys()


def test_docsify_gives_its_title_order_and_anchors(tmp_path):
    others = ["_footer.md", "_navbar.md", "_coverpage.md", "_404.md", "more/_sidebar.md"]
    files = dict.fromkeys(others, SECRET) | {
        "index.html": LOADER,
        "_sidebar.md": "* [B](b.md)\n* [A](a.md)\n",
        "a.md": "# A\n\n[One](b.md#end) [two](b.md?id=rest ':target=_blank') ![](x.png ':size=100')\n",
        "b.md": "# B {docsify-ignore-all}\n\n## Death :id=end\n\n"
        "## Sleep :id=rest <!-- {docsify-ignore} -->\n",
        "x.png": None,
    }
    brought = Brought(tmp_path, {f"docs/{name}": text for name, text in files.items()})
    for name in others:
        assert_kept_back(brought, name)
    assert brought.shown("b") == "B Death Sleep" and "{width=100}" in brought.text("a")
    assert "Ana's Moon" in brought.sources and "order is that of _sidebar.md" in brought.said
    assert "index.html" not in brought.said and not [*brought.project.glob("rules/**/*.html")]


@pytest.mark.parametrize(
    ("address", "remedy"),
    [("zzzzzzzzzzzz.md", "check its path"), ("combta.md", "did you mean `combat.md`?")],
)
def test_a_dead_link_is_offered_only_a_near_page(tmp_path, address, remedy):
    files = {"a.md": f"# A\n\n[x]({address})\n", "combat.md": "# Combat\n"}
    [problem] = Brought(tmp_path, files, clean=False).problems
    assert f"; {remedy}" in problem
